import { say } from "../../language";
import type { View } from "./types.gen";

export function ending(view: View, nameOf: (seat: number) => string, you: number | null): string {
  if (view.toppled_by !== null) {
    if (view.toppled_by === you) return say("You brought the dinosaur down.");
    return say("{name} brought the dinosaur down.", { name: nameOf(view.toppled_by) });
  }
  return view.ending === "renounced"
    ? say("Everybody renounced, one after another.")
    : say("No boulder is left in the rock.");
}
