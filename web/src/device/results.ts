/** The results of the games finished on this device. They outlive their tables. */
import type { Analysis, TableState } from "../api/types.gen";
import { recall, remember } from "./storage";

const KEY = "results";
const MOST_RESULTS = 1000;

export interface Result {
  table: string;
  seat: number;
  game: string;
  name: string;
  /** Seconds since 1970. */
  time: number;
  score: number;
  /** What the score counts. */
  unit: string;
  won: boolean;
  resigned: boolean;
  rivals: string[];
  /** What the seat's decisions cost, once the game has been reviewed. */
  lost?: { amount: number; unit: Analysis["unit"] };
}

/** Oldest first. */
export const keptResults = () => recall<Result[]>(KEY, []).filter((result) => result?.table);

export const forgetResults = () => remember(KEY, []);

/** Adds a finished table's seats. Somebody else's file or a second try is not one's own result. */
export function recordResults(states: readonly TableState[], unit: string): void {
  const results = keptResults();
  for (const { id, seat, game, marks, players, scores, winners } of states) {
    const player = players[seat ?? -1];
    if (seat === null || !player || marks.includes("file") || marks.includes("retry")) continue;
    if (results.some((result) => result.table === id && result.seat === seat)) continue;
    results.push({
      table: id,
      seat,
      game,
      name: player.name,
      time: Date.now() / 1000,
      score: scores[seat] ?? 0,
      unit,
      won: winners.includes(seat),
      resigned: player.resigned,
      rivals: players.filter((other) => other !== player).map(({ name }) => name),
    });
  }
  remember(KEY, results.slice(-MOST_RESULTS));
}

export function recordLoss(table: string, seat: number, lost: Result["lost"]): void {
  const isReviewed = (result: Result) => result.table === table && result.seat === seat;
  remember(
    KEY,
    keptResults().map((result) => (isReviewed(result) ? { ...result, lost } : result)),
  );
}
