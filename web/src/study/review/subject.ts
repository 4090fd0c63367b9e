/** What of a review is on the board. It is part of the address, so Back leads to the overview. */
import { useLocation } from "preact-iso";
import type { Review, SeatReview } from "../../api/types.gen";
import type { KnownTable } from "../../frame/lookUp";
import { change } from "../../wording";
import { isFault } from "./VerdictSign";

const KINDS = ["decision", "moment", "puzzle"] as const;

export interface Subject {
  kind: (typeof KINDS)[number];
  /** Among the seat's decisions, its moments, or its puzzles. */
  index: number;
}

/** What every part of the review's screen is given. */
export interface Reviewed {
  known: KnownTable;
  review: Review;
  part: SeatReview;
  show(subject: Subject | null): void;
}

const MOST_PUZZLES = 10;

/** The gravest faults, in the order of the game. */
export function puzzlesOf({ decisions }: SeatReview) {
  const faults = decisions.filter((made) => isFault(made) && made.move !== "resign");
  const gravest = faults.toSorted((one, other) => other.loss - one.loss).slice(0, MOST_PUZZLES);
  return faults.filter((made) => gravest.includes(made));
}

export function useSubject(part?: SeatReview): [Subject | null, Reviewed["show"]] {
  const { path, query, route } = useLocation();
  const lists = part && { decision: part.decisions, moment: part.moments, puzzle: puzzlesOf(part) };
  const kind = KINDS.find((name) => lists?.[name][Number(query[name]) - 1]);
  const subject = kind ? { kind, index: Number(query[kind]) - 1 } : null;
  // Stepping on from one subject to the next adds nothing to the browser's history.
  const show = (next: Subject | null) =>
    route(next ? `${path}?${next.kind}=${next.index + 1}` : path, subject !== null);
  return [subject, show];
}

export function firstSubject({ decisions }: SeatReview): Subject {
  const losses = decisions.map(({ loss }) => loss);
  return { kind: "decision", index: losses.indexOf(Math.max(...losses)) };
}

/** A change in the expected result, or "" where the coach cannot stand behind a figure. */
export const changeIn = (review: Review, value: number) =>
  review.is_calibrated && value !== 0 ? change(value, review.unit) : "";
