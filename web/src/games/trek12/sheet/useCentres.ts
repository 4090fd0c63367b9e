import { useMemo } from "preact/hooks";
import { type Point, placeCircles } from "../geometry";
import type { Sheet } from "../types.gen";

/** Where the circles are drawn. Every view brings a new copy of the sheet, but this stays the same. */
export function useCentres({ cells }: Sheet): Point[] {
  return useMemo(() => placeCircles(cells), [JSON.stringify(cells)]);
}
