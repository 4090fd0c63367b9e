import { Icon } from "../../../ui";
import { counted } from "../../../wording";
import type { Sheet, View } from "../types.gen";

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
    <ol class="trek-route" aria-label="Stages">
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
              {stars !== undefined && (
                <span class="trek-stars-won">
                  <Icon name="star" size={13} />
                  {stars}
                  <span class="visually-hidden"> stars</span>
                </span>
              )}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

/** What a stage asks and pays. */
export function stakes(view: View, { summit, summit_stars, best_score_stars }: Sheet): string {
  if (view.climbers.length === 1)
    return `${summit} points earn ${counted(summit_stars + best_score_stars, "star")}.`;
  const best = view.best_needs_summit ? "the best score there" : "the best score";
  return `${summit} points earn ${counted(summit_stars, "star")}; ${best} earns ${best_score_stars}.`;
}

export function Stakes({ view, sheet }: { view: View; sheet: Sheet }) {
  return (
    <p class="trek-stakes">
      <Icon name="star" size={13} /> {stakes(view, sheet)}
    </p>
  );
}
