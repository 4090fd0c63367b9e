/** How the shell says things, in one place so that every screen says them alike. */
import type { Advice, Analysis, TableState, TableSummary } from "./api/types.gen";
import { language, locale } from "./language";

type Unit = Analysis["unit"];

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const fullSentence = (text: string) => capitalised(text) + (/[.!?…]$/.test(text) ? "" : ".");

export const plural = (count: number, noun: string) => (Math.abs(count) === 1 ? noun : `${noun}s`);

const withMinus = (text: string) => text.replace("-", "−");

export const counted = (count: number, noun: string) =>
  `${withMinus(String(count))} ${plural(count, noun)}`;

export const signed = (count: number) => (count < 0 ? withMinus(String(count)) : `+${count}`);

export const listed = (words: readonly string[], type: Intl.ListFormatType = "conjunction") =>
  new Intl.ListFormat(language === "en" ? "en-GB" : locale, { type }).format(words);

/** An expected result: "91.4" or "62%". */
export function expected(value: number, unit: Unit): string {
  const text = unit === "chance" ? `${Math.round(value * 100)}%` : value.toFixed(1);
  return withMinus(Number.parseFloat(text) === 0 ? text.replace("-", "") : text);
}

/** A change in an expected result: "+2.5" or "−8%". */
export function change(value: number, unit: Unit): string {
  const text = expected(value, unit);
  return Number.parseFloat(text) > 0 ? `+${text}` : text;
}

/** What a piece of advice is ranked by, or "" where the coach cannot stand behind a figure. */
export function figureOf({ unit, is_calibrated }: Analysis, { value, chance }: Advice): string {
  if (chance !== null) return expected(chance, "chance");
  return is_calibrated ? expected(value, unit) : "";
}

/** What the figures of some advice count. */
export const aimOf = ({ aim, is_calibrated, unit }: Analysis) =>
  aim || (is_calibrated ? UNIT_NAMES[unit] : "Best first");

export const UNIT_NAMES: Record<Unit, string> = {
  points: "Expected score",
  chance: "Chance of winning",
};

const SPANS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** How long ago a time in seconds since 1970 was: "3 hours ago". */
export function ago(time: number): string {
  const passed = Date.now() / 1000 - time;
  const span = SPANS.find(([, seconds]) => passed >= seconds);
  if (!span) return "just now";
  const words = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  return words.format(-Math.floor(passed / span[1]), span[0]);
}

/** A length of time in its largest unit: "30 seconds", "2 days". */
export function lasting(seconds: number): string {
  const [unit, size] = SPANS.find(([, size]) => seconds >= size) ?? ["second", 1];
  return counted(Math.round(seconds / size), unit);
}

export const nameOf = (table: TableSummary, seat: number) =>
  table.players[seat]?.name ?? `Player ${seat + 1}`;

/** "you" for the one seat that a device holds; on a shared device everybody has a name. */
export const nameOrYou = (table: TableSummary, seat: number, mine: readonly number[]) =>
  mine.length === 1 && seat === mine[0] ? "you" : nameOf(table, seat);

/** The server's words about a player. They leave the name's slot out where it comes first. */
export const about = (name: string, text: string) =>
  text.includes("{player}") ? text.replace("{player}", () => name) : `${name} ${text}`;

/** Something that happened, as a sentence. */
export const sentence = (table: TableSummary, line: { seat: number | null; text: string }) =>
  line.seat === null ? line.text : about(nameOf(table, line.seat), line.text);

/** How a finished game came out, for a device that holds these seats. */
export function outcome(table: TableSummary, mine: readonly number[]): string {
  const { winners, players } = table;
  const name = (seat: number) => nameOrYou(table, seat, mine);
  if (winners.length === 0) return players.length === 1 ? "Not this time" : "Nobody won";
  if (winners.length > 3) return `${winners.length} players share the win`;
  const names = listed(winners.map(name)).replace(/^you\b/, "You");
  return winners.length === 1 ? `${names} won` : `${names} share the win`;
}

export const MARKS: Record<TableSummary["marks"][number], { label: string; meaning: string }> = {
  seed: { label: "Known seed", meaning: "Whoever set this table up may know what chance holds." },
  dice: { label: "Given dice", meaning: "Whoever set this table up chose its dice." },
  file: { label: "From a file", meaning: "Whoever has the file may know what chance holds." },
  entered: { label: "Entered", meaning: "Its first moves were played elsewhere and entered." },
  challenge: { label: "Challenge", meaning: "It has the same dice as an earlier game." },
  retry: { label: "Second try", meaning: "It goes on from the middle of an earlier game." },
  daily: { label: "Daily climb", meaning: "Everybody has these dice on its day." },
};

const UNRATED: Record<TableState["unrated"][number], string> = {
  chance: "its chance may be known",
  hints: "a hint was used",
  assist: "somebody has a helping hand",
  components: "it has this server’s own components",
  "stand-in": "a bot made most of somebody’s moves",
  alone: "there is no rival with a rating",
};

export const whyUnrated = ({ unrated }: TableState) => listed(unrated.map((why) => UNRATED[why]));

/** The wins so far, "2–1", from the first rematch on. */
export const runningScore = ({ earlier_games, players }: TableSummary) =>
  earlier_games > 0 && players.length > 1 ? players.map(({ wins }) => wins).join("–") : "";
