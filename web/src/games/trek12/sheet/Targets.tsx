import { nextInDirection, PITCH, type Point } from "../geometry";
import type { Spot } from "./spots";
import "./targets.css";

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface TargetsProps {
  spots: readonly Spot[];
  onPick(spot: Spot, byKey: boolean): void;
}

/** A clear button over each circle. Tab visits those that can be picked, the arrow keys all. */
export function Targets({ spots, onPick }: TargetsProps) {
  const pick = (spot: Spot, byKey: boolean) => spot.state !== "idle" && onPick(spot, byKey);
  const onKeyDown = (event: KeyboardEvent, spot: Spot) => {
    const direction = ARROWS[event.key];
    if (direction) {
      const next = nextInDirection(
        spots.map(({ centre }) => centre),
        spot.cell,
        direction,
      );
      const all = (event.currentTarget as Element).parentElement;
      all?.querySelector<SVGElement>(`[data-cell="${next}"]`)?.focus();
    } else if (event.key === "Enter" || event.key === " ") pick(spot, true);
    else return;
    event.preventDefault();
  };
  const entrance = spots.every(({ state }) => state === "idle") ? 0 : undefined;
  return spots.map((spot) => {
    const { cell, centre, state, tips, label } = spot;
    return (
      // biome-ignore lint/a11y/useSemanticElements: SVG has no button
      <circle
        key={cell}
        class={`trek-target ${state} ${tips[0]?.rank === 1 ? "hinted" : ""}`}
        data-cell={cell}
        cx={centre.x}
        cy={centre.y}
        r={PITCH / 2}
        role="button"
        tabindex={state !== "idle" || cell === entrance ? 0 : -1}
        aria-label={label}
        aria-disabled={state === "idle"}
        aria-pressed={state === "idle" ? undefined : state === "picked"}
        onClick={() => pick(spot, false)}
        onKeyDown={(event) => onKeyDown(event, spot)}
      />
    );
  });
}
