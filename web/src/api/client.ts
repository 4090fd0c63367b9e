/** The routes of docs/api.md. Each rejects with an `ApiError`. */
import { language } from "../language";
import { request } from "./http";
import type * as T from "./types.gen";

const MOVE_PATIENCE = 20_000;

export const tableUrl = (id: string, rest = "") => `/api/tables/${encodeURIComponent(id)}${rest}`;

const get = <Answer>(path: string, token?: string) => request<Answer>("GET", path, { token });
const post = <Answer>(path: string, body?: object, token?: string) =>
  request<Answer>("POST", path, { body, token });

type Query = Record<string, string | number | boolean | undefined>;

function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return `${path}?${new URLSearchParams(given as string[][])}`;
}

const playerUrl = (id: string, rest = "") => `/api/me/players/${id}${rest}`;
const challengeUrl = (code: string) => `/api/challenges/${encodeURIComponent(code)}`;

export const api = {
  me: () => get<T.Me>("/api/me"),
  addPlayer: (guest: T.Guest) => post<T.Member>("/api/me/players", guest),
  changePlayer: (id: string, body: T.PlayerChange) =>
    request<void>("PATCH", playerUrl(id), { body }),
  deletePlayer: (id: string) => request<void>("DELETE", playerUrl(id)),
  progress: (id: string) => get<T.Progress>(playerUrl(id, "/progress")),
  dataUrl: (id: string) => playerUrl(id, "/data"),
  devices: (id: string) => get<T.SignedIn[]>(playerUrl(id, "/devices")),
  signOut: (id: string, device: string) =>
    request<void>("DELETE", playerUrl(id, `/devices/${device}`)),
  makeLink: (id: string) => post<T.PlayerLink>(playerUrl(id, "/link")),
  followLink: (key: string) => post<void>("/api/me/link", { key }),
  handOver: (kept: T.Handover) => post<T.HandedOver>("/api/me/handover", kept),
  ownTables: (query: Query) => get<T.OwnTables>(withQuery("/api/me/tables", query)),
  ownSeats: (id: string) => get<T.OwnSeats>(`/api/me/tables/${id}`),
  unlist: (id: string) => request<void>("DELETE", `/api/me/tables/${id}`),
  results: (query: Query) => get<T.GameResults>(withQuery("/api/me/results", query)),

  daily: (player?: string) => get<T.DailyBoard>(withQuery("/api/daily", { player, wait: false })),
  climb: () => post<T.CreatedTable>("/api/daily"),
  offer: (id: string) => request<T.ChallengeBoard>("PUT", tableUrl(id, "/challenge")),
  challengeBoard: (code: string) => get<T.ChallengeBoard>(challengeUrl(code)),
  takeChallenge: (code: string) => post<T.CreatedTable>(challengeUrl(code)),

  host: () => get<T.Host>("/api/host"),
  games: () => get<T.GameOffer[]>("/api/games"),
  prepare: (game: string) => post<void>(`/api/games/${encodeURIComponent(game)}/prepare`),
  fit: (game: string, wish: T.Wish) =>
    post<T.Fit>(`/api/games/${encodeURIComponent(game)}/fit`, wish),
  printUrl: (game: string, set: string) =>
    `/api/games/${encodeURIComponent(game)}/sets/${encodeURIComponent(set)}/picture?language=${language}`,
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
    request<T.TableState>("POST", tableUrl(id, "/moves"), {
      body,
      token,
      patience: MOVE_PATIENCE,
      isBrief: true,
    }),
  undo: (id: string, token: string, body: T.Undo) =>
    post<T.TableState>(tableUrl(id, "/undo"), body, token),
  hint: (id: string, token: string) => post<T.Hint>(tableUrl(id, "/hint"), undefined, token),
  say: (id: string, token: string, text: string) =>
    post<void>(tableUrl(id, "/messages"), { text }, token),

  record: (id: string) => get<{ moves: T.PlayedMove[] }>(tableUrl(id, "/record")),
  step: (id: string, step: number, seat: number | null) =>
    get<T.ReplayStep>(tableUrl(id, `/steps/${step}${seat === null ? "" : `?seat=${seat}`}`)),
  attempt: (id: string, body: T.Attempt) => post<T.JudgedAttempt>(tableUrl(id, "/attempt"), body),
  par: (id: string) => get<T.Par>(tableUrl(id, "/par")),
  rematch: (id: string, token: string) =>
    post<T.Rematch>(tableUrl(id, "/rematch"), undefined, token),
  retry: (id: string, from: T.Retry) => post<T.CreatedTable>(tableUrl(id, "/retry"), from),
};
