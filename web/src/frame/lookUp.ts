/** What a screen needs to know before it can draw. */

import { api } from "../api/client";
import type { GameOffer, HeldSeat, TableSummary } from "../api/types.gen";
import { ownSeats, signInWhole } from "../device/players";
import { type AnyGamePage, loadPage } from "../games/registry";
import { say } from "../language";

export interface KnownTable {
  summary: TableSummary;
  offer: GameOffer;
  page: AnyGamePage;
  /** Those of this device. */
  seats: HeldSeat[];
}

export const NO_TABLE = say("There is no such table. It was deleted, or the link is incomplete.");

export async function lookUpGame(name: string): Promise<GameOffer> {
  const offer = (await api.games()).find((game) => game.name === name);
  if (!offer) throw new Error(say("This server has no game called “{name}”.", { name }));
  return offer;
}

export async function lookUpTable(id: string): Promise<KnownTable> {
  await signInWhole();
  const { tables, damaged } = await api.summaries([id]);
  const summary = tables[0];
  if (!summary) throw new Error(damaged.length ? say("This table is damaged.") : NO_TABLE);
  const { game } = summary;
  const [offer, page, seats] = await Promise.all([lookUpGame(game), loadPage(game), ownSeats(id)]);
  return { summary, offer, page, seats };
}

export async function lookUpFinished(id: string): Promise<KnownTable> {
  const table = await lookUpTable(id);
  if (!table.summary.is_over) throw new Error(say("This game is not over yet."));
  return table;
}
