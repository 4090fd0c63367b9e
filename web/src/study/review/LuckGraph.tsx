import type { Review, SeatReview } from "../../api/types.gen";
import { figure, say } from "../../language";
import { UNIT_NAMES } from "../../table/wording";
import { expected } from "../../wording";
import { Axis, across, CHART, CHART_BOX } from "../Axis";
import { scaleFor } from "../scale";
import { isFault, VERDICTS } from "./VerdictSign";

interface LuckGraphProps {
  review: SeatReview;
  unit: Review["unit"];
  /** The index of the decision in sight. */
  chosen: number | null;
  onChoose(index: number): void;
}

/** The expected result through a game: slopes are luck and rivals, and upright drops are decisions. */
export function LuckGraph({ review, unit, chosen, onChoose }: LuckGraphProps) {
  const { decisions, start, result } = review;
  const values = [result, ...decisions.flatMap(({ before, after }) => [before, after])];
  const isChance = unit === "chance";
  const scale = scaleFor(isChance ? [0, 1] : values, CHART.bottom, CHART.top, isChance ? 0.5 : 1);
  const x = (index: number) => across(index, decisions.length + 1);
  const course = decisions
    .map(
      ({ before, after }, index) =>
        `${x(index)},${scale.at(before)} ${x(index)},${scale.at(after)}`,
    )
    .concat(`${CHART.right},${scale.at(result)}`)
    .join(" ");

  function chooseNearest(event: MouseEvent & { currentTarget: SVGSVGElement }) {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const tapped = ((event.clientX - left) / width) * CHART.width;
    // A finger is wider than a decision, and most likely aims at a marked one.
    const distances = decisions.map(
      (made, index) => Math.abs(x(index) - tapped) - (isFault(made) ? 6 : 0),
    );
    onChoose(distances.indexOf(Math.min(...distances)));
  }

  const ends = { from: expected(start, unit), to: expected(result, unit) };
  const description = isChance
    ? say("Chance of winning went from {from} to {to}.", ends)
    : say("Expected score went from {from} to {to}.", ends);
  return (
    <figure class="chart">
      <figcaption>
        <b>{UNIT_NAMES[unit]}</b>
        <span class="chart-key luck">{review.rivals ? say("Luck, rivals") : say("Luck")}</span>
        <span class="chart-key loss">{say("Decisions")}</span>
      </figcaption>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the list below offers the same choices */}
      <svg viewBox={CHART_BOX} role="img" aria-label={description} onClick={chooseNearest}>
        <Axis scale={scale} label={(tick) => (isChance ? expected(tick, unit) : figure(tick))} />
        <polygon
          class="chart-area"
          points={`${CHART.left},${CHART.bottom} ${course} ${CHART.right},${CHART.bottom}`}
        />
        {chosen !== null && (
          <line class="chart-cursor" x1={x(chosen)} x2={x(chosen)} y2={CHART.height} />
        )}
        <polyline class="chart-line" points={course} />
        {decisions.map(
          ({ step, before, after, loss }, index) =>
            loss > 0 && (
              <line
                key={step}
                class="chart-drop"
                x1={x(index)}
                x2={x(index)}
                y1={scale.at(before)}
                y2={scale.at(after)}
              />
            ),
        )}
        {decisions.map(
          (made, index) =>
            isFault(made) && (
              <g
                key={made.step}
                class={`chart-sign ${made.verdict}`}
                transform={`translate(${x(index)} ${scale.at(made.after) + 6})`}
              >
                <circle r="7.5" />
                <text dy="0.36em">{VERDICTS[made.verdict].sign}</text>
              </g>
            ),
        )}
        <circle class="chart-dot" cx={CHART.right} cy={scale.at(result)} r="4" />
      </svg>
    </figure>
  );
}
