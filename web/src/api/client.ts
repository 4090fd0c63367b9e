/** The routes of docs/api.md. Each rejects with an `ApiError`. */
import { request } from "./http";
import type * as T from "./types.gen";

const MOVE_PATIENCE = 20_000;

export const tableUrl = (id: string, rest = "") => `/api/tables/${encodeURIComponent(id)}${rest}`;

const get = <Answer>(path: string, token?: string) => request<Answer>("GET", path, { token });
const post = <Answer>(path: string, body?: object, token?: string) =>
  request<Answer>("POST", path, { body, token });

export const api = {
  host: () => get<T.Host>("/api/host"),
  games: () => get<T.GameOffer[]>("/api/games"),
  prepare: (game: string) => post<void>(`/api/games/${encodeURIComponent(game)}/prepare`),
  fit: (game: string, wish: T.Wish) =>
    post<T.Fit>(`/api/games/${encodeURIComponent(game)}/fit`, wish),
  printUrl: (game: string, set: string) =>
    `/api/games/${encodeURIComponent(game)}/sets/${encodeURIComponent(set)}/picture`,
  qr: (text: string) => post<T.QrCode>("/api/qr", { text }),
  summaries: (ids: string[]) => post<T.Summaries>("/api/summaries", { ids }),
  advice: (position: T.AdviceRequest) => post<T.AdvisedPosition>("/api/advice", position),

  createTable: (table: T.NewTable) => post<T.CreatedTable>("/api/tables", table),
  openRecord: (file: Blob) => post<T.CreatedTable>("/api/records", file),
  table: (id: string, token?: string) => get<T.TableState>(tableUrl(id), token),
  deleteTable: (id: string, token: string) => request<void>("DELETE", tableUrl(id), { token }),

  join: (id: string, guest: T.Join) => post<T.HeldSeat>(tableUrl(id, "/join"), guest),
  rename: (id: string, { seat, token }: T.HeldSeat, body: T.Guest) =>
    request<T.TableState>("PATCH", tableUrl(id, `/seats/${seat}`), { body, token }),
  openSeat: (id: string, seat: number, token: string) =>
    request<void>("DELETE", tableUrl(id, `/seats/${seat}`), { token }),
  seatBot: (id: string, seat: number, token: string, body: T.BotRequest = {}) =>
    post<T.TableState>(tableUrl(id, `/seats/${seat}/bot`), body, token),

  move: (id: string, token: string, body: T.Move) =>
    request<T.TableState>("POST", tableUrl(id, "/moves"), { body, token, patience: MOVE_PATIENCE }),
  undo: (id: string, token: string, body: T.Undo) =>
    post<T.TableState>(tableUrl(id, "/undo"), body, token),
  hint: (id: string, token: string) => post<T.Hint>(tableUrl(id, "/hint"), undefined, token),

  step: (id: string, step: number, seat: number | null) =>
    get<T.ReplayStep>(tableUrl(id, `/steps/${step}${seat === null ? "" : `?seat=${seat}`}`)),
  attempt: (id: string, body: T.Attempt) => post<T.JudgedAttempt>(tableUrl(id, "/attempt"), body),
  par: (id: string) => get<T.Par>(tableUrl(id, "/par")),
  rematch: (id: string, token: string) =>
    post<T.Rematch>(tableUrl(id, "/rematch"), undefined, token),
  retry: (id: string, from: T.Retry) => post<T.CreatedTable>(tableUrl(id, "/retry"), from),
  challenge: (id: string, guest: T.Guest) =>
    post<T.CreatedTable>(tableUrl(id, "/challenge"), guest),
};
