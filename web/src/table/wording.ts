/** Words that only tables need, and that the lobby therefore does not load. */

import type { Advice, Analysis, TableState, TableSummary } from "../api/types.gen";
import { say, sayCount } from "../language";
import { expected } from "../wording";

export const MARKS: Record<TableSummary["marks"][number], { label: string; meaning: string }> = {
  seed: {
    label: say("Known seed"),
    meaning: say("Whoever set this table up may know what chance holds."),
  },
  dice: { label: say("Given dice"), meaning: say("Whoever set this table up chose its dice.") },
  file: {
    label: say("From a file"),
    meaning: say("Whoever has the file may know what chance holds."),
  },
  entered: {
    label: say("Entered"),
    meaning: say("Its first moves were played elsewhere and entered."),
  },
  challenge: { label: say("Challenge"), meaning: say("It has the same dice as an earlier game.") },
  retry: {
    label: say("Second try"),
    meaning: say("It goes on from the middle of an earlier game."),
  },
  daily: { label: say("Daily climb"), meaning: say("Everybody has these dice on its day.") },
};

const UNRATED: Record<TableState["unrated"][number], string> = {
  chance: say("Its chance may be known."),
  hints: say("A hint was used."),
  assist: say("Somebody has a helping hand."),
  components: say("It has this server’s own components."),
  "stand-in": say("A bot made most of somebody’s moves."),
  alone: say("There is no rival with a rating."),
};

export const whyUnrated = ({ unrated }: TableState) => unrated.map((why) => UNRATED[why]).join(" ");

export const hintsUsed = (count: number) => sayCount("{count} hint", "{count} hints", count);

/** The wins so far, "2–1", from the first rematch on. */
export const runningScore = ({ earlier_games, players }: TableSummary) =>
  earlier_games > 0 && players.length > 1 ? players.map(({ wins }) => wins).join("–") : "";

/** What a piece of advice is ranked by, or "" where the coach cannot stand behind a figure. */
export function figureOf({ unit, is_calibrated }: Analysis, { value, chance }: Advice): string {
  if (chance !== null) return expected(chance, "chance");
  return is_calibrated ? expected(value, unit) : "";
}

/** What the figures of some advice count. */
export const aimOf = ({ aim, is_calibrated, unit }: Analysis) =>
  aim || (is_calibrated ? UNIT_NAMES[unit] : say("Best first"));

export const UNIT_NAMES: Record<Analysis["unit"], string> = {
  points: say("Expected score"),
  chance: say("Chance of winning"),
};
