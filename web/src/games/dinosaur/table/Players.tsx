import { say, sayCount, sayIn } from "../../../language";
import { SeatMark } from "../../../ui";
import type { Player } from "../../contract";
import { Picture } from "../art/drawing";
import { BONE_BOULDER, HAND, STAR } from "../art/pieces";
import type { SeatView, View } from "../types.gen";

/** The boulders that a player has kept, as pictures to count. */
export function Pile({ boulders }: { boulders: readonly number[] }) {
  return (
    <span class="dino-pile">
      {boulders.map((boulder) => (
        <Picture key={boulder} of={BONE_BOULDER} />
      ))}
    </span>
  );
}

function standing(view: View, seat: number, state: SeatView): string {
  if (view.winners.includes(seat)) return sayIn("digger", "Winner");
  if (state.resigned) return sayIn("digger", "Resigned");
  if (view.turn === seat) return sayIn("digger", "To play");
  if (state.renounced) return sayIn("digger", "Renounced");
  return state.assist ? say("Helping hand") : "";
}

export function Players({ view, players }: { view: View; players: readonly Player[] }) {
  return (
    <ol class="dino-players" aria-label={say("Players")} data-many={view.seats.length > 2}>
      {view.seats.map((state, seat) => (
        <li
          key={seat}
          class="dino-player"
          data-seat={seat}
          aria-current={view.turn === seat}
          data-out={state.renounced || state.resigned}
        >
          <SeatMark colour={players[seat]?.colour ?? seat} size={22} />
          <b class="dino-name">{players[seat]?.name}</b>
          <span class="dino-standing">{standing(view, seat, state)}</span>
          <span class="dino-count" key={state.pile.length}>
            <Picture
              of={view.winners.includes(seat) ? STAR : state.renounced ? HAND : BONE_BOULDER}
            />
            <span class="visually-hidden">
              {sayCount("{count} boulder", "{count} boulders", state.pile.length)}
            </span>
            <b aria-hidden="true">{state.pile.length}</b>
          </span>
          <Pile boulders={state.pile} />
        </li>
      ))}
    </ol>
  );
}
