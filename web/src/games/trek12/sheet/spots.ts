/** What each circle means to the player just now. `Guides` draws that, and `Targets` says it. */
import { say, sayCount } from "../../../language";
import { listed, signed } from "../../../wording";
import type { Draft, Tip } from "../draft";
import type { Point } from "../geometry";
import type { Choice, Pad, Sheet } from "../types.gen";
import { outcome } from "../wording";
import { USUAL_LIMIT } from "./marks";

export interface Spot {
  cell: number;
  centre: Point;
  limit: number;
  /** A circle is open before an operation is picked, lit after; a link is another to rope to. */
  state: "idle" | "open" | "lit" | "picked" | "link";
  /** Whether nothing is written or pencilled in it. */
  isBlank: boolean;
  /** The move that a tap would preview, once an operation is picked. */
  offer?: Choice;
  /** The hints for it, best first, that agree with the operation if one is picked. */
  tips: Tip[];
  /** Whether a fault that the coach found speaks of it. */
  isMarked: boolean;
  /** For those who do not see it. */
  label: string;
}

export function spotsOf(
  sheet: Sheet,
  centres: readonly Point[],
  pad: Pad,
  draft: Draft | undefined,
  showsPoints: boolean,
): Spot[] {
  return sheet.cells.map(({ limit }, cell) => {
    const state = draft ? stateOf(draft, cell) : "idle";
    const offer = draft?.operation && (draft.ropingTo(cell) ?? draft.choiceAt(cell));
    const tips = (draft?.tips ?? []).filter(
      ({ choice }) =>
        choice.cell === cell && (!draft?.operation || choice.operation === draft.operation),
    );
    const isEmpty = pad.numbers[cell] === null && !pad.frowns.includes(cell);
    const label = [
      contents(sheet, pad, cell),
      isEmpty && limit < USUAL_LIMIT && say("Dangerous: it takes up to {limit}", { limit }),
      offer && (state === "link" ? say("Rope to this one instead") : outcome(offer)),
      offer &&
        showsPoints &&
        sayCount("{gain} point", "{gain} points", offer.gain, { gain: signed(offer.gain) }),
      ...tips.map((tip) => (tip.isFault ? tip.label : say("Hint {rank}", { rank: tip.rank }))),
    ];
    return {
      cell,
      centre: centres[cell] as Point,
      limit,
      state,
      isBlank: isEmpty && draft?.choice?.cell !== cell,
      offer,
      tips,
      isMarked: draft?.tips[0]?.marks?.includes(String(cell)) ?? false,
      label: label.filter(Boolean).join(". "),
    };
  });
}

function stateOf(draft: Draft, cell: number): Spot["state"] {
  if (draft.cell === cell) return "picked";
  if (draft.ropingTo(cell)) return "link";
  if (!draft.choices.some((choice) => choice.cell === cell)) return "idle";
  return draft.operation ? "lit" : "open";
}

function written({ frowns, numbers }: Pad, cell: number): string {
  if (frowns.includes(cell)) return say("Circle {cell}: a frown", { cell });
  const number = numbers[cell] ?? null;
  return number === null
    ? say("Circle {cell}: empty", { cell })
    : say("Circle {cell}: {number}", { cell, number });
}

function contents({ edges }: Sheet, pad: Pad, cell: number): string {
  const rope = pad.ropes.find(({ cells }) => cells.includes(cell));
  const zone = pad.zones.find(({ cells }) => cells.includes(cell));
  const touching = edges.filter((edge) => edge.includes(cell)).flat();
  return [
    written(pad, cell),
    rope &&
      say("in a rope of {size} up to {number}", { size: rope.cells.length, number: rope.number }),
    zone && say("in a zone of {size}", { size: zone.cells.length }),
    pad.orphans.includes(cell) && say("on its own"),
    say("touches {cells}", {
      cells: listed(touching.filter((other) => other !== cell).map(String)),
    }),
  ]
    .filter(Boolean)
    .join(", ");
}
