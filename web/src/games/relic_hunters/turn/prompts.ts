import { counted } from "../../../wording";
import type { Choices, View } from "../types.gen";
import { keepsOne, offersToDig } from "./offers";
import type { Turn } from "./useTurn";

const DOING: Record<View["phase"], string> = {
  act: "is exploring",
  arrange: "is choosing what to keep",
  decide: "is deciding whether to Return",
  rescue: "is rescuing Explorers",
  shop: "is shopping",
  over: "has finished",
};

const ENDINGS: Record<NonNullable<View["ending"]>, string> = {
  relics: "The relics are found.",
  "no explorers": "The Explorer deck has run out.",
  "round limit": "The last round has been played.",
  resignation: "The hunt was given up.",
};

function acting(choices: Choices): string {
  const { plays, routes, free_steps, removes, rests, goals } = choices;
  if (offersToDig(choices).length > 0) return "You can dig here.";
  if (routes.length + free_steps.length > 0) return "Tap a lit tile to walk there.";
  if (rests.length > 0) return "Tap a discard to put it under your deck.";
  if (removes.length > 0) return "Tap a discard to take it out of the game.";
  if (plays.some(({ effects, warning }) => effects.recruit > 0 && !warning))
    return "Play a Recruit card to draw more.";
  return goals.cash_in ? "Take your coins to finish." : "Nothing else is within reach.";
}

function instruction(turn: Turn, choices: Choices): string {
  const { view } = turn;
  const { coins = 0, deck_size = 0 } = view.players[view.seat ?? 0] ?? {};
  const purse = `You have ${counted(coins, "coin")}`;
  const deck = `Your deck ${deck_size ? `has ${deck_size} more` : "is empty"}.`;
  switch (view.phase) {
    case "arrange":
      if (!view.hand?.length) return "Draw your next hand.";
      if (keepsOne(turn)) return "You may keep one card: tap it, or discard all.";
      return choices.must_discard > 0
        ? `You may keep ${counted(view.keep_limit, "card")}: tap ${choices.must_discard} more to discard.`
        : "Tap any cards to discard them. You keep the rest.";
    case "decide":
      if (!view.hand?.length) return "Your cards have run out. Return to get them back.";
      return `${choices.routes.length > 0 ? "Walk on, or Return?" : "Go on with this hand?"} ${deck}`;
    case "rescue":
      return "Pay to put one back under the Explorer deck. You gain time, not the card.";
    case "shop":
      return choices.buys.length > 0
        ? `${purse}. Tap a card to hire it.`
        : `${purse}: too few to hire more.`;
    default:
      return acting(choices);
  }
}

/** One line on what is going on, or on what to do next. */
export function promptOf(turn: Turn): string {
  const { view, choices, question, players } = turn;
  if (question) return question.prompt;
  if (view.ending) return ENDINGS[view.ending];
  if (choices) return instruction(turn, choices);
  return `${players[view.mover ?? 0]?.name} ${DOING[view.phase]}.`;
}

export const needs = (cost: string, have: number) => `Needs ${cost}, you have ${have}.`;

/** What the mover lacks to walk to a tile, or to dig the one that they stand on. */
export function missingAt({ view, choices }: Turn, id: string): string {
  if (!choices || view.phase !== "act") return "";
  const { means, far, dig_cost } = choices.goals;
  if (view.players[view.mover ?? 0]?.space === id)
    return dig_cost === null ? "" : needs(`${dig_cost} Dig`, means.dig);
  if (id in far) return needs(`${far[id]} Move`, means.move);
  const isClosed = view.spaces.some((space) => space.id === id && space.cost === null);
  const isInReach = choices.routes.some(({ space }) => space === id);
  return isClosed || isInReach ? "" : "Explore a way to it first.";
}
