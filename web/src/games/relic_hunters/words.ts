/** The amounts that several parts of the board speak of. */
import { sayCount } from "../../language";
import type { Effects } from "./types.gen";

export const AMOUNTS: Record<keyof Effects, (count: number) => string> = {
  move: (count) => sayCount("{count} Move", "{count} Move", count),
  dig: (count) => sayCount("{count} Dig", "{count} Dig", count),
  coin: (count) => sayCount("{count} coin", "{count} coins", count),
  recruit: (count) => sayCount("{count} Recruit", "{count} Recruit", count),
  remove: (count) => sayCount("{count} Remove", "{count} Remove", count),
  rest: (count) => sayCount("{count} Rest", "{count} Rest", count),
};

export const cardsCounted = (count: number) => sayCount("{count} card", "{count} cards", count);

export const relicsCounted = (count: number) => sayCount("{count} relic", "{count} relics", count);
