import { counted, listed } from "../../../wording";
import type { Draft } from "../draft";
import { nextInDirection, type Point, RADIUS } from "../geometry";
import type { Pad, Sheet } from "../types.gen";
import { OPERATION_SIGNS, outcome, signed } from "../wording";
import { at, Frown, stretch, USUAL_LIMIT } from "./marks";
import "./targets.css";

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface TargetsProps {
  sheet: Sheet;
  centres: readonly Point[];
  pad: Pad;
  /** Absent on a sheet that is only there to be looked at. */
  draft?: Draft;
  showsPoints: boolean;
  /** A circle was picked by keyboard, so the focus should move on. */
  onKeyed(cell: number): void;
}

/** Each circle as a button: lit where one may write, with what that would bring. */
export function Targets({ sheet, centres, pad, draft, showsPoints, onKeyed }: TargetsProps) {
  const cells = centres.map((_, cell) => cell);
  const isOpen = (cell: number) => draft?.choices.some((choice) => choice.cell === cell) ?? false;
  const canTap = (cell: number) => isOpen(cell) || draft?.ropingTo(cell) !== undefined;
  const tap = (cell: number) => {
    const roping = draft?.ropingTo(cell);
    if (roping) draft?.pick(roping);
    else if (isOpen(cell)) draft?.pickCell(cell);
  };
  const onKeyDown = (event: KeyboardEvent, cell: number) => {
    const direction = ARROWS[event.key];
    if (direction) {
      const next = nextInDirection(centres, cell, direction, cells);
      const all = (event.currentTarget as Element).parentElement;
      all?.querySelector<SVGElement>(`[data-cell="${next}"]`)?.focus();
    } else if (event.key !== "Enter" && event.key !== " ") return;
    else if (canTap(cell)) {
      tap(cell);
      onKeyed(cell);
    }
    event.preventDefault();
  };
  const chosen = draft?.choice;
  const entrance = cells.some(canTap) ? undefined : 0;

  return (
    <g>
      {cells.map((cell) => {
        const { limit = USUAL_LIMIT } = sheet.cells[cell] ?? {};
        const centre = centres[cell] as Point;
        const picked = draft?.cell === cell;
        const offer = draft?.operation ? draft.choiceAt(cell) : undefined;
        const roping = draft?.ropingTo(cell);
        const blank =
          pad.numbers[cell] === null && !pad.frowns.includes(cell) && !(picked && offer);
        const state = picked
          ? "picked"
          : roping
            ? "link"
            : offer
              ? "lit"
              : isOpen(cell)
                ? "open"
                : "";
        const tip = draft && tipAt(draft, cell);
        const words = [contents(sheet, pad, cell)];
        if (offer) words.push(`Write ${outcome(offer)}`);
        if (offer && showsPoints) words.push(`${signed(offer.gain)} points`);
        if (roping) words.push("Rope to this one instead");
        if (tip) words.push(`Hint ${tip.rank}`);
        const shown = offer ?? tip?.choice;
        const gain = (offer ?? roping)?.gain;
        return (
          // biome-ignore lint/a11y/useSemanticElements: SVG has no button
          <g
            key={cell}
            class={`trek-target ${state} ${chosen && state === "lit" ? "decided" : ""} ${tip?.rank === 1 ? "hinted" : ""}`}
            data-cell={cell}
            transform={at(centre)}
            role="button"
            tabindex={canTap(cell) || cell === entrance ? 0 : -1}
            aria-label={words.join(". ")}
            aria-disabled={!canTap(cell)}
            aria-pressed={isOpen(cell) ? picked : undefined}
            onClick={() => tap(cell)}
            onKeyDown={(event) => onKeyDown(event, cell)}
          >
            {roping && chosen && (
              <path
                class="trek-other-rope"
                transform={at({ x: -centre.x, y: -centre.y })}
                d={stretch(centre, centres[chosen.cell] as Point)}
              />
            )}
            <circle class="trek-halo" r={RADIUS} />
            <circle class="trek-focus" r={RADIUS + 5} />
            {blank && (
              <g class="trek-blank">
                <text class="index" y="-23">
                  {cell}
                </text>
                {shown?.frown && <Frown />}
                {shown && !shown.frown && (
                  <text class="ghost" dy="0.42em">
                    {shown.number}
                  </text>
                )}
                {!shown && limit < USUAL_LIMIT && (
                  <text class="limit" dy="0.45em">
                    max {limit}
                  </text>
                )}
              </g>
            )}
            {showsPoints && gain !== undefined && !tip && (
              <Tag kind={gain > 0 ? "gain" : "loss"} text={signed(gain)} />
            )}
          </g>
        );
      })}
      {draft && <Tips draft={draft} centres={centres} />}
    </g>
  );
}

/** The best hint for a circle that agrees with the operation, if one is picked. */
const tipAt = ({ tips, operation }: Draft, cell: number) =>
  tips.find(({ choice }) => choice.cell === cell && (!operation || choice.operation === operation));

/** Drawn last, so that no neighbour covers them. */
function Tips({ draft, centres }: { draft: Draft; centres: readonly Point[] }) {
  const shown = draft.tips.filter((tip) => tipAt(draft, tip.choice.cell) === tip);
  return shown.toReversed().map(({ rank, label, choice }) => (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a group without tabindex takes no focus
    <g key={rank} class="trek-tip" transform={at(centres[choice.cell] as Point)} aria-hidden="true">
      <circle class={rank === 1 ? "ring best" : "ring"} r={RADIUS + 2} />
      <Tag kind="hint" text={`${OPERATION_SIGNS[choice.operation]} ${label}`} />
      <circle class="rank" cx="-33" cy="-33" r="16" />
      <text x="-33" y="-33" dy="0.35em">
        {rank}
      </text>
    </g>
  ));
}

function Tag({ kind, text }: { kind: string; text: string }) {
  const width = 18 + text.length * (text.length > 3 ? 11 : 13);
  return (
    <g class={`trek-tag ${kind}`} transform="translate(0 37)">
      <rect x={-width / 2} y="-13" width={width} height="26" rx="13" />
      <text dy="0.35em">{text}</text>
    </g>
  );
}

/** A circle in words, for those who do not see it. */
function contents(sheet: Sheet, pad: Pad, cell: number): string {
  const number = pad.numbers[cell];
  const limit = sheet.cells[cell]?.limit ?? USUAL_LIMIT;
  const rope = pad.ropes.find(({ cells }) => cells.includes(cell));
  const zone = pad.zones.find(({ cells }) => cells.includes(cell));
  const touching = sheet.edges.filter((edge) => edge.includes(cell)).flat();
  return [
    `Circle ${cell}: ${pad.frowns.includes(cell) ? "a frown" : (number ?? "empty")}`,
    number === null && limit < USUAL_LIMIT && `dangerous, takes up to ${limit}`,
    rope && `in a rope of ${counted(rope.cells.length, "circle")} up to ${rope.number}`,
    zone && `in a zone of ${zone.cells.length}`,
    pad.orphans.includes(cell) && "on its own",
    `touches ${listed(touching.filter((other) => other !== cell).map(String))}`,
  ]
    .filter(Boolean)
    .join(", ");
}
