import { say } from "../../language";
import type { View } from "./types.gen";
import { relicsCounted } from "./words";

export function ending(view: View, nameOf: (seat: number) => string, you: number | null): string {
  const [winner] = view.winners;
  if (winner === undefined) return say("The Explorer deck ran out, so the expedition is lost.");
  const relics = relicsCounted(view.relics_to_win);
  if (winner === you) return say("You found {relics}, which ends the game.", { relics });
  return say("{name} found {relics}, which ends the game.", { name: nameOf(winner), relics });
}
