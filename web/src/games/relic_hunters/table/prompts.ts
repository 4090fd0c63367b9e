import { counted } from "../../../wording";
import type { Choices, View } from "../types.gen";
import type { Turn } from "../useTurn";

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

function acting({ plays, routes, free_steps, dig, free_digs, removes, rests }: Choices): string {
  if (dig || free_digs.length > 0) return "You can dig here.";
  if (routes.length + free_steps.length > 0) {
    return plays.length > 0
      ? "Play cards, or tap a lit tile to walk there."
      : "Tap a lit tile to walk there.";
  }
  if (plays.length > 0) return "Play cards, or end your turn to keep them.";
  return removes.length + rests.length > 0
    ? "Spend your points on your discards."
    : "Nothing is left to do: end your turn.";
}

function instruction(view: View, choices: Choices): string {
  const { coins = 0, deck_size = 0 } = view.players[view.seat ?? 0] ?? {};
  const purse = `You have ${counted(coins, "coin")}`;
  switch (view.phase) {
    case "arrange":
      return choices.must_discard > 0
        ? `You may keep ${counted(view.keep_limit, "card")}: tap ${choices.must_discard} more to discard.`
        : "Tap any cards to discard them. You keep the rest.";
    case "decide":
      return view.hand?.length
        ? `Go on with this hand? Your deck ${deck_size ? `has ${deck_size} more` : "is empty"}.`
        : "Your cards have run out. Return to get them back.";
    case "rescue":
      return `${purse}. Tap a card to pay for its rescue.`;
    case "shop":
      return choices.buys.length > 0
        ? `${purse}. Tap a card to buy it.`
        : `${purse}: too few to buy more.`;
    default:
      return acting(choices);
  }
}

/** One line on what is going on, or on what to do next. */
export function promptOf({ view, choices, question, players }: Turn): string {
  if (question) return question.prompt;
  if (view.ending) return ENDINGS[view.ending];
  if (choices) return instruction(view, choices);
  return `${players[view.mover ?? 0]?.name} ${DOING[view.phase]}.`;
}
