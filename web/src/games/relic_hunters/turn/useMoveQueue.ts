import { useLayoutEffect, useReducer, useRef } from "preact/hooks";
import type { BoardProps } from "../../contract";
import type { Event, View } from "../types.gen";
import type { Offer } from "./offers";

type Step = { kind: "play" | "skip"; move: string } | { kind: "undo" };

/** The steps that one tap stands for, and how many of its moves have been made. */
interface Tap {
  steps: Step[];
  made: number;
}

/**
 * Sends moves one after another, as one tap may stand for several. Each waits until the board
 * shows the position it is meant for; the rest are dropped as soon as one is not legal there.
 */
export function useMoveQueue(board: BoardProps<View, Event>) {
  const { view, seat, legalMoves, play, undo } = board;
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const queue = useRef({ waiting: [] as Tap[], past: [] as Tap[], isSending: false }).current;
  // A puzzle's try that has been judged is over, and the rest of its tap must not begin the next.
  if (board.isReplay) [queue.waiting, queue.past] = [[], []];

  function goOn(tap: Tap, isAccepted: boolean) {
    tap.steps.shift();
    if (!isAccepted || tap.steps.length === 0) {
      queue.waiting = isAccepted ? queue.waiting.slice(1) : [];
      if (tap.made > 0) queue.past.push(tap);
    }
    queue.isSending = false;
    redraw();
  }

  useLayoutEffect(() => {
    const [tap] = queue.waiting;
    const [step] = tap?.steps ?? [];
    const isCatchingUp = legalMoves.length === 0 && view.mover === seat;
    if (!tap || !step || queue.isSending || isCatchingUp) return;
    queue.isSending = true;
    if (step.kind === "undo") {
      if (undo) undo().then((isAccepted) => goOn(tap, isAccepted));
      else goOn(tap, false);
    } else if (legalMoves.includes(step.move) && (step.kind === "play" || legalMoves.length < 2)) {
      play(step.move).then((isAccepted) => {
        tap.made += Number(isAccepted);
        goOn(tap, isAccepted);
      });
    } else goOn(tap, step.kind === "skip");
  });

  function add(steps: Step[]) {
    queue.waiting.push({ steps, made: 0 });
    redraw();
  }

  return {
    isBusy: queue.waiting.length > 0,
    send({ moves, skips = [], effects }: Offer) {
      // Cards may be tapped faster than the server answers; all else depends on what came before.
      if (queue.waiting.length > 0 && !effects) return;
      add([
        ...moves.map((move) => ({ kind: "play", move }) as const),
        ...skips.map((move) => ({ kind: "skip", move }) as const),
      ]);
    },
    /** Takes back all that the last tap did, as far as the rules allow. */
    takeBack() {
      if (queue.waiting.length > 0) return;
      add(Array<Step>(queue.past.pop()?.made ?? 1).fill({ kind: "undo" }));
    },
  };
}
