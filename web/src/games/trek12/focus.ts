/** Leads the keyboard through a move: operation, circle, confirm. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** For each stop, where the focus goes, in order of preference. */
const STOPS = {
  controls: [".trek-controls"],
  operations: [".trek-operation[aria-disabled=false]"],
  circles: [".trek-target.hinted", ".trek-target.lit"],
  confirm: [".trek-confirm"],
};

type Stop = keyof typeof STOPS;

export interface Focus {
  board: RefObject<HTMLDivElement | null>;
  /** Takes effect once the board has been drawn again. */
  moveTo(stop: Stop): void;
}

export function useFocus(): Focus {
  const board = useRef<HTMLDivElement>(null);
  const [wanted, want] = useState<{ stop: Stop }>();
  useLayoutEffect(() => {
    if (!wanted) return;
    const found = STOPS[wanted.stop].map((stop) => board.current?.querySelector<HTMLElement>(stop));
    found.find(Boolean)?.focus({ preventScroll: true });
  }, [wanted]);
  return { board, moveTo: (stop) => want({ stop }) };
}
