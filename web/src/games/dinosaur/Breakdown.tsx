import { say } from "../../language";
import { Pile } from "./table/Players";
import type { View } from "./types.gen";

export function Breakdown({ view, seat }: { view: View; seat: number }) {
  const pile = view.seats[seat]?.pile ?? [];
  return (
    <div class="dino-breakdown">
      <Pile boulders={pile} />
      <p class="soft">
        {pile.length === 0 && say("No bones this time.")}{" "}
        {view.toppled_by === seat &&
          view.mode === "expert" &&
          say("Toppled the dinosaur, and so loses.")}
      </p>
    </div>
  );
}
