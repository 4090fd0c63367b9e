import type { Hint } from "../contract";
import { type Aim, aimFrom } from "./rock/aim";

export interface StrikeHint {
  aim: Aim;
  /** From 1, among all the hints. */
  rank: number;
  label: string;
}

export function strikesAmong(hints: readonly Hint[]): StrikeHint[] {
  return hints.flatMap(({ move, label }, place) => {
    const aim = aimFrom(move);
    return aim ? [{ aim, rank: place + 1, label }] : [];
  });
}

/** Marks the button of a move that the coach suggests. */
export function HintTag({ move, hints }: { move: string; hints: readonly Hint[] }) {
  const place = hints.findIndex((hint) => hint.move === move);
  if (place < 0) return null;
  return (
    <span class="dino-hint">
      <span class="visually-hidden">Hint </span>
      <b>{place + 1}</b> {hints[place]?.label}
    </span>
  );
}
