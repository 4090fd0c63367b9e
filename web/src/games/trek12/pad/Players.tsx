import { Icon, SeatMark } from "../../../ui";
import type { Player } from "../../contract";
import { Thumbnail } from "../sheet/Thumbnail";
import type { Pad, Sheet, View } from "../types.gen";
import { figure } from "../wording";
import "./players.css";

interface PlayersProps {
  view: View;
  seat: number | null;
  players: readonly Player[];
  winners: readonly number[];
  isReplay: boolean;
  sheet: Sheet;
  pads: readonly Pad[];
  /** The seat whose sheet is on the mountain. */
  watched: number;
  watch(seat: number): void;
}

/** Everybody's sheet in small, their score, and who is still thinking. A tap shows the sheet large. */
export function Players({
  view,
  seat,
  players,
  winners,
  isReplay,
  sheet,
  pads,
  watched,
  watch,
}: PlayersProps) {
  const crowd = players.length > 6 ? "many" : players.length > 2 ? "several" : "few";
  return (
    <ul class={`trek-players ${crowd}`} aria-label="Players">
      {view.climbers.map(({ thinking, resigned, stars }, index) => {
        const { name = "", colour = index } = players[index] ?? {};
        const pad = pads[index] as Pad;
        const playing = thinking ? "Thinking" : view.dice ? "Ready" : "Done";
        const status = resigned ? "Resigned" : winners.includes(index) ? "Winner" : playing;
        const showsStatus = !isReplay || status !== playing;
        return (
          <li key={index}>
            <button
              type="button"
              class={`trek-player ${status.toLowerCase()}`}
              style={{ "--seat": `var(--seat-${colour})` }}
              aria-pressed={index === watched}
              onClick={() => watch(index)}
            >
              <span class="trek-player-name">
                <SeatMark colour={colour} size={16} />
                <bdi>{name}</bdi>
                {index === seat && <span class="visually-hidden">(you)</span>}
              </span>
              <Thumbnail sheet={sheet} pad={pad} />
              <span class="trek-player-score">
                {figure(pad.total)}
                <span class="visually-hidden"> points</span>
                {view.mode === "expedition" && (
                  <span class="trek-stars-won">
                    <Icon name="star" size={13} />
                    {stars}
                    <span class="visually-hidden"> stars</span>
                  </span>
                )}
              </span>
              {showsStatus && (
                <span class="trek-status">
                  <Icon name={STATUS_ICONS[status]} size={14} />
                  <span>{status}</span>
                </span>
              )}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

const STATUS_ICONS = {
  Thinking: "clock",
  Ready: "check",
  Done: "check",
  Resigned: "flag",
  Winner: "trophy",
} as const;
