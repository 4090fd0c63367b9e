import { boxAround, RADIUS, viewBoxOf } from "../geometry";
import type { Pad, Sheet } from "../types.gen";
import { Circles } from "./Circles";
import { useCentres } from "./useCentres";

/** A pad in small, without its mountain. Decorative: put the score beside it. */
export function Thumbnail({ sheet, pad }: { sheet: Sheet; pad: Pad }) {
  const centres = useCentres(sheet);
  const frame = viewBoxOf(boxAround(centres, RADIUS + 20));
  return (
    <svg class="trek-thumbnail" viewBox={frame} aria-hidden="true">
      <Circles sheet={sheet} centres={centres} pad={pad} />
    </svg>
  );
}
