/** A table as the set-up form holds it, and the request that it becomes. */

import type {
  Choice,
  GameOffer,
  NewTable,
  OptionField,
  Rating,
  Sitter,
  Wish,
} from "../api/types.gen";
import { NOBODY, type Person } from "../device/players";
import { recall, remember } from "../device/storage";
import { say } from "../language";
import { lasting } from "../wording";

export const HUMAN = "human";
/** Stands for a seat chosen by lot, in an option that names a seat. */
export const BY_LOT = -1;
const GAMES_TO_SUGGEST = 3;

export interface DraftSeat extends Person {
  where: "here" | "elsewhere" | "bot";
  bot?: string;
  /** This seat's values of per-seat options. */
  options: Record<string, unknown>;
}

export interface Draft {
  /** The first is always the person at this device. */
  seats: DraftSeat[];
  options: Record<string, unknown>;
  hints: boolean;
  turnSeconds: number | null;
}

export const TIMERS = [
  { value: null, label: say("No limit") },
  ...[30, 60, 180, 600, 3600, 86_400, 259_200].map((value) => ({ value, label: lasting(value) })),
];

const keyOf = (offer: GameOffer) => `setup.${offer.name}`;

export const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

const lastDraft = (offer: GameOffer) => recall<Partial<Draft>>(keyOf(offer), {});

export const keepDraft = (offer: GameOffer, draft: Draft) => remember(keyOf(offer), draft);

/** Of the levels that think, the one nearest to a rating that rests on a few games. */
export function fittingBot({ bots, bot_ratings }: GameOffer, rating?: Rating): string | undefined {
  if (!rating || rating.games < GAMES_TO_SUGGEST) return undefined;
  const gap = (bot: string) => Math.abs((bot_ratings[bot] as number) - rating.rating);
  const rated = bots.slice(1).filter((bot) => bot in bot_ratings);
  return rated.sort((one, other) => gap(one) - gap(other))[0];
}

/** The level last set up, or else the one that fits, or else the gentlest that thinks. */
export function usualBot(offer: GameOffer, rating?: Rating): string {
  const last = lastDraft(offer).seats?.find(({ bot }) => bot && offer.bots.includes(bot));
  return last?.bot ?? fittingBot(offer, rating) ?? offer.bots[1] ?? (offer.bots[0] as string);
}

export const botSeat = (offer: GameOffer): DraftSeat => ({
  ...NOBODY,
  where: "bot",
  bot: usualBot(offer),
  options: {},
});

/** The last set-up of this game, less whatever the server no longer offers. */
export function firstDraft(offer: GameOffer, me: Person): Draft {
  const last = lastDraft(offer);
  const seats = (last.seats ?? [])
    .filter(({ where, bot }) => where !== "bot" || offer.bots.includes(bot as string))
    .slice(0, offer.max_players);
  const least = last.seats ? offer.min_players : Math.max(offer.default_players, 2);
  seats[0] = { options: {}, ...seats[0], ...me, where: "here" };
  while (seats.length < Math.min(least, offer.max_players)) seats.push(botSeat(offer));
  return {
    seats,
    options: last.options ?? {},
    hints: last.hints ?? true,
    turnSeconds: last.turnSeconds ?? null,
  };
}

const offers = (field: OptionField, value: unknown) =>
  field.choices.some((choice) => same(choice.value, value));

/** A faulty set stays chosen, so that no other is played in its place. */
const faultySet = (field: OptionField, value: unknown) =>
  field.faulty.find((set) => set.value === value);

function defaultFor(field: OptionField, seat: number): unknown {
  const given = Array.isArray(field.default) ? field.default[seat] : field.default;
  return offers(field, given) ? given : field.choices[0]?.value;
}

/** One seat's value of a per-seat option. */
export function seatValue(draft: Draft, field: OptionField, seat: number): unknown {
  const value = draft.seats[seat]?.options[field.name];
  return offers(field, value) ? value : defaultFor(field, seat);
}

/** An option's value as the form shows it: the default, if the chosen one no longer fits. */
export function shownValue(draft: Draft, field: OptionField): unknown {
  const value = draft.options[field.name] ?? field.default;
  if (field.kind === "choice" && !offers(field, value) && !faultySet(field, value))
    return field.default;
  if (field.kind === "seat" && (value as number) >= draft.seats.length) return field.default;
  return value;
}

function sentValue(draft: Draft, field: OptionField): unknown {
  if (field.kind === "per-seat") return draft.seats.map((_, seat) => seatValue(draft, field, seat));
  const value = shownValue(draft, field);
  const isLot = field.kind === "seat" && value === BY_LOT;
  return isLot ? Math.floor(Math.random() * draft.seats.length) : value;
}

/** What the server is asked to fit together: the seats, and the options that have choices. */
export const wishOf = (offer: GameOffer, draft: Draft): Wish => ({
  players: draft.seats.length,
  options: Object.fromEntries(
    offer.options
      .filter(({ kind }) => kind === "choice")
      .map((field) => [field.name, shownValue(draft, field)]),
  ),
});

/** The components last played with, unless they are the usual ones or no longer on offer. */
export function usualComponents(offer: GameOffer): { option: string; choice: Choice } | undefined {
  const field = offer.options.find(({ name }) => name === offer.component_option);
  if (!field) return undefined;
  const last = lastDraft(offer).options?.[field.name];
  const choice = [...field.choices, ...field.faulty].find(
    ({ value }) => value === last && value !== field.default,
  );
  return choice && { option: field.name, choice };
}

/** `sitters` are the people at this device, in the order of their seats. */
export function requestFor(offer: GameOffer, draft: Draft, sitters: Sitter[]): NewTable {
  const changed = offer.options
    .map((field) => ({ field, value: sentValue(draft, field) }))
    .filter(({ field, value }) => !same(value, field.default));
  const [host, ...companions] = sitters.slice(
    0,
    sitters.length - latecomers(draft, sitters).length,
  );
  return {
    ...host,
    game: offer.name,
    seats: draft.seats.map(({ where, bot }) => (where === "bot" ? (bot as string) : HUMAN)),
    companions,
    options: Object.fromEntries(changed.map(({ field, value }) => [field.name, value])),
    hints: draft.hints && offer.has_coach,
    turn_seconds: draft.turnSeconds,
  };
}

function firstRemote({ seats }: Draft): number {
  const found = seats.findIndex(({ where }) => where === "elsewhere");
  return found < 0 ? seats.length : found;
}

/** People at this device who sit beyond an open seat. The request cannot seat them: they join. */
export const latecomers = (draft: Draft, sitters: Sitter[]) =>
  draft.seats
    .flatMap(({ where }, seat) => (where === "here" ? [seat] : []))
    .map((seat, index) => ({ ...sitters[index], seat }))
    .filter(({ seat }) => seat > firstRemote(draft));
