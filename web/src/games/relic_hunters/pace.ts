import type { Event } from "./types.gen";

/** Milliseconds to take in what a rival did: a beat for routine, longer for news. */
const WATCHING: Record<Event["kind"], number> = {
  played: 550,
  walked: 450,
  flipped: 750,
  dug: 800,
  relic: 1700,
  drew: 150,
  removed: 700,
  rested: 600,
  discarded: 250,
  bought: 900,
  rescued: 700,
  stopped: 0,
  stayed: 300,
  returned: 800,
  burnt: 700,
  "turned-up": 700,
  refilled: 300,
  shuffled: 250,
  turn: 0,
  resigned: 900,
  ended: 400,
};

/** One's own moves wait only for the pawn to hop, a relic to be admired and a burn to be seen. */
const PLAYING: Partial<typeof WATCHING> = { walked: 180, relic: 1500, burnt: 1200, ended: 400 };

export const duration = (events: readonly Event[], ownMove: boolean) =>
  events.reduce((sum, { kind }) => sum + ((ownMove ? PLAYING : WATCHING)[kind] ?? 0), 0);
