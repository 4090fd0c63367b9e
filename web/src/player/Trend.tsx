import { figure, say } from "../language";
import { Axis, across, CHART, CHART_BOX } from "../study/Axis";
import { scaleFor } from "../study/scale";

const MOST_DOTTED = 30;

interface TrendProps {
  title: string;
  values: readonly number[];
  /** A second line, in steps: the best so far. */
  bests?: readonly number[];
  words?(value: number): string;
}

/** A figure game by game, once there are two. */
export function Trend({ title, values, bests, words = figure }: TrendProps) {
  if (values.length < 2) return null;
  const scale = scaleFor([...values, ...(bests ?? [])], CHART.bottom, CHART.top);

  const x = (index: number) => across(index, values.length);
  const points = values.map((value, index) => [x(index), scale.at(value)]);
  const steps = bests?.map(
    (best, at) => `${at ? "H" : "M"}${x(at)} ${at ? "V" : ""}${scale.at(best)}`,
  );
  return (
    <figure class="chart">
      <figcaption>
        <b>{title}</b>
        {bests && <span class="chart-key best">{say("Best so far")}</span>}
      </figcaption>
      <svg
        viewBox={CHART_BOX}
        role="img"
        aria-label={say("Oldest first: {values}", {
          values: values.map((value) => words(Math.round(value))).join(", "),
        })}
      >
        <Axis scale={scale} label={words} />
        <polygon
          class="chart-area"
          points={[[CHART.left, CHART.bottom], ...points, [CHART.right, CHART.bottom]].join(" ")}
        />
        {steps && <path class="chart-best" d={steps.join("")} />}
        <polyline class="chart-line" points={points.join(" ")} />
        {(values.length > MOST_DOTTED ? points.slice(-1) : points).map(([cx, cy]) => (
          <circle key={cx} class="chart-dot" cx={cx} cy={cy} r="3.5" />
        ))}
      </svg>
    </figure>
  );
}
