import { api } from "../../api/client";
import type { TableState } from "../../api/types.gen";
import type { Question } from "../../frame/Confirm";
import type { KnownTable } from "../../frame/lookUp";
import { say } from "../../language";
import { navigate, paths } from "../../routes";
import type { LiveTable } from "../live/LiveTable";
import type { Frame } from "../live/pacing";

/** What every part of a table's screen is given. */
export interface AtTable {
  known: KnownTable;
  live: LiveTable;
  frame: Frame;
}

/** Whether a seat's person has no page open. */
export function isAway(live: LiveTable, state: TableState, seat: number): boolean {
  const { bot, open, resigned } = state.players[seat] ?? {};
  return !bot && !open && !resigned && !live.holds(seat) && !live.presence.seats.includes(seat);
}

/** The token with which this device may give a seat to a bot, if it may. */
export function botGiver(live: LiveTable, state: TableState): string | undefined {
  if (live.holds(state.host)) return live.tokenOf(state.host);
  return live.presence.seats.includes(state.host) ? undefined : live.seats[0]?.token;
}

export const leave = () => navigate(paths.lobby);

/** A league's table is its organiser's to delete, and a counted try stays. */
export const mayDelete = (live: LiveTable, state: TableState) =>
  live.holds(state.host) && !state.league && !state.is_counted;

export const deletion = (live: LiveTable, state: TableState): Question => ({
  title: say("Delete this table?"),
  consequence: say("It is gone for everybody, with its moves and its replay. Results stay."),
  verb: say("Delete"),
  act: () => api.deleteTable(live.id, live.tokenOf(state.host)).then(leave),
});
