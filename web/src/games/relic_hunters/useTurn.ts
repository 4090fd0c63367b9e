import { useState } from "preact/hooks";
import type { BoardProps } from "../contract";
import type { Offer } from "./offers";
import type { Event, Route, View } from "./types.gen";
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
  const { isBusy, send } = useMoveQueue(board);
  const [question, ask] = usePassing<Question>(board.step);
  const [doubted, doubt] = usePassing<Offer>(board.step);
  const [preview, setPreview] = usePassing<Route>(board.step);
  const [remark, setRemark] = usePassing<string>(board.step);

  function drop() {
    ask(null);
    doubt(null);
    setRemark(null);
  }

  function commit(offer: Offer) {
    drop();
    // Cards may be tapped faster than the server answers; all else depends on what came before.
    if (!isBusy || offer.effects) send(offer.moves);
  }

  function take(offer: Offer) {
    if (offer.warning) doubt(offer);
    else commit(offer);
  }

  return {
    ...board,
    /** Null unless this seat may move now. */
    choices: board.legalMoves.length > 0 || isBusy ? board.view.choices : null,
    isBusy,
    question,
    /** An offer whose warning is in sight. */
    doubted,
    /** The walk to the tile under the pointer or the focus. */
    preview,
    setPreview,
    /** What was last tapped for a closer look, in words. */
    remark,
    setRemark,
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
