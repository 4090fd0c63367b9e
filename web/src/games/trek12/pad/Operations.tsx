import { say, sayCount } from "../../../language";
import type { Draft } from "../draft";
import type { Pad, View } from "../types.gen";
import { OPERATION_NAMES, OPERATION_SIGNS, OPERATIONS, working } from "../wording";
import "./operations.css";

interface OperationsProps {
  view: View;
  /** Whose boxes are shown. */
  pad: Pad;
  draft?: Draft;
  /** An operation was picked by keyboard, so the focus should move on. */
  onKeyed(): void;
}

/** The five operations, each with its result and its tick boxes. */
export function Operations({ view, pad, draft, onKeyed }: OperationsProps) {
  return (
    <fieldset class="trek-operations" aria-label={say("Operations")}>
      {OPERATIONS.map((operation, index) => {
        const ticks = pad.ticks[index] ?? 0;
        const left = view.uses - ticks;
        const result = view.results[index]?.number;
        const choices = draft?.choices.filter((choice) => choice.operation === operation) ?? [];
        const picked = draft?.operation === operation;
        const frowns = choices.length > 0 && choices.every(({ frown }) => frown);
        const tip = draft?.tips.find(({ choice }) => choice.operation === operation);
        const words = [
          [OPERATION_NAMES[operation], result].join(" ").trim(),
          frowns && say("too high"),
          sayCount("{left} of {count} box left", "{left} of {count} boxes left", view.uses, {
            left,
          }),
          tip && (tip.isFault ? tip.label : say("hint {rank}", { rank: tip.rank })),
        ];
        return (
          <button
            key={operation}
            type="button"
            class={`trek-operation ${left ? "" : "spent"} ${frowns ? "frowns" : ""}`}
            data-operation={operation}
            aria-label={words.filter(Boolean).join(", ")}
            aria-keyshortcuts={String(index + 1)}
            aria-pressed={picked}
            aria-disabled={!choices.length}
            onClick={({ detail }) => {
              if (!choices.length) return;
              draft?.pickOperation(operation);
              if (detail === 0) onKeyed();
            }}
          >
            <span class="trek-sign" data-sign={OPERATION_SIGNS[operation]} />
            <span class="trek-operation-name">{OPERATION_NAMES[operation]}</span>{" "}
            <span class="trek-working" data-working={view.dice && working(operation, view.dice)} />
            <span class="trek-result">{result}</span>
            <Boxes count={view.uses} ticks={ticks} pencilled={picked} />
            {tip && <span class="trek-rank" data-rank={tip.isFault ? "?" : tip.rank} />}
          </button>
        );
      })}
    </fieldset>
  );
}

function Boxes({ count, ticks, pencilled }: { count: number; ticks: number; pencilled: boolean }) {
  return (
    <svg class="trek-boxes" viewBox={`0 0 ${count * 20} 20`} aria-hidden="true">
      {Array.from({ length: count }, (_, box) => (
        <g key={box} transform={`translate(${box * 20})`}>
          <rect x="2" y="2" width="16" height="16" rx="3.5" />
          {box < ticks && <path class="ticked" d="M5.5 5.5l9 9m0-9l-9 9" />}
          {box === ticks && pencilled && <path d="M5.5 14.5l9-9" />}
        </g>
      ))}
    </svg>
  );
}
