/** How operations, points and moves are put into words. */
import { listed } from "../../wording";
import type { Choice, Dice } from "./types.gen";

export type Operation = Choice["operation"];

/** In the order of the view's `results` and a pad's `ticks`. */
export const OPERATIONS: readonly Operation[] = ["low", "high", "diff", "sum", "product"];

export const OPERATION_NAMES: Record<Operation, string> = {
  low: "Lower",
  high: "Higher",
  diff: "Difference",
  sum: "Sum",
  product: "Product",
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
  const sign = operation === "low" || operation === "high" ? "or" : OPERATION_SIGNS[operation];
  return operation === "diff" && red > yellow ? `${red} − ${yellow}` : `${yellow} ${sign} ${red}`;
}

/** With a true minus sign. */
export const figure = (points: number) => String(points).replace("-", "−");

export const signed = (points: number) => (points < 0 ? figure(points) : `+${points}`);

/** What a move does: "7 in circle 4, roped to circle 3, in a zone of 2". */
export function outcome({ number, cell, frown, links, zone }: Choice): string {
  if (frown) return `${number} is too high for circle ${cell}: a frown`;
  const parts = [`${number} in circle ${cell}`];
  if (links.length)
    parts.push(`roped to circle${links.length > 1 ? "s" : ""} ${listed(links.map(String))}`);
  if (zone.length) parts.push(`in a zone of ${zone.length}`);
  if (parts.length === 1) parts.push("on its own");
  return parts.join(", ");
}
