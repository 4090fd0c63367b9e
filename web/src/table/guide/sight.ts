/** Where the things that a lesson points at are on the screen. */

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

const isDrawn = (element: Element) => element.getClientRects().length > 0;

export const drawn = (selector: string) => [...document.querySelectorAll(selector)].filter(isDrawn);

/** Those that may scroll or clip it. What is placed absolutely escapes some of its parents. */
function ancestors(element: Element): Element[] {
  const isPlaced =
    element instanceof HTMLElement && getComputedStyle(element).position === "absolute";
  const parent = isPlaced ? element.offsetParent : element.parentElement;
  return parent ? [parent, ...ancestors(parent)] : [];
}

function around(rects: readonly DOMRect[], windows: readonly DOMRect[] = []): Box {
  const edge = (side: "left" | "top" | "right" | "bottom") => {
    const [outer, inner] =
      side === "left" || side === "top" ? [Math.min, Math.max] : [Math.max, Math.min];
    const sides = (all: readonly DOMRect[]) => all.map((rect) => rect[side]);
    return inner(outer(...sides(rects)), ...sides(windows));
  };
  const [left, top] = [edge("left"), edge("top")];
  return { left, top, width: edge("right") - left, height: edge("bottom") - top };
}

const rectOf = (element: Element) => element.getBoundingClientRect();

/** The box around what is in sight of a selector's matches, if anything is. */
export function boxAround(selector: string): Box | null {
  const found = drawn(selector);
  if (!found[0]) return null;
  const windows = ancestors(found[0]).filter(
    (box) => isDrawn(box) && getComputedStyle(box).overflow !== "visible",
  );
  const box = around(found.map(rectOf), windows.map(rectOf));
  return box.width > 0 && box.height > 0 ? box : null;
}

/** Scrolls to what the selectors find, the first above all. Returns the way to scroll back. */
export function scrollTo(selectors: readonly string[]): () => void {
  const found = selectors.flatMap(drawn);
  const before = [...new Set(found.flatMap(ancestors))].map((box) => [box, box.scrollTop] as const);
  for (const element of found.toReversed()) element.scrollIntoView({ block: "nearest" });
  const moved = before.filter(([box, top]) => box.scrollTop !== top);
  return () => {
    for (const [box, top] of moved) box.scrollTop = top;
  };
}
