import { say, sayCount } from "../../language";
import { listed } from "../../wording";
import { Portrait } from "./art/Portrait";
import { faceOf, tally } from "./cards/Card";
import { RelicStands } from "./table/Seats";
import type { View } from "./types.gen";
import { AMOUNTS, cardsCounted } from "./words";
import "./reading.css";

const TERRAINS = {
  field: say("field"),
  forest: say("forest"),
  river: say("river"),
  mountain: say("mountain"),
  desert: say("desert"),
};

/** A seat's relics, and the crew that it took on to find them. */
export function Breakdown({ view, seat }: { view: View; seat: number }) {
  const player = view.players[seat];
  if (!player) return null;
  const joined = player.team.filter((card) => faceOf(view, card).pile !== "starting");
  const terrains = listed(player.relics.map((terrain) => TERRAINS[terrain]));
  return (
    <div class="rh-breakdown">
      <p>
        <RelicStands taken={player.relics.length} needed={view.relics_to_win} />{" "}
        {terrains ? say("Found in: {terrains}.", { terrains }) : say("No relic this time.")}
      </p>
      <p class="soft">
        {sayCount(
          "After {count} round: {cards} owned, {removed} removed and {coins} left.",
          "After {count} rounds: {cards} owned, {removed} removed and {coins} left.",
          view.round,
          {
            cards: cardsCounted(player.team.length),
            removed: player.removed.length,
            coins: AMOUNTS.coin(player.coins),
          },
        )}
      </p>
      <ul aria-label={say("Cards gained")}>
        {tally(joined).map(({ card, count }) => (
          <li key={card}>
            <Portrait card={card} />
            {faceOf(view, card).name}
            {count > 1 && <b>×{count}</b>}
          </li>
        ))}
      </ul>
    </div>
  );
}
