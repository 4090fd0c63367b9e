import { Strokes } from "../art/drawing";
import { POINTER } from "../art/pieces";
import type { Choices, View } from "../types.gen";

/** The boulder to point a player at: the highest, of those that assist would drop if it is on. */
export function invitingBoulder({ boulders }: View, { suggestions }: Choices): number | undefined {
  const loose = suggestions.filter(({ tapped, strike }) => strike.boulder === tapped);
  const candidates = loose.length
    ? loose.map(({ tapped }) => tapped)
    : [...boulders.keys()].filter((boulder) => boulders[boulder]?.place === "rock");
  const rank = (boulder: number) => {
    const [, height = 0, nearness = 0] = boulders[boulder]?.pose ?? [];
    return Math.round(height) * 10 + nearness;
  };
  return candidates.sort((one, other) => rank(other) - rank(one))[0];
}

/** A finger that taps at the origin, for those who cannot read the prompt. It goes in an `<svg>`. */
export function Invitation() {
  return (
    <g class="dino-invitation">
      <circle r="17" />
      <g>
        <Strokes of={POINTER} scale={0.8} turn={-15} />
      </g>
    </g>
  );
}
