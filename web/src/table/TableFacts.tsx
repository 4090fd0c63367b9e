import type { GameOffer, OptionField, TableState } from "../api/types.gen";
import { say } from "../language";
import { lasting, nameOf } from "../wording";
import { MARKS, whyUnrated } from "./wording";

function inWords(field: OptionField, value: unknown, state: TableState): string {
  const label = (one: unknown) =>
    field.choices.find((choice) => choice.value === one)?.label ?? String(one);
  if (field.kind === "seat") return nameOf(state, value as number);
  if (field.kind === "flag") return value ? say("Yes") : say("No");
  return Array.isArray(value) ? value.map(label).join(", ") : label(value);
}

/** How a table is set up. */
export function TableFacts({ offer, state }: { offer: GameOffer; state: TableState }) {
  const options = offer.options
    .filter((field) => field.kind !== "choice" || field.choices.length > 1)
    .map((field) => ({ field, value: state.options[field.name] ?? field.default }))
    .filter(({ value }) => value !== null)
    .map(({ field, value }) => [field.title, inWords(field, value, state)]);
  const facts = [
    ...options,
    [say("Hints"), state.hints ? say("Allowed") : say("Not allowed")],
    [say("Time for a move"), state.turn_seconds ? lasting(state.turn_seconds) : say("No limit")],
    [say("Rated"), state.unrated.length > 0 ? `${say("No")}. ${whyUnrated(state)}` : say("Yes")],
    ...state.marks.map((mark) => [MARKS[mark].label, MARKS[mark].meaning]),
  ];
  return (
    <dl class="facts">
      {facts
        .filter(([, words]) => words)
        .map(([term, words]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{words}</dd>
          </div>
        ))}
    </dl>
  );
}
