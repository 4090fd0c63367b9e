import type { Scale } from "./scale";

/** The box that every chart is drawn in, and the part of it that holds the data. */
export const CHART = { width: 360, height: 170, left: 40, right: 348, top: 14, bottom: 156 };

export const CHART_BOX = `0 0 ${CHART.width} ${CHART.height}`;

/** Where the nth of so many evenly spread points is. */
export const across = (index: number, count: number) =>
  CHART.left + (count > 1 ? index / (count - 1) : 0.5) * (CHART.right - CHART.left);

export function Axis({ scale, label }: { scale: Scale; label(value: number): string }) {
  return (
    <g class="chart-axis">
      {scale.ticks.map((tick) => (
        <g key={tick} transform={`translate(0 ${scale.at(tick)})`}>
          <line x1={CHART.left - 4} x2={CHART.width} />
          <text x={CHART.left - 8} dy="0.35em">
            {label(tick)}
          </text>
        </g>
      ))}
    </g>
  );
}
