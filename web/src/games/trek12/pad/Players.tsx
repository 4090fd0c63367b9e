import { say, sayIn } from "../../../language";
import { Icon, SeatMark } from "../../../ui";
import type { Player } from "../../contract";
import { Thumbnail } from "../sheet/Thumbnail";
import type { Pad, Sheet, View } from "../types.gen";
import { Points, Stars } from "./Figures";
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
    <ul class={`trek-players ${crowd}`} aria-label={say("Players")}>
      {view.climbers.map(({ thinking, resigned, stars }, index) => {
        const { name = "", colour = index } = players[index] ?? {};
        const pad = pads[index] as Pad;
        const playing = thinking ? "thinking" : view.dice ? "ready" : "done";
        const status = resigned ? "resigned" : winners.includes(index) ? "winner" : playing;
        const showsStatus = !isReplay || status !== playing;
        return (
          <li key={index}>
            <button
              type="button"
              class={`trek-player ${status}`}
              style={{ "--seat": `var(--seat-${colour})` }}
              aria-pressed={index === watched}
              onClick={() => watch(index)}
            >
              <span class="trek-player-name">
                <SeatMark colour={colour} size={16} />
                <bdi>{name}</bdi>
                {index === seat && <span class="visually-hidden">{say("(you)")}</span>}
              </span>
              <Thumbnail sheet={sheet} pad={pad} />
              <span class="trek-player-score">
                <Points count={pad.total} />
                {view.mode === "expedition" && <Stars count={stars} />}
              </span>
              {showsStatus && (
                <span class="trek-status">
                  <Icon name={STATUSES[status].icon} size={14} />
                  <span>{STATUSES[status].word}</span>
                </span>
              )}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

const STATUSES = {
  thinking: { icon: "clock", word: sayIn("climber", "Thinking") },
  ready: { icon: "check", word: sayIn("climber", "Ready") },
  done: { icon: "check", word: sayIn("climber", "Done") },
  resigned: { icon: "flag", word: sayIn("climber", "Resigned") },
  winner: { icon: "trophy", word: sayIn("climber", "Winner") },
} as const;
