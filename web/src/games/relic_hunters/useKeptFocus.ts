import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Where the keyboard goes on from, in order of preference. */
const NEXT_STOPS = [
  "dialog .rh-card.usable",
  ".rh-answer",
  '[data-phase="act"] .rh-hand .rh-card.usable',
  ".rh-actions .primary:not([aria-disabled='true'])",
  ".rh-hand .rh-card.usable",
];

/** Played cards and used buttons vanish. This keeps the focus on the board when they do. */
export function useKeptFocus(board: RefObject<HTMLElement | null>) {
  const last = useRef<Element | null>(null);
  useLayoutEffect(() => {
    const isLost = last.current?.isConnected === false && document.activeElement === document.body;
    if (!isLost) return;
    const stops = NEXT_STOPS.map((stop) => board.current?.querySelector<HTMLElement>(stop));
    stops.find(Boolean)?.focus({ preventScroll: true });
  });
  return (event: FocusEvent) => {
    last.current = event.target as Element;
  };
}
