import { say } from "../../../language";
import { Icon } from "../../../ui";
import type { Sheet, View } from "../types.gen";
import { inPoints, inStars, mountainOf } from "../wording";
import { Stars } from "./Figures";

interface RouteProps {
  view: View;
  /** The stage whose sheet is shown, and whose stars are counted. */
  stage: number;
  seat: number;
  visit(stage: number): void;
}

/** An Expedition's three stages, with the stars earned on those that are done. */
export function Route({ view, stage, seat, visit }: RouteProps) {
  return (
    <ol class="trek-route" aria-label={say("Stages")}>
      {view.route.map((name, index) => {
        const stars = view.ascents[index]?.stars[seat];
        return (
          <li key={name}>
            <button
              type="button"
              class="trek-chip"
              aria-pressed={index === stage}
              aria-current={index === view.stage ? "step" : undefined}
              disabled={index > view.stage}
              onClick={() => visit(index)}
            >
              {name}
              {stars !== undefined && <Stars count={stars} />}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

/** What a stage asks and pays. */
function stakes(view: View, { summit, summit_stars, best_score_stars }: Sheet): string {
  const isAlone = view.climbers.length === 1;
  const slots = {
    points: inPoints(summit ?? 0),
    stars: inStars(summit_stars + (isAlone ? best_score_stars : 0)),
    best: best_score_stars,
  };
  if (isAlone) return say("{points} earn {stars}.", slots);
  return view.best_needs_summit
    ? say("{points} earn {stars}; the best score there earns {best}.", slots)
    : say("{points} earn {stars}; the best score earns {best}.", slots);
}

/** The same for the current stage, with its name. */
export const namedStakes = (view: View) =>
  // Translators: {stakes} is a whole sentence.
  say("On {mountain}: {stakes}", { mountain: mountainOf(view), stakes: stakes(view, view.sheet) });

export function Stakes({ view, sheet }: { view: View; sheet: Sheet }) {
  return (
    <p class="trek-stakes">
      <Icon name="star" size={13} /> {stakes(view, sheet)}
    </p>
  );
}
