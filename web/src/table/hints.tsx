import { useMemo, useState } from "preact/hooks";
import { api } from "../api/client";
import { messageOf, type Reason } from "../api/http";
import type { Hint, TableState } from "../api/types.gen";
import { Logo } from "../frame/Logo";
import { Fault } from "../frame/states";
import { say, sayIn } from "../language";
import { Icon } from "../ui/Icon";
import { fullSentence } from "../wording";
import type { LiveTable } from "./live/LiveTable";
import { aimOf, figureOf } from "./wording";
import "./hints.css";

const MOVES_SHOWN = 3;

interface Asked {
  /** The seat and decision that it is about. */
  about: string;
  answer?: Hint;
  error?: Reason;
  isHidden?: boolean;
}

/** The coach's hint for the decision in sight. It goes when that decision does. */
export function useHint(live: LiveTable, { seat, decision, legal_moves }: TableState) {
  const about = `${seat} ${decision}`;
  const [last, setLast] = useState<Asked | null>(null);
  const asked = last?.about === about && legal_moves.length > 0 ? last : null;
  const answer = asked?.isHidden ? undefined : asked?.answer;
  const amend = (changes: Partial<Asked>) =>
    setLast((old) => (old?.about === about ? { ...old, ...changes } : old));

  function ask() {
    // Everybody is told of each request, so the same hint is not fetched twice.
    if (asked && !asked.error) return amend({ isHidden: !asked.isHidden });
    setLast({ about });
    api.hint(live.id, live.tokenOf(seat)).then(
      (hint) => hint.decision === decision && amend({ answer: hint }),
      (error) => amend({ error: messageOf(error) }),
    );
  }

  const marks = useMemo(
    () =>
      answer?.moves.slice(0, MOVES_SHOWN).map((advice) => {
        const figure = figureOf(answer, advice);
        return { ...advice, figure, label: figure || sayIn("mark on the board", "Try") };
      }) ?? [],
    [answer],
  );
  return {
    ask,
    hide: () => amend({ isHidden: true }),
    isAsked: asked !== null && !asked.isHidden,
    error: asked?.error,
    aim: answer && aimOf(answer),
    marks,
  };
}

export function HintPanel({ hint }: { hint: ReturnType<typeof useHint> }) {
  return (
    <section class="dock hints" aria-label={say("Hint")}>
      <div class="dock-head">
        <h2>
          <Icon name="hint" /> {say("Hint")}
        </h2>
        <span class="soft">{hint.aim}</span>
        <button
          type="button"
          class="button quiet small icon-only"
          aria-label={say("Hide the hint")}
          onClick={hint.hide}
        >
          <Icon name="close" />
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="dock-body" tabIndex={0} aria-live="polite">
        <Fault message={hint.error} />
        {!hint.aim && !hint.error && (
          <p class="hints-awaited">
            <Logo size={24} stacking /> {say("The coach is thinking…")}
          </p>
        )}
        {hint.aim && (
          <ol>
            {hint.marks.map(({ move, text, figure, reason }, index) => (
              <li key={move}>
                <span class="hints-value">{figure}</span>
                <span>
                  <b>
                    {index + 1}) {fullSentence(text)}
                  </b>{" "}
                  <span class="soft">{reason}</span>
                </span>
              </li>
            ))}
          </ol>
        )}
      </div>
    </section>
  );
}
