import type { Decision } from "../api/types.gen";

/** The signs are those of chess notation, so that colour is never the only cue. */
export const VERDICTS: Record<Decision["verdict"], { name: string; sign: string }> = {
  best: { name: "Best move", sign: "!" },
  good: { name: "Good move", sign: "=" },
  inaccuracy: { name: "Inaccuracy", sign: "?!" },
  mistake: { name: "Mistake", sign: "?" },
  blunder: { name: "Blunder", sign: "??" },
};

export const isFault = ({ verdict }: Decision) => verdict !== "best" && verdict !== "good";

export function VerdictSign({ verdict }: { verdict: Decision["verdict"] }) {
  return (
    <span class={`verdict ${verdict}`} aria-hidden="true">
      {VERDICTS[verdict].sign}
    </span>
  );
}
