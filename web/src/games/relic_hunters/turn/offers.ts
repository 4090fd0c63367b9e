/** Sorts the server's choices and goals by the thing on the table that one taps for them. */
import { say } from "../../../language";
import type { Choice, Choices, Effects, Route, View } from "../types.gen";
import { AMOUNTS } from "../words";
import type { Turn } from "./useTurn";

/** One way to act on a card, a tile or a button. */
export interface Offer {
  text: string;
  moves: readonly string[];
  /** Each of these follows if by then it is the only legal move. */
  skips?: readonly string[];
  /** The cards that it plays from the hand. */
  cards?: readonly string[];
  /** Asked before it is played. */
  warning?: string | null;
  /** What it leaves unused of the turn. Said after it is played, while Undo is still there. */
  unused?: string | null;
  /** What it gives, where symbols say that better than its text. */
  effects?: Effects;
  /** The tile that it leads to or digs. */
  space?: string;
  route?: Route;
}

export const offerOf = (choice: Choice & Pick<Offer, "effects" | "space">): Offer => ({
  ...choice,
  moves: [choice.move],
});

/** The steps in camp, which hold no choice for a player who can afford nothing. */
export const CAMP_STEPS = ["burn", "done"];

/** Discards these cards, and draws. */
export function offerToDiscard({ discards }: Choices, cards: readonly string[]): Offer {
  const moves = cards.flatMap((id) => discards.find(({ card }) => card === id)?.move ?? []);
  return { text: say("Discard all"), moves: [...moves, "draw"] };
}

/**
 * Where a single card may be kept, that is the one to tap, and not all the others. But hints name
 * cards to discard, so a player who goes by them discards one at a time.
 */
export const keepsOne = ({ view, hints, events }: Turn) =>
  view.phase === "arrange" &&
  view.keep_limit === 1 &&
  hints.length === 0 &&
  !events.some(({ kind }) => kind === "discarded");

export function offersForCard(turn: Turn, card: string): Offer[] {
  const { view, choices } = turn;
  if (!choices || !view.hand) return [];
  if (keepsOne(turn))
    return [offerToDiscard(choices, view.hand.toSpliced(view.hand.indexOf(card), 1))];
  const { plays, free_digs, free_steps, discards } = choices;
  return [...plays, ...free_digs, ...free_steps, ...discards]
    .filter((choice) => choice.card === card)
    .map(offerOf);
}

export function offersToDig(choices: Choices | null): Offer[] {
  if (!choices) return [];
  const { goals, free_digs } = choices;
  return [...(goals.dig ? [goals.dig] : []), ...free_digs.map(offerOf)];
}

export function offersForSpace(view: View, choices: Choices | null, space: string): Offer[] {
  if (!choices || view.mover === null) return [];
  if (view.players[view.mover]?.space === space) return offersToDig(choices);
  const walks = choices.routes
    .filter((route) => route.space === space)
    .map((route) => ({
      ...route,
      text: say("Walk for {cost}", { cost: AMOUNTS.move(route.cost) }),
      route,
    }));
  return [...walks, ...choices.free_steps.filter((step) => step.space === space).map(offerOf)];
}

/** A card on sale or, during a rescue, one that is turned up. */
export function offerForStall(choices: Choices | null, card: string): Offer | undefined {
  const isIt = (each: { card: string }) => each.card === card;
  const [rescue, buy] = [choices?.rescues.find(isIt), choices?.buys.find(isIt)];
  if (rescue) return { ...offerOf(rescue), skips: ["burn"] };
  return buy ? offerOf(buy) : choices?.goals.hires.find(isIt);
}

export const isInCamp = ({ phase }: View) => phase === "rescue" || phase === "shop";
