import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/**
 * The controls change with each phase, which drops a keyboard's focus. This hands it to the new
 * phase's first control. It leaves touch alone, where focusing a menu would open it.
 */
export function useKeptFocus(board: RefObject<HTMLElement | null>, isReady: boolean, step: number) {
  const usesKeys = useRef(false);
  useEffect(() => {
    const listening = new AbortController();
    const note = ({ type }: Event) => {
      usesKeys.current = type === "keydown";
    };
    for (const type of ["keydown", "pointerdown"]) {
      addEventListener(type, note, { signal: listening.signal, capture: true });
    }
    return () => listening.abort();
  }, []);
  useEffect(() => {
    if (!isReady || !usesKeys.current || document.activeElement !== document.body) return;
    board.current?.querySelector<HTMLElement>("[data-first]")?.focus();
  }, [isReady, step]);
}
