import type { View } from "./types.gen";

export function ending(view: View, nameOf: (seat: number) => string): string {
  if (view.toppled_by !== null) return `${nameOf(view.toppled_by)} brought the dinosaur down.`;
  return view.ending === "renounced"
    ? "Everybody renounced, one after another."
    : "No boulder is left in the rock.";
}
