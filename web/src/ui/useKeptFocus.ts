import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

/**
 * A control that vanishes with a move drops the keyboard's focus. This hands it to the first of
 * `stops`, which are selectors, that the board has. It leaves touch alone, where focusing a menu
 * would open it.
 */
export function useKeptFocus(board: RefObject<HTMLElement | null>, stops: readonly string[]) {
  const usesKeys = useRef(false);
  const last = useRef<Element | null>(null);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    // A screen reader's click has no `detail`, like a key press and unlike a pointer's click.
    const note = ({ type, detail }: UIEvent) => {
      usesKeys.current = type !== "pointerdown" && detail === 0;
    };
    for (const type of ["keydown", "pointerdown", "click"] as const) {
      addEventListener(type, note, options);
    }
    const remember = () => {
      last.current = document.activeElement;
    };
    addEventListener("focusin", remember, options);
    return () => listening.abort();
  }, []);
  useLayoutEffect(() => {
    // Tabbing out of the page also leaves the body active, and must stay possible.
    const isLost = last.current?.isConnected === false && document.activeElement === document.body;
    if (!isLost || !usesKeys.current) return;
    const found = stops.map((stop) => board.current?.querySelector<HTMLElement>(stop));
    found.find(Boolean)?.focus({ preventScroll: true });
  });
}
