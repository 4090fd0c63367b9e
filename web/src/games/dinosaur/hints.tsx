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

interface HintedStrikesProps {
  hints: readonly StrikeHint[];
  aim: Aim | null;
  /** Null while the player may only look. */
  choose: ((aim: Aim) => void) | null;
}

/** A button for each suggested strike. They stand beside the rock, which shows only their numbers. */
export function HintedStrikes({ hints, aim, choose }: HintedStrikesProps) {
  return (
    <div class="dino-hinted">
      {hints.map(({ aim: hinted, rank, label }) => (
        <button
          key={hinted.move}
          type="button"
          aria-label={`Hint ${rank}: ${label}`}
          aria-pressed={aim?.move === hinted.move}
          disabled={!choose}
          onClick={() => choose?.(hinted)}
        >
          <b>{rank}</b> {label}
        </button>
      ))}
    </div>
  );
}
