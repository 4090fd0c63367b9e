import { useRef, useState } from "preact/hooks";
import type { BoardProps } from "../../contract";
import type { Event, View } from "../types.gen";
import type { Offer } from "./offers";
import { useMoveQueue } from "./useMoveQueue";

/** Something was tapped that can be used in several ways. */
export interface Question {
  prompt: string;
  offers: readonly Offer[];
  /** The place in the hand of the card that it is about. */
  place?: number;
}

/** State that belongs to one position, and is gone with the next move. */
function usePassing<T>(step: number): [T | null, (value: T | null) => void] {
  const [held, hold] = useState<{ step: number; value: T | null }>({ step, value: null });
  return [held.step === step ? held.value : null, (value) => hold({ step, value })];
}

/** What the player is in the middle of, between a tap and the moves that it leads to. */
export function useTurn(board: BoardProps<View, Event>) {
  const { view, step } = board;
  const { isBusy, send, takeBack } = useMoveQueue(board);
  const [question, ask] = usePassing<Question>(step);
  const [doubted, doubt] = usePassing<Offer>(step);
  const [preview, setPreview] = usePassing<Offer>(step);
  const [remark, setRemark] = usePassing<string>(step);
  const [unused, setUnused] = useState<string | null>(null);

  function drop() {
    ask(null);
    doubt(null);
    setRemark(null);
  }

  function commit(offer: Offer) {
    drop();
    if (view.phase !== "arrange") setUnused(offer.unused ?? null);
    send(offer);
  }

  function take(offer: Offer) {
    if (offer.warning) doubt(offer);
    else commit(offer);
  }

  return {
    ...board,
    /** Null unless this seat may move now. */
    choices: board.legalMoves.length > 0 || isBusy ? view.choices : null,
    undo: board.undo && takeBack,
    isBusy,
    question,
    /** An offer whose warning is in sight. */
    doubted,
    /** The offer of the tile under the pointer or the focus. */
    preview,
    setPreview,
    /** What was last tapped for a closer look, in words. */
    remark,
    setRemark,
    /** What the player left unused as they stopped acting, while that can be taken back. */
    unused: view.phase === "arrange" && board.undo ? unused : null,
    ask,
    drop,
    commit,
    take,
    /** Takes the only offer at once, and asks if there are several. */
    choose(asked: Question) {
      const [only, other] = asked.offers;
      if (other) ask(asked);
      else if (only) take(only);
    },
  };
}

export type Turn = ReturnType<typeof useTurn>;

/** The turn as it last stood still, so that words and buttons sit out the moves of one tap. */
export function useSteady(turn: Turn): Turn {
  const steady = useRef(turn);
  if (!turn.isBusy) steady.current = turn;
  return { ...steady.current, question: turn.question };
}
