import type { Advice, Analysis } from "../../../api/types.gen";
import { say } from "../../../language";
import { aimOf, figureOf } from "../../../table/wording";
import type { Draft } from "../draft";
import { OPERATION_NAMES } from "../wording";

interface AdviceListProps {
  analysis: Analysis;
  draft: Draft;
  /** Whom it is for, where several play. */
  name?: string;
  /** Something to know before choosing. */
  notice?: string;
}

/** The best few moves. A tap previews one on the sheet. */
export function AdviceList({ analysis, draft, name, notice }: AdviceListProps) {
  const adviceFor = (move?: string) => analysis.moves.find((one) => one.move === move);
  const picked = adviceFor(draft.choice?.move)?.reason;
  return (
    <>
      <h3>{name ? say("Advice for {name}", { name }) : say("Advice")}</h3>
      <ol class="trek-advice">
        {draft.tips.map(({ rank, choice }) => {
          const advice = adviceFor(choice.move) as Advice;
          return (
            <li key={choice.move}>
              <button
                type="button"
                aria-pressed={draft.choice === choice}
                onClick={() => draft.pick(choice)}
              >
                <span class="trek-advice-rank">{rank}</span>
                <span class="trek-advice-move">
                  <b>
                    {OPERATION_NAMES[choice.operation]} {choice.number}
                  </b>{" "}
                  <span>{say("circle {cell}", { cell: choice.cell })}</span>
                </span>
                <b class="trek-expected">{figureOf(analysis, advice)}</b>
                <span class="trek-reason">{advice.reason}</span>
              </button>
            </li>
          );
        })}
      </ol>
      {/* A small screen has room for the first of these only. */}
      <div class="trek-advice-notes">
        {notice && <p class="trek-advice-notice">{notice}</p>}
        {picked && (
          <p class="trek-picked-reason" aria-hidden="true">
            {picked}
          </p>
        )}
        <p class="trek-aim">{aimOf(analysis)}</p>
      </div>
    </>
  );
}
