/** Sorts the server's choices by the thing on the table that one taps to make them. */
import type { Choice, Choices, Effects, Route, View } from "./types.gen";

/** One way to act on a card, a tile or a button. */
export interface Offer {
  text: string;
  moves: readonly string[];
  warning?: string | null;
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

export function offersForCard(choices: Choices | null, card: string): Offer[] {
  if (!choices) return [];
  const { plays, free_digs, free_steps, discards } = choices;
  return [...plays, ...free_digs, ...free_steps, ...discards]
    .filter((choice) => choice.card === card)
    .map(offerOf);
}

export function offersToDig(choices: Choices | null): Offer[] {
  return [...(choices?.dig ? [choices.dig] : []), ...(choices?.free_digs ?? [])].map(offerOf);
}

export function offersForSpace(view: View, choices: Choices | null, space: string): Offer[] {
  if (!choices || view.mover === null) return [];
  if (view.players[view.mover]?.space === space) return offersToDig(choices);
  const walks = choices.routes
    .filter((route) => route.space === space)
    .map((route) => ({ text: `Walk for ${route.cost} Move`, moves: route.moves, route }));
  return [...walks, ...choices.free_steps.filter((step) => step.space === space).map(offerOf)];
}
