import { counted } from "../../wording";
import type { View } from "./types.gen";

export function ending(view: View, nameOf: (seat: number) => string): string {
  const [winner] = view.winners;
  if (winner === undefined) return "The Explorer deck ran out, so the expedition is lost.";
  return `${nameOf(winner)} found ${counted(view.relics_to_win, "relic")}, which ends the game.`;
}
