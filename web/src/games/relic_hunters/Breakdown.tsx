import { counted, listed } from "../../wording";
import { Portrait } from "./art/Portrait";
import { faceOf, tally } from "./cards/Card";
import { RelicStands } from "./table/Seats";
import type { View } from "./types.gen";
import "./reading.css";

/** A seat's relics, and the crew that it took on to find them. */
export function Breakdown({ view, seat }: { view: View; seat: number }) {
  const player = view.players[seat];
  if (!player) return null;
  const joined = player.team.filter((card) => faceOf(view, card).pile !== "starting");
  return (
    <div class="rh-breakdown">
      <p>
        <RelicStands taken={player.relics.length} needed={view.relics_to_win} />{" "}
        {player.relics.length > 0 ? `From the ${listed(player.relics)}.` : "No relic this time."}
      </p>
      <p class="soft">
        After {counted(view.round, "round")}: {counted(player.team.length, "card")} owned,{" "}
        {player.removed.length} removed and {counted(player.coins, "coin")} left.
      </p>
      <ul aria-label="Cards gained">
        {tally(joined).map(({ card, count }) => (
          <li key={card}>
            <Portrait name={faceOf(view, card).name} />
            {faceOf(view, card).name}
            {count > 1 && <b>×{count}</b>}
          </li>
        ))}
      </ul>
    </div>
  );
}
