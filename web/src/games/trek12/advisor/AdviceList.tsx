import type { Analysis } from "../../../api/types.gen";
import type { Draft } from "../draft";
import { OPERATION_NAMES } from "../wording";

/** The best few moves. A tap previews one on the sheet. */
export function AdviceList({ analysis, draft }: { analysis: Analysis; draft: Draft }) {
  return (
    <ol class="trek-advice">
      {draft.tips.map(({ rank, label, choice }) => (
        <li key={choice.move}>
          <button
            type="button"
            aria-pressed={draft.choice === choice}
            onClick={() => draft.pick(choice)}
          >
            <span class="trek-advice-rank">{rank}</span>
            <span>
              <b>
                {OPERATION_NAMES[choice.operation]} {choice.number}, circle {choice.cell}.
              </b>{" "}
              <span class="trek-reason">
                {analysis.moves.find(({ move }) => move === choice.move)?.reason}
              </span>
            </span>
            <b class="trek-expected">
              <span class="visually-hidden">Expected score </span>
              {label}
            </b>
          </button>
        </li>
      ))}
    </ol>
  );
}
