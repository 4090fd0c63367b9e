import type { ComponentChildren } from "preact";
import type { TableState } from "../../api/types.gen";
import { Icon } from "../../ui/Icon";
import { SeatMark } from "../../ui/SeatMark";
import { counted } from "../../wording";
import type { LiveTable } from "../live/LiveTable";
import { isAway } from "./seated";

interface PlayerRowProps {
  live: LiveTable;
  state: TableState;
  seat: number;
  /** What can be done with the seat. */
  children?: ComponentChildren;
}

/** Who is in a seat, and whether they are there. */
export function PlayerRow({ live, state, seat, children }: PlayerRowProps) {
  const player = state.players[seat];
  if (!player) return null;
  const away = isAway(live, state, seat);
  const whereabouts = live.holds(seat) ? "on this device" : away ? "away" : "connected";
  const facts = [
    player.bot ? "always ready" : player.resigned ? "resigned" : whereabouts,
    seat === state.host && "host",
    player.stand_in && `the ${player.stand_in} bot stands in`,
    player.hints_used > 0 && counted(player.hints_used, "hint"),
  ];
  return (
    <li class={player.open ? "player open" : "player"}>
      {player.open ? (
        <Icon name="person" size={28} />
      ) : (
        <SeatMark colour={player.colour} size={28} />
      )}
      <span class="player-words">
        <b>{player.open ? "Open seat" : player.name}</b>
        {!player.open && (
          <span class="soft">
            {!player.bot && !player.resigned && <i class={away ? "lamp" : "lamp lit"} />}
            {facts.filter(Boolean).join(" · ")}
          </span>
        )}
      </span>
      {children}
    </li>
  );
}
