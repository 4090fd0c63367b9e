import type { ComponentChildren } from "preact";
import type { TableState } from "../../api/types.gen";
import { say, sayIn } from "../../language";
import { Icon } from "../../ui/Icon";
import { SeatMark } from "../../ui/SeatMark";
import { levelName } from "../../wording";
import type { LiveTable } from "../live/LiveTable";
import { hintsUsed } from "../wording";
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
  const whereabouts = live.holds(seat)
    ? say("on this device")
    : away
      ? say("away")
      : say("connected");
  const facts = [
    player.bot
      ? say("always ready")
      : player.resigned
        ? sayIn("state of a seat", "resigned")
        : whereabouts,
    seat === state.host && say("host"),
    player.stand_in && say("the {level} bot stands in", { level: levelName(player.stand_in) }),
    player.hints_used > 0 && hintsUsed(player.hints_used),
  ];
  return (
    <li class={player.open ? "player open" : "player"}>
      {player.open ? (
        <Icon name="person" size={28} />
      ) : (
        <SeatMark colour={player.colour} size={28} />
      )}
      <span class="player-words">
        <b>{player.open ? say("Open seat") : player.name}</b>
        {!player.open && (
          <span class="soft">
            {!player.bot && !player.resigned && <i class={away ? "lamp" : "lamp lit"} />}
            {facts.filter(Boolean).join(" · ")}
          </span>
        )}
      </span>
      <div class="button-row row-buttons">{children}</div>
    </li>
  );
}
