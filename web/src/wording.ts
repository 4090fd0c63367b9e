/** How the shell says things, in one place so that every screen says them alike. */
import type { Analysis, TableSummary } from "./api/types.gen";
import { figure, language, locale, say, sayCount } from "./language";

type Unit = Analysis["unit"];

export const fullSentence = (text: string) =>
  text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?…]$/.test(text) ? "" : ".");

export const signed = (count: number) =>
  count < 0 ? figure(count) : `+${figure(Math.abs(count))}`;

export const listed = (words: readonly string[], type: Intl.ListFormatType = "conjunction") =>
  new Intl.ListFormat(language === "en" ? "en-GB" : locale, { type }).format(words);

const STYLES: Record<Unit, Intl.NumberFormatOptions> = {
  points: { minimumFractionDigits: 1, maximumFractionDigits: 1 },
  chance: { style: "percent" },
};

/** An expected result: "91.4" or "62%". */
export const expected = (value: number, unit: Unit) =>
  figure(value, { ...STYLES[unit], signDisplay: "negative" });

/** A change in an expected result: "+2.5" or "−8%". */
export const change = (value: number, unit: Unit) =>
  figure(value, { ...STYLES[unit], signDisplay: "exceptZero" });

const SPANS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** How long ago a time in seconds since 1970 was: "3 hours ago". */
export function ago(time: number): string {
  const passed = Date.now() / 1000 - time;
  const [unit, size] = SPANS.find(([, size]) => passed >= size) ?? [];
  if (!unit) return say("just now");
  const words = new Intl.RelativeTimeFormat(locale, { numeric: "auto" });
  return words.format(-Math.floor(passed / size), unit);
}

/** A length of time in its largest unit: "30 seconds", "2 days". */
export function lasting(seconds: number): string {
  const [unit, size] = SPANS.find(([, size]) => seconds >= size) ?? ["second", 1];
  return figure(Math.round(seconds / size), { style: "unit", unit, unitDisplay: "long" });
}

const LEVELS = new Map([
  ["random", say("random")],
  ["novice", say("novice")],
  ["skilled", say("skilled")],
  ["master", say("master")],
]);

/** A bot's level. One that the host added keeps its name. */
export const levelName = (bot: string) => LEVELS.get(bot) ?? bot;

export const nameOf = (table: TableSummary, seat: number) =>
  table.players[seat]?.name ?? say("Player {number}", { number: seat + 1 });

/** The seat that is called "you": a device's only one. On a shared device everybody has a name. */
export const youAmong = (mine: readonly number[]) => (mine.length === 1 ? (mine[0] ?? null) : null);

/** The server's words about a player. They leave the name's slot out where it comes first. */
export const about = (name: string, text: string) =>
  text.includes("{player}") ? text.replace("{player}", () => name) : `${name} ${text}`;

/** Something that happened, as a sentence. */
export const sentence = (table: TableSummary, line: { seat: number | null; text: string }) =>
  line.seat === null ? line.text : about(nameOf(table, line.seat), line.text);

/** How a finished game came out, for a device that holds these seats. */
export function outcome(table: TableSummary, mine: readonly number[]): string {
  const { winners, players } = table;
  const you = youAmong(mine);
  const names = listed(winners.filter((seat) => seat !== you).map((seat) => nameOf(table, seat)));
  const count = winners.length;
  if (count === 0) return players.length === 1 ? say("Not this time") : say("Nobody won");
  if (count > 3)
    return sayCount("{count} player shares the win", "{count} players share the win", count);
  if (winners.some((seat) => seat === you)) {
    return count === 1 ? say("You won") : say("You share the win with {names}", { names });
  }
  return count === 1 ? say("{name} won", { name: names }) : say("{names} share the win", { names });
}
