import { say } from "../../language";
import type { Hint } from "../contract";
import { type Aim, aimFrom } from "./rock/aim";
import type { View } from "./types.gen";

export interface StrikeHint {
  aim: Aim;
  /** From 1, among all the hints. */
  rank: number;
  label: string;
  isFault: boolean;
}

type Ranked = Pick<StrikeHint, "rank" | "isFault">;

export const signOf = ({ rank, isFault }: Ranked) => (isFault ? "?" : rank);

export function strikesAmong(hints: readonly Hint[]): StrikeHint[] {
  return hints.flatMap(({ move, label, isFault = false }, place) => {
    const aim = aimFrom(move);
    return aim ? [{ aim, rank: place + 1, label, isFault }] : [];
  });
}

/** The boulders in the rock that a fault speaks of. */
export function markedAmong(hints: readonly Hint[], { boulders }: View): number[] {
  const letters = hints.flatMap(({ marks }) => marks ?? []);
  return boulders.flatMap(({ letter, place }, boulder) =>
    place === "rock" && letters.includes(letter) ? [boulder] : [],
  );
}

/** Marks the button of a move that the coach suggests or faults. */
export function HintTag({ move, hints }: { move: string; hints: readonly Hint[] }) {
  const place = hints.findIndex((hint) => hint.move === move);
  if (place < 0) return null;
  const { label, isFault = false } = hints[place] as Hint;
  return (
    <span class="dino-hint" data-fault={isFault}>
      {!isFault && <span class="visually-hidden">{say("Hint")} </span>}
      <b aria-hidden={isFault}>{signOf({ rank: place + 1, isFault })}</b> {label}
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
      {hints.map(({ aim: hinted, rank, label, isFault }) => (
        <button
          key={hinted.move}
          type="button"
          aria-label={isFault ? label : say("Hint {rank}: {label}", { rank, label })}
          data-fault={isFault}
          aria-pressed={aim?.move === hinted.move}
          disabled={!choose}
          onClick={() => choose?.(hinted)}
        >
          <b>{signOf({ rank, isFault })}</b> {label}
        </button>
      ))}
    </div>
  );
}
