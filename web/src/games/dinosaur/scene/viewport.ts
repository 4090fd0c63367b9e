/** The canvas, its light and the orbiting eye. It draws only when asked to. */
import {
  DirectionalLight,
  HemisphereLight,
  MathUtils,
  Mesh,
  PerspectiveCamera,
  Raycaster,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";

const FOCUS = new Vector3(0, 2.3, 0);
const DISTANCE = 19;
const PITCH = { lowest: 0.2, usual: 0.42, highest: 1.1 };
/** Half of what must stay in the picture, across and upwards, at the rock's distance. */
const FRAMED = { across: 4.85, up: 5.7 };
/** Moving pictures are drawn coarser, down to this share, while frames take longer than this. */
const COARSEST = 0.45;
const SLOW_FRAME_MS = 45;

export class Viewport {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(35, 1, 2, 60);
  /** Called before each picture. */
  onDraw = () => {};
  /** While a finger is down, a quick picture matters more than a sharp one. */
  isDragged = false;
  private wasMoving = false;
  private readonly renderer: WebGLRenderer;
  private readonly sun = new DirectionalLight("#fff3df", 2.45);
  private readonly watcher = new ResizeObserver(() => this.resize());
  private readonly size = new Vector2(1, 1);
  private bearing = -0.55;
  private pitch = PITCH.usual;
  private zoom = 1;
  private frame = 0;
  private lastDrawn = 0;
  private slowFrames = 0;
  private movingDetail = 1;
  private later = 0;

  constructor(
    readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
  ) {
    this.renderer = new WebGLRenderer({ canvas, context, alpha: true });
    this.renderer.shadowMap.enabled = true;
    this.sun.castShadow = true;
    this.sun.shadow.mapSize.set(1024, 1024);
    this.sun.shadow.normalBias = 0.04;
    this.sun.shadow.radius = 2;
    Object.assign(this.sun.shadow.camera, {
      left: -7.5,
      right: 7.5,
      top: 7.5,
      bottom: -6,
      far: 36,
    });
    this.scene.add(this.sun, new HemisphereLight("#e4eeff", "#fff0da", 1.75));
    this.watcher.observe(canvas);
    // Phones take the context from a tab in the background, and give it back blank.
    canvas.addEventListener("webglcontextrestored", () => this.redraw());
    this.resize();
  }

  /** The direction from the rock to the eye, in radians about the upright; 0 is +z. */
  get facing(): number {
    return this.bearing;
  }

  orbit(sideways: number, upwards = 0): void {
    this.bearing += sideways;
    this.pitch = MathUtils.clamp(this.pitch + upwards, PITCH.lowest, PITCH.highest);
    this.placeEye();
  }

  magnify(factor: number): void {
    this.zoom = MathUtils.clamp(this.zoom * factor, 0.8, 1.8);
    this.placeEye();
  }

  /** Where a point of the scene shows, in CSS pixels from the canvas's corner. */
  project(point: Vector3): Vector2 {
    const { x, y } = point.clone().project(this.camera);
    return new Vector2((x + 1) / 2, (1 - y) / 2).multiply(this.size);
  }

  rayThrough(clientX: number, clientY: number): Raycaster {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const at = new Vector2(((clientX - left) / width) * 2 - 1, 1 - ((clientY - top) / height) * 2);
    const caster = new Raycaster();
    caster.setFromCamera(at, this.camera);
    return caster;
  }

  redraw(): void {
    this.frame ||= requestAnimationFrame((now) => this.draw(now));
  }

  /** Asks for a picture after a pause, in place of any that was asked for in this way. */
  redrawIn(milliseconds: number): void {
    clearTimeout(this.later);
    this.later = window.setTimeout(() => this.redraw(), milliseconds);
  }

  dispose(): void {
    this.watcher.disconnect();
    cancelAnimationFrame(this.frame);
    clearTimeout(this.later);
    // A frame that is never cleared keeps `redraw` from asking for another.
    this.frame = -1;
    this.scene.traverse((part) => {
      if (!(part instanceof Mesh)) return;
      part.geometry.dispose();
      part.material.map?.dispose();
      part.material.dispose();
    });
    this.renderer.dispose();
    this.renderer.getContext().getExtension("WEBGL_lose_context")?.loseContext();
  }

  private resize(): void {
    this.size.set(this.canvas.clientWidth || 1, this.canvas.clientHeight || 1);
    this.camera.aspect = this.size.x / this.size.y;
    const halfHeight = Math.max(FRAMED.up, FRAMED.across / this.camera.aspect);
    this.camera.fov = 2 * MathUtils.radToDeg(Math.atan(halfHeight / DISTANCE));
    this.placeEye();
  }

  private placeEye(): void {
    this.camera.position.setFromSphericalCoords(DISTANCE, Math.PI / 2 - this.pitch, this.bearing);
    this.camera.position.add(FOCUS);
    this.camera.lookAt(FOCUS);
    this.camera.zoom = this.zoom;
    this.camera.updateProjectionMatrix();
    this.camera.updateMatrixWorld();
    // The sun keeps over the player's shoulder, so that no side of the rock is too dark to read.
    this.sun.position.setFromSphericalCoords(18, 0.88, this.bearing + 0.62);
    this.redraw();
  }

  private draw(now: number): void {
    this.frame = 0;
    const gap = now - this.lastDrawn;
    this.lastDrawn = now;
    this.slowFrames = this.wasMoving && gap > SLOW_FRAME_MS ? this.slowFrames + 1 : 0;
    if (this.slowFrames >= 3) {
      this.movingDetail = Math.max(COARSEST, this.movingDetail * 0.7);
      this.slowFrames = 0;
    }
    this.onDraw();
    // Only an animation asks for every frame, so only then does a long gap mean a slow device.
    this.wasMoving = this.frame !== 0;
    const detail = this.wasMoving || this.isDragged ? this.movingDetail : 1;
    const ratio = Math.min(devicePixelRatio, 2) * detail;
    const [width, height] = [Math.ceil(this.size.x * ratio), Math.ceil(this.size.y * ratio)];
    if (width !== this.canvas.width || height !== this.canvas.height) {
      this.renderer.setSize(width, height, false);
    }
    this.renderer.render(this.scene, this.camera);
  }
}
