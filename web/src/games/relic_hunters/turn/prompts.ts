import { say, sayCount } from "../../../language";
import type { Choices, View } from "../types.gen";
import { AMOUNTS, cardsCounted } from "../words";
import { keepsOne, offersToDig } from "./offers";
import type { Turn } from "./useTurn";

const DOING: Record<View["phase"], (name: string) => string> = {
  act: (name) => say("{name} is exploring.", { name }),
  arrange: (name) => say("{name} is choosing what to keep.", { name }),
  decide: (name) => say("{name} is deciding whether to Return.", { name }),
  rescue: (name) => say("{name} is rescuing Explorers.", { name }),
  shop: (name) => say("{name} is shopping.", { name }),
  over: (name) => say("{name} has finished.", { name }),
};

const ENDINGS: Record<NonNullable<View["ending"]>, string> = {
  relics: say("The relics are found."),
  "no explorers": say("The Explorer deck has run out."),
  "round limit": say("The last round has been played."),
  resignation: say("The hunt was given up."),
};

function acting(choices: Choices): string {
  const { plays, routes, free_steps, removes, rests, goals } = choices;
  if (offersToDig(choices).length > 0) return say("You can dig here.");
  if (routes.length + free_steps.length > 0) return say("Tap a lit tile to walk there.");
  if (rests.length > 0) return say("Tap a discard to put it under your deck.");
  if (removes.length > 0) return say("Tap a discard to take it out of the game.");
  if (plays.some(({ effects, warning }) => effects.recruit > 0 && !warning))
    return say("Play a Recruit card to draw more.");
  return goals.cash_in ? say("Take your coins to finish.") : say("Nothing else is within reach.");
}

function instruction(turn: Turn, choices: Choices): string {
  const { view } = turn;
  const { coins = 0, deck_size = 0 } = view.players[view.seat ?? 0] ?? {};
  const purse = { coins: AMOUNTS.coin(coins) };
  const deck = deck_size
    ? sayCount("Your deck has {count} more.", "Your deck has {count} more.", deck_size)
    : say("Your deck is empty.");
  switch (view.phase) {
    case "arrange":
      if (!view.hand?.length) return say("Draw your next hand.");
      if (keepsOne(turn)) return say("You may keep one card: tap it, or discard all.");
      return choices.must_discard > 0
        ? say("You may keep {cards}: tap {more} more to discard.", {
            cards: cardsCounted(view.keep_limit),
            more: choices.must_discard,
          })
        : say("Tap any cards to discard them. You keep the rest.");
    case "decide":
      if (!view.hand?.length) return say("Your cards have run out. Return to get them back.");
      return `${choices.routes.length > 0 ? say("Walk on, or Return?") : say("Go on with this hand?")} ${deck}`;
    case "rescue":
      return say("Pay to put one back under the Explorer deck. You gain time, not the card.");
    case "shop":
      return choices.buys.length > 0
        ? say("You have {coins}. Tap a card to hire it.", purse)
        : say("You have {coins}: too few to hire more.", purse);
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
  return DOING[view.phase](players[view.mover ?? 0]?.name ?? "");
}

export const needs = (cost: string, have: number) =>
  say("Needs {cost}, you have {have}.", { cost, have });

/** What the mover lacks to walk to a tile, or to dig the one that they stand on. */
export function missingAt({ view, choices }: Turn, id: string): string {
  if (!choices || view.phase !== "act") return "";
  const { means, far, dig_cost } = choices.goals;
  if (view.players[view.mover ?? 0]?.space === id)
    return dig_cost === null ? "" : needs(AMOUNTS.dig(dig_cost), means.dig);
  if (far[id] !== undefined) return needs(AMOUNTS.move(far[id]), means.move);
  const isClosed = view.spaces.some((space) => space.id === id && space.cost === null);
  const isInReach = choices.routes.some(({ space }) => space === id);
  return isClosed || isInReach ? "" : say("Explore a way to it first.");
}
