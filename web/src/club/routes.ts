/** An organiser's routes, which the lobby has no need to load. */
import { request } from "../api/http";
import type * as T from "../api/types.gen";

const league = (id: string, rest = "") => `/api/leagues/${encodeURIComponent(id)}${rest}`;
const send = <Answer = void>(method: string, path: string, body?: object) =>
  request<Answer>(method, path, { body });

export const club = {
  appoint: (key: string) => send("POST", "/api/club/key", { key }),
  overview: (name = "") =>
    send<T.Club>("GET", `/api/club${name && `?${new URLSearchParams({ name })}`}`),
  rename: (player: string, name: string) => send("PATCH", `/api/club/players/${player}`, { name }),
  rescue: (player: string) => send<T.PlayerLink>("POST", `/api/club/players/${player}/link`),

  addLeague: (name: string) => send<T.League>("POST", "/api/leagues", { name }),
  standings: (id: string) => send<T.Standings>("GET", league(id)),
  fixtures: (id: string) => send<T.Fixtures>("GET", league(id, "/tables")),
  setUp: (id: string, evening: T.Evening) => send("POST", league(id, "/tables"), evening),
  csvUrl: (id: string) => league(id, "/games.csv"),

  pause: (id: string, is_paused: boolean) =>
    send("PUT", `/api/club/tables/${id}/pause`, { is_paused }),
  seatBot: (id: string, seat: number) => send("POST", `/api/club/tables/${id}/seats/${seat}/bot`),
  deleteTable: (id: string) => send("DELETE", `/api/club/tables/${id}`),
};
