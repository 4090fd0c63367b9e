import type { TableSummary } from "../../api/types.gen";

export interface Rank {
  seat: number;
  /** Counted from 1. Seats that nothing tells apart share one. */
  place: number;
}

/** Winners first, those who resigned last, and otherwise by score and then by `tieBreaks`. */
export function ranking(
  { players, scores, winners }: TableSummary,
  tieBreaks: readonly number[] = [],
): Rank[] {
  const tier = (seat: number) => (winners.includes(seat) ? 0 : players[seat]?.resigned ? 2 : 1);
  const score = (seat: number) => (winners.includes(seat) ? 0 : (scores[seat] ?? 0));
  const compare = (one: number, other: number) =>
    tier(one) - tier(other) ||
    score(other) - score(one) ||
    (tieBreaks[other] ?? 0) - (tieBreaks[one] ?? 0);
  const seats = players.map((_, seat) => seat).sort(compare);
  return seats.map((seat) => ({
    seat,
    place: 1 + seats.filter((other) => compare(other, seat) < 0).length,
  }));
}
