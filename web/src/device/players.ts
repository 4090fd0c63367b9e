/** The players on this device. The server keeps them, and knows the device by its cookie. */
import { useEffect, useReducer } from "preact/hooks";
import { api } from "../api/client";
import { ApiError } from "../api/http";
import type { HeldSeat, Me, Member, Sitter } from "../api/types.gen";
import { recall } from "./storage";

export interface Person {
  name: string;
  /** Null takes whichever is free. */
  colour: number | null;
}

export const NOBODY: Person = { name: "", colour: null };

let latest: Me | undefined;
let asking: Promise<Me> | undefined;
let handingOver: Promise<void> | undefined;
const listeners = new Set<() => void>();

/** Asks afresh, which on a first visit makes a player. Those who ask at once share one answer. */
export function signIn(): Promise<Me> {
  asking ??= api
    .me()
    .then((me) => {
      latest = me;
      for (const listener of listeners) listener();
      return me;
    })
    .finally(() => {
      asking = undefined;
    });
  return asking;
}

/** `signIn`, once the server has all that an earlier release kept in this browser. */
export async function signInWhole(): Promise<Me> {
  const me = await signIn();
  if (["tables", "results", "profile"].every((key) => recall(key, null) === null)) return me;
  handingOver ??= import("./handover").then(({ handOver }) => handOver(me));
  await handingOver.catch((error) => {
    // What the server will not take stays in the browser, and must not keep anybody from playing.
    if (error instanceof ApiError && !error.isPassing) return;
    handingOver = undefined;
    throw error;
  });
  return signIn();
}

/** The last that was heard. */
export function useMe(): Me | undefined {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    listeners.add(redraw);
    redraw();
    return () => void listeners.delete(redraw);
  }, []);
  return latest;
}

export const firstOf = (me: Me) => me.players[0] as Member;

export const personOf = (player?: Member): Person =>
  player ? { name: player.name ?? "", colour: player.colour } : NOBODY;

export const playerCalled = (me: Me | undefined, name: string) =>
  me?.players.find((player) => player.name?.toLowerCase() === name.trim().toLowerCase());

export async function makeFirst(player: string): Promise<void> {
  await api.changePlayer(player, { is_first: true });
  await signIn();
}

/**
 * The player behind a name, who is added if the device has none. `isMain` is for the person who
 * holds the device: without a name they are its first player, where anybody else is a guest.
 */
export async function sitterFor({ name: typed, colour }: Person, isMain: boolean): Promise<Sitter> {
  const me = await signIn();
  const name = typed.trim() || null;
  const isFirst = isMain && !(name && firstOf(me).name);
  const known = playerCalled(me, typed) ?? (isFirst ? firstOf(me) : undefined);
  if (!known && !name) return { colour, player: "guest" };
  const { id } = known ?? (await api.addPlayer({ name, colour }));
  await api.changePlayer(id, { name: known?.name ?? name, colour, is_first: isMain });
  return { name, colour, player: id };
}

/** One at a time, as two of them may have one name. The first holds the device. */
export async function sittersFor(people: readonly Person[]): Promise<Sitter[]> {
  const sitters: Sitter[] = [];
  for (const person of people) sitters.push(await sitterFor(person, sitters.length === 0));
  return sitters;
}

export const ownSeats = async (id: string): Promise<HeldSeat[]> => (await api.ownSeats(id)).seats;

/** A seat that a player here holds. Its token works only beside the cookie. */
export const passFor = (seat: number): HeldSeat => ({ seat, token: `seat:${seat}` });
