import { say } from "../../../language";
import { Icon, SeatMark } from "../../../ui";
import type { Player } from "../../contract";
import { Points, Stars } from "../pad/Figures";
import type { Pad, View } from "../types.gen";
import "../pad/players.css";

interface SheetTabsProps {
  view: View;
  players: readonly Player[];
  pads: readonly Pad[];
  /** The seats whose move for this roll is in. */
  entered: readonly number[];
  /** Whose sheet is on the mountain. */
  seat: number;
  watch(seat: number): void;
}

/** Each player's name and score. A tap puts their sheet on the mountain. */
export function SheetTabs({ view, players, pads, entered, seat, watch }: SheetTabsProps) {
  return (
    <ul class="trek-tabs" aria-label={say("Sheets")}>
      {players.map(({ name, colour }, index) => (
        <li key={index}>
          <button
            type="button"
            class="trek-chip"
            aria-pressed={index === seat}
            onClick={() => watch(index)}
          >
            <bdi>{name}</bdi>
            <span class="trek-tab-score">
              <SeatMark colour={colour} size={14} />
              <b>
                <Points count={pads[index]?.total ?? 0} />
              </b>
              {view.mode === "expedition" && <Stars count={view.climbers[index]?.stars ?? 0} />}
            </span>
            {entered.includes(index) && (
              <span class="trek-tab-entered" role="img" aria-label={say("entered")}>
                <Icon name="check" size={12} />
              </span>
            )}
          </button>
        </li>
      ))}
    </ul>
  );
}
