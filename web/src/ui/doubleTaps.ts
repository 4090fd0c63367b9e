/**
 * One tap, one decision. A tap changes the screen, so the second half of a double tap would land
 * on something that the player has never seen. This drops it before any control, drawing or canvas
 * hears of it. Keys, drags, and quick taps on other controls that stood still all pass.
 *
 * A control that is meant to be drummed on, such as a zoom button, says so with `data-repeats`.
 */

/** Milliseconds from lifting a finger to putting it down again. */
const SOON = 350;
/** Pixels by which the two halves of a double tap may miss each other. */
const NEAR = 48;
/** A press that travels this many pixels is a drag. */
const SLIDE = 16;

const CONTROL = "button, a[href], summary, label, select, input, [role=button]";

interface Tap {
  press: PointerEvent;
  lift?: PointerEvent;
  control: Element | null;
  /** Where the controls were as the finger came down. */
  boxes: Map<Element, DOMRect>;
}

const distance = (one: MouseEvent, other: MouseEvent) =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

function tapOf(press: PointerEvent): Tap {
  const target = press.target as Element;
  const controls = [...(target.closest("dialog") ?? document).querySelectorAll(CONTROL)];
  const boxes = new Map(controls.map((control) => [control, control.getBoundingClientRect()]));
  return { press, control: target.closest(CONTROL), boxes };
}

function isTail(first: Tap, { press, control, boxes }: Tap): boolean {
  const { lift } = first;
  if (!lift || press.timeStamp - lift.timeStamp > SOON || distance(press, lift) > NEAR)
    return false;
  if (!control) return true;
  if (control === first.control) return !control.hasAttribute("data-repeats");
  const [before, now] = [first.boxes.get(control), boxes.get(control)];
  if (!before || !now || Math.hypot(now.x - before.x, now.y - before.y) > 1) return true;
  // It stood still, but may have been hidden by what the first tap closed.
  return document.elementFromPoint(lift.clientX, lift.clientY)?.closest(CONTROL) === control;
}

export function ignoreDoubleTaps(): void {
  let counted: Tap | undefined;
  let tail: Tap | undefined;
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ) => addEventListener(type, listener, { capture: true });

  listen("pointerdown", (press) => {
    if (!press.isPrimary) return;
    const tap = tapOf(press);
    tail = counted && isTail(counted, tap) ? tap : undefined;
    if (!tail) counted = tap;
  });
  listen("pointerup", (lift) => {
    if (!lift.isPrimary) return;
    if (tail && distance(tail.press, lift) >= SLIDE) [counted, tail] = [tail, undefined];
    if (tail) {
      // Whoever follows the pointer, as a canvas does, lets go without acting.
      lift.stopImmediatePropagation();
      const { pointerId } = lift;
      lift.target?.dispatchEvent(new PointerEvent("pointercancel", { pointerId, bubbles: true }));
    } else if (counted) counted.lift = lift;
  });
  // A list opens, and a box takes the focus, on the press. A double click still selects a word.
  listen("mousedown", (press) => {
    if (tail && tail.press.target !== counted?.press.target) press.preventDefault();
  });
  listen("click", (click) => {
    // A key's click, and a screen reader's, has no `detail`.
    if (!tail || click.detail === 0) return;
    tail = undefined;
    click.preventDefault();
    click.stopImmediatePropagation();
  });
}
