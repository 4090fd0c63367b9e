/** How operations, points and moves are put into words. */
import { say, sayCount, sayIn } from "../../language";
import { listed } from "../../wording";
import type { Choice, Dice, View } from "./types.gen";

export type Operation = Choice["operation"];

/** In the order of the view's `results` and a pad's `ticks`. */
export const OPERATIONS: readonly Operation[] = ["low", "high", "diff", "sum", "product"];

export const OPERATION_NAMES: Record<Operation, string> = {
  low: sayIn("operation", "Lower"),
  high: sayIn("operation", "Higher"),
  diff: sayIn("operation", "Difference"),
  sum: sayIn("operation", "Sum"),
  product: sayIn("operation", "Product"),
};

export const OPERATION_SIGNS: Record<Operation, string> = {
  low: "↓",
  high: "↑",
  diff: "−",
  sum: "+",
  product: "×",
};

/** The dice with the operation between them: "5 − 2". */
export function working(operation: Operation, { yellow, red }: Dice): string {
  if (operation === "low" || operation === "high") return say("{yellow} or {red}", { yellow, red });
  const [first, second] = operation === "diff" && red > yellow ? [red, yellow] : [yellow, red];
  return `${first} ${OPERATION_SIGNS[operation]} ${second}`;
}

export const inPoints = (count: number) => sayCount("{count} point", "{count} points", count);
export const inStars = (count: number) => sayCount("{count} star", "{count} stars", count);
export const inCircles = (count: number) => sayCount("{count} circle", "{count} circles", count);
export const inFrowns = (count: number) => sayCount("{count} frown", "{count} frowns", count);

export const diceInWords = (yellow: number, red: number) =>
  say("yellow {yellow}, red {red}", { yellow, red });

/** A mountain's name for the reader. The sheet's own is the same in every language. */
export const mountainOf = (view: View, stage = view.stage) => view.route[stage] ?? "";

/** What a move does: "7 in circle 4, roped to circle 3, in a zone of 2". */
export function outcome({ number, cell, frown, links, zone }: Choice): string {
  const slots = { number, cell, links: listed(links.map(String)), zone: zone.length };
  if (frown) return say("{number} is too high for circle {cell}: a frown", slots);
  if (!links.length) {
    return zone.length
      ? say("{number} in circle {cell}, in a zone of {zone}", slots)
      : say("{number} in circle {cell}, on its own", slots);
  }
  return zone.length
    ? sayCount(
        "{number} in circle {cell}, roped to circle {links}, in a zone of {zone}",
        "{number} in circle {cell}, roped to circles {links}, in a zone of {zone}",
        links.length,
        slots,
      )
    : sayCount(
        "{number} in circle {cell}, roped to circle {links}",
        "{number} in circle {cell}, roped to circles {links}",
        links.length,
        slots,
      );
}
