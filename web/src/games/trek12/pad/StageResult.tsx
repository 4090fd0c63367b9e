import { figure, say } from "../../../language";
import { Icon, SeatMark } from "../../../ui";
import type { Player } from "../../contract";
import type { Ascent, View } from "../types.gen";
import { inStars, mountainOf } from "../wording";
import { namedStakes } from "./Route";
import "./stage.css";

interface StageResultProps {
  view: View;
  /** One that is finished. */
  stage: number;
  players: readonly Player[];
  onward(): void;
}

/** How a finished stage of an Expedition went, and the way on to the current one. */
export function StageResult({ view, stage, players, onward }: StageResultProps) {
  const ascent = view.ascents[stage] as Ascent;
  const mountain = mountainOf(view, stage);
  const ranked = ascent.pads
    .map(({ total }, seat) => ({ seat, total, stars: ascent.stars[seat] ?? 0 }))
    .sort((one, other) => other.total - one.total);
  return (
    <div class="trek-stage-result">
      <h3>{say("{mountain} is behind you", { mountain })}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ol tabIndex={0} aria-label={say("Results on {mountain}", { mountain })}>
        {ranked.map(({ seat, total, stars }) => (
          <li key={seat}>
            <SeatMark colour={players[seat]?.colour ?? seat} size={16} />
            <bdi>{players[seat]?.name}</bdi>
            {!ascent.summits[seat] && <span class="soft">{say("short of the summit")}</span>}
            {stars > 0 && (
              <span class="trek-stars-won" role="img" aria-label={inStars(stars)}>
                {Array.from({ length: stars }, (_, star) => (
                  <Icon key={star} name="star" size={18} />
                ))}
              </span>
            )}
            <b>{figure(total)}</b>
          </li>
        ))}
      </ol>
      <p class="soft">{namedStakes(view)}</p>
      <button type="button" class="button primary" onClick={onward}>
        {say("On to {mountain}", { mountain: mountainOf(view) })} <Icon name="forward" />
      </button>
    </div>
  );
}
