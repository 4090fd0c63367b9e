import { say } from "../../language";
import { Icon } from "../../ui";
import type { Hint } from "../contract";

export interface RankedHint extends Hint {
  isBest: boolean;
}

/** The best hint whose move has one of these verbs, and names this card or space if one is given. */
export function hintFor(
  hints: readonly Hint[],
  verbs: readonly string[],
  subject?: string,
): RankedHint | undefined {
  const hint = hints.find(({ move }) => {
    const [verb = "", ...words] = move.split(" ");
    return verbs.includes(verb) && (subject === undefined || words.includes(subject));
  });
  return hint && { ...hint, isBest: hint === hints[0] };
}

export function hintInWords(hint?: RankedHint): string {
  if (!hint) return "";
  const { label } = hint;
  if (hint.isFault) return say("Played: {label}.", { label });
  return hint.isBest ? say("Best hint: {label}.", { label }) : say("Hint: {label}.", { label });
}

export const lookOf = ({ isFault, isBest }: RankedHint) =>
  isFault ? "faulted" : isBest ? "best" : "";

/** Sits on the corner of the card or button that the coach suggests, or faults. */
export const HintTag = ({ hint }: { hint?: RankedHint }) =>
  hint ? (
    <span class={`rh-hint ${lookOf(hint)}`}>
      <Icon name={hint.isFault ? "warning" : "hint"} size={13} />
      {hint.label}
    </span>
  ) : null;
