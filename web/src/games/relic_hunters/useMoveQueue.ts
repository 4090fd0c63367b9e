import { useLayoutEffect, useReducer, useRef } from "preact/hooks";
import type { BoardProps } from "../contract";
import type { Event, View } from "./types.gen";

/**
 * Sends moves one after another, as one tap may stand for several. Each waits until the board
 * shows the position it is meant for; the rest are dropped as soon as one is not legal there.
 */
export function useMoveQueue({ view, seat, legalMoves, play }: BoardProps<View, Event>) {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const queue = useRef({ waiting: [] as string[], isSending: false }).current;

  useLayoutEffect(() => {
    const [next] = queue.waiting;
    if (next === undefined || queue.isSending) return;
    if (legalMoves.includes(next)) {
      queue.isSending = true;
      play(next).then((isAccepted) => {
        queue.waiting = isAccepted ? queue.waiting.slice(1) : [];
        queue.isSending = false;
        redraw();
      });
    } else if (legalMoves.length > 0 || view.mover !== seat) {
      queue.waiting = [];
      redraw();
    }
  });

  return {
    isBusy: queue.waiting.length > 0,
    send(moves: readonly string[]) {
      queue.waiting.push(...moves);
      redraw();
    },
  };
}
