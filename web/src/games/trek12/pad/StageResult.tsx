import { Icon, SeatMark } from "../../../ui";
import { counted } from "../../../wording";
import type { Player } from "../../contract";
import type { Ascent, View } from "../types.gen";
import { figure } from "../wording";
import { stakes } from "./Route";
import "./stage.css";

interface StageResultProps {
  view: View;
  ascent: Ascent;
  players: readonly Player[];
  onward(): void;
}

/** How a finished stage of an Expedition went, and the way on to the current one. */
export function StageResult({ view, ascent, players, onward }: StageResultProps) {
  const ranked = ascent.pads
    .map(({ total }, seat) => ({ seat, total, stars: ascent.stars[seat] ?? 0 }))
    .sort((one, other) => other.total - one.total);
  return (
    <div class="trek-stage-result">
      <h3>{ascent.sheet.name} is behind you</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ol tabIndex={0} aria-label={`Results on ${ascent.sheet.name}`}>
        {ranked.map(({ seat, total, stars }) => (
          <li key={seat}>
            <SeatMark colour={players[seat]?.colour ?? seat} size={16} />
            <bdi>{players[seat]?.name}</bdi>
            {!ascent.summits[seat] && <span class="soft">short of the summit</span>}
            {stars > 0 && (
              <span class="trek-stars-won" role="img" aria-label={counted(stars, "star")}>
                {Array.from({ length: stars }, (_, star) => (
                  <Icon key={star} name="star" size={18} />
                ))}
              </span>
            )}
            <b>{figure(total)}</b>
          </li>
        ))}
      </ol>
      <p class="soft">
        On {view.sheet.name}, {stakes(view, view.sheet)}
      </p>
      <button type="button" class="button primary" onClick={onward}>
        On to {view.sheet.name} <Icon name="forward" />
      </button>
    </div>
  );
}
