/** The 3D scene as the board uses it: show a move, an aim or hints. */
import { type Vector2, Vector3 } from "three";
import type { Showing } from "../playback/usePlayback";
import { type Line, powerOf } from "../rock/aim";
import type { Struck, View } from "../types.gen";
import { type Cast, Dust, drawnFor, type Step, stepOf } from "./choreography";
import { Table } from "./table";
import { Arrow, HeldTool } from "./tools";
import { Valley } from "./valley";
import { Viewport } from "./viewport";

const AIM_COLOUR = "#ffffff";
const HINT_COLOUR = "#ffc940";
const FAULT_COLOUR = "#f0384a";

export interface Surroundings {
  homeOf: Cast["homeOf"];
  /** Told after each picture where the marks are on the canvas: see `mark`. */
  pinUp(places: Vector2[]): void;
}

export class Stage {
  readonly viewport: Viewport;
  readonly table: Table;
  private readonly tool = new HeldTool();
  private readonly dust = new Dust();
  private readonly arrow = new Arrow();
  private readonly hintArrows: Arrow[] = [];
  private marks: Vector3[] = [];
  private finish: (() => void) | null = null;
  private advance: (() => void) | null = null;

  constructor(
    canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    private view: View,
    private readonly surroundings: Surroundings,
  ) {
    const valley = new Valley(view.scene.track_radius);
    this.table = new Table(view);
    this.viewport = new Viewport(canvas, context);
    this.viewport.scene.add(valley, this.table, this.tool, this.dust, this.arrow);
    this.viewport.onDraw = () => {
      this.advance?.();
      valley.clearViewFrom(this.viewport.camera.position);
      this.table.face(this.viewport.facing);
      surroundings.pinUp(this.marks.map((mark) => this.viewport.project(mark)));
    };
    this.show(view);
  }

  /** Draws a position at rest, ending any move that is still being shown. */
  show(view: View): void {
    // Beats that a slow device had no frame for still run to their end, in order.
    this.finish?.();
    this.finish = this.advance = null;
    this.view = view;
    this.table.show(view);
    this.tool.visible = this.dust.visible = false;
    this.publishPoses();
    this.viewport.redraw();
  }

  /** Shows a move by the clock, so that a slow device drops frames and keeps time. */
  play({ before, after, timeline }: Showing): void {
    this.show(before);
    const { table, tool, dust, viewport } = this;
    const cast = { table, tool, dust, viewport, after, homeOf: this.surroundings.homeOf };
    const waiting = [...timeline.beats];
    const began = performance.now();
    let step: Step | null = null;
    const runUntil = (time: number) => {
      for (let beat = waiting[0]; beat; beat = waiting[0]) {
        step ??= stepOf(beat, cast);
        const progress = beat.length ? Math.min(1, (time - beat.start) / beat.length) : 1;
        step(progress);
        if (progress < 1) return beat;
        if (beat.kind === "fall") this.publishPoses();
        waiting.shift();
        step = null;
      }
      return null;
    };
    this.finish = () => runUntil(timeline.length);
    this.advance = () => {
      const beat = runUntil(performance.now() - began);
      const isStill = !beat || beat.kind === "verdict" || beat.kind === "rest";
      if (!isStill) viewport.redraw();
      else if (beat) viewport.redrawIn(began + beat.start + beat.length - performance.now());
    };
  }

  /** Holds the tool to the spot that a strike would land on; null puts it away. */
  aim(tool: Struck["tool"] | null, line: Line | null): void {
    if (!line && !this.arrow.visible) return;
    const met = line && this.table.meet(line);
    this.table.highlight(met?.boulder ?? null);
    this.arrow.visible = this.tool.visible = false;
    if (line && tool) {
      const [contact, direction, power] = this.landing(line);
      this.arrow.point(contact, direction, power, AIM_COLOUR);
      this.tool.hold(tool, contact, direction, drawnFor(power), this.viewport.camera.position);
    }
    this.viewport.redraw();
  }

  /** Draws the hints' arrows. Marked are their tails, then faulted boulders, then one to tap. */
  mark(
    hints: readonly { line: Line; isFault: boolean }[],
    faulted: readonly number[],
    invited: readonly number[] | null,
  ): void {
    for (const arrow of this.hintArrows) arrow.visible = false;
    this.marks = hints.map(({ line, isFault }, rank) => {
      const arrow = this.hintArrows[rank] ?? new Arrow();
      this.hintArrows[rank] = arrow;
      this.viewport.scene.add(arrow);
      const [contact, direction, power] = this.landing(line);
      arrow.point(contact, direction, power, isFault ? FAULT_COLOUR : HINT_COLOUR);
      return contact.clone().addScaledVector(direction, -1.1);
    });
    this.table.redden(faulted);
    for (const pose of [...faulted.map((boulder) => this.view.boulders[boulder]?.pose), invited]) {
      if (pose) this.marks.push(new Vector3().fromArray(pose));
    }
    this.viewport.redraw();
  }

  private landing(line: Line): [contact: Vector3, direction: Vector3, power: number] {
    return [
      this.table.meet(line)?.point ?? new Vector3(...line.point),
      new Vector3(...line.direction).normalize(),
      powerOf(line.speed, this.view.scene),
    ];
  }

  /** A canvas cannot be read, so it says what it shows whenever the bodies come to rest. */
  private publishPoses(): void {
    this.viewport.canvas.dataset.poses = JSON.stringify(this.table.poses());
  }
}
