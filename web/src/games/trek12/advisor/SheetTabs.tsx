import { Icon, SeatMark } from "../../../ui";
import { counted } from "../../../wording";
import type { Player } from "../../contract";
import type { Pad, View } from "../types.gen";
import { figure } from "../wording";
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
    <ul class="trek-tabs" aria-label="Sheets">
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
              <b>{figure(pads[index]?.total ?? 0)}</b>
              <span class="visually-hidden"> points</span>
              {view.mode === "expedition" && <Stars count={view.climbers[index]?.stars ?? 0} />}
            </span>
            {entered.includes(index) && (
              <span class="trek-tab-entered" role="img" aria-label="entered">
                <Icon name="check" size={12} />
              </span>
            )}
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Stars({ count }: { count: number }) {
  return (
    <span class="trek-stars-won" role="img" aria-label={counted(count, "star")}>
      <Icon name="star" size={13} />
      {count}
    </span>
  );
}
