export interface Scale {
  /** Round values that span the data, lowest first. */
  ticks: number[];
  /** Where a value falls, from `bottom` to `top`. */
  at(value: number): number;
}

const MOST_STEPS = 4;

/** A chart's upright axis. `least` is the smallest step between ticks that makes sense. */
export function scaleFor(values: readonly number[], bottom: number, top: number, least = 1): Scale {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const rough = Math.max((high - low) / MOST_STEPS, least);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((factor) => factor * power).find((size) => size >= rough) ?? rough;
  const first = Math.floor(low / step);
  const steps = Math.max(Math.ceil(high / step) - first, 1);
  return {
    ticks: Array.from({ length: steps + 1 }, (_, index) => (first + index) * step),
    at: (value) => bottom + ((value / step - first) / steps) * (top - bottom),
  };
}
