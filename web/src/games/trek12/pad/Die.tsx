import { say } from "../../../language";
import "./die.css";

export type DieColour = "yellow" | "red";

export const FACES: Record<DieColour, readonly number[]> = {
  yellow: [0, 1, 2, 3, 4, 5],
  red: [1, 2, 3, 4, 5, 6],
};

/** For each number, its pips on a grid of three by three, in reading order. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const SIDES = ["front", "top", "right", "left", "bottom", "back"];

interface DieProps {
  colour: DieColour;
  value: number;
}

/** One side of a die. Decorative: say its number beside it. */
export function Face({ colour, value, side = "" }: DieProps & { side?: string }) {
  const pips = (PIPS[value] ?? []).map(
    (place) => `M${14 + (place % 3) * 11} ${14 + Math.floor(place / 3) * 11}h0`,
  );
  return (
    <svg class={`trek-face ${colour} ${side}`} viewBox="0 0 50 50" aria-hidden="true">
      <path d={pips.join("")} stroke-width="9" stroke-linecap="round" />
      {value === 0 && <ellipse cx="25" cy="25" rx="8" ry="12" fill="none" stroke-width="4.5" />}
    </svg>
  );
}

/** A cube that shows `value`. Give it a new key, and `rolling`, to throw it. */
export function Die({ colour, value, rolling }: DieProps & { rolling?: boolean }) {
  const faces = [value, ...FACES[colour].filter((other) => other !== value)];
  return (
    <span
      class={`trek-die ${colour} ${rolling ? "rolling" : ""}`}
      role="img"
      aria-label={
        colour === "red"
          ? say("red die: {value}", { value })
          : say("yellow die: {value}", { value })
      }
    >
      <span class="trek-cube">
        {SIDES.map((side, index) => (
          <Face key={side} colour={colour} value={faces[index] ?? value} side={side} />
        ))}
      </span>
    </span>
  );
}
