/** A move in the making: an operation, a circle and its links, picked in any order. */
import { useState } from "preact/hooks";
import type { Hint } from "../contract";
import type { Choice, View } from "./types.gen";
import type { Operation } from "./wording";

/** A hint with the move that it names. Its rank counts from 1. */
export interface Tip extends Hint {
  rank: number;
  choice: Choice;
}

interface Picked {
  operation?: Operation;
  cell?: number;
  /** Settles the links where the operation and the circle leave a choice. */
  move?: string;
}

export interface Draft extends Picked {
  choices: readonly Choice[];
  tips: readonly Tip[];
  /** The move, once it is complete. */
  choice?: Choice;
  /** Every way to rope that number in that circle, `choice` included. */
  ropings: readonly Choice[];
  /** The picked operation in a circle, roped as chosen, as hinted, or else for most points. */
  choiceAt(cell: number): Choice | undefined;
  /** What scores most in a circle with any operation; of equals, the highest number. */
  richestAt(cell: number): Choice | undefined;
  /** The roping that a tap on a written neighbour switches to. */
  ropingTo(cell: number): Choice | undefined;
  pickOperation(operation: Operation): void;
  pickCell(cell: number): void;
  pick(choice: Choice): void;
  clear(): void;
}

const height = ({ frown, number }: Choice) => (frown ? -1 : number);

export function useDraft(view: View, seat: number | null, hints: readonly Hint[]): Draft {
  const { choices } = view;
  // A draft belongs to one roll and one seat: the next player at a shared device must not see it.
  const turn = JSON.stringify([seat, view.stage, view.round, view.dice]);
  const [kept, keep] = useState<Picked & { turn?: string }>({});
  const picked = kept.turn === turn && choices.length ? kept : {};
  const { operation, cell } = picked;
  const change = (next: Picked) => keep({ ...next, turn });

  const tips = hints.flatMap((hint, index) => {
    const choice = choices.find(({ move }) => move === hint.move);
    return choice ? [{ ...hint, rank: index + 1, choice }] : [];
  });
  const ropingsAt = (place?: number) =>
    choices.filter((other) => other.operation === operation && other.cell === place);
  const choiceAt = (place: number) => {
    const ways = ropingsAt(place);
    const hinted = tips.find(({ choice }) => ways.includes(choice));
    return (
      ways.find(({ move }) => move === picked.move) ??
      hinted?.choice ??
      ways.toSorted((one, other) => other.gain - one.gain)[0]
    );
  };
  const ropings = ropingsAt(cell);
  const choice = cell === undefined ? undefined : choiceAt(cell);
  const sharedLinks = ({ links }: Choice) => links.filter((link) => choice?.links.includes(link));

  return {
    operation,
    cell,
    choices,
    tips,
    choice,
    ropings,
    choiceAt,
    richestAt: (place) =>
      choices
        .filter((other) => other.cell === place)
        .sort((one, other) => other.gain - one.gain || height(other) - height(one))[0],
    ropingTo: (neighbour) =>
      ropings
        .filter(({ links }) => links.includes(neighbour) && !choice?.links.includes(neighbour))
        .sort((one, other) => sharedLinks(other).length - sharedLinks(one).length)[0],
    pickOperation: (next) => change({ operation: next, cell }),
    pickCell: (next) => change({ operation, cell: next }),
    pick: (next) => change({ operation: next.operation, cell: next.cell, move: next.move }),
    clear: () => change({}),
  };
}
