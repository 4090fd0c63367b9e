import { useState } from "preact/hooks";
import type { Review, SeatReview } from "../api/types.gen";
import { ChoiceField } from "../ui/fields";
import { capitalised, change, expected } from "../wording";
import { LuckGraph } from "./LuckGraph";
import { isFault, VERDICTS, VerdictSign } from "./VerdictSign";

interface OverviewProps {
  review: SeatReview;
  unit: Review["unit"];
  chosen: number | null;
  onChoose(index: number): void;
}

/** One seat's game in sum: what luck gave, what decisions cost, and which ones. */
export function Overview(props: OverviewProps) {
  const { review, unit, chosen, onChoose } = props;
  const { decisions } = review;
  const [showsAll, setShowsAll] = useState(false);
  const faults = decisions.filter(isFault);
  const best = decisions.filter(({ loss }) => loss === 0).length;
  const sums = [
    ["At the start", expected(review.start, unit), ""],
    ["Luck", change(review.luck, unit), "luck"],
    ["Decisions", change(-review.lost, unit), "loss"],
    ["Result", expected(review.result, unit), ""],
  ];
  return (
    <>
      <dl class="figures">
        {sums.map(([term, figure, kind]) => (
          <div key={term} class={kind}>
            <dt>{term}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <LuckGraph {...props} />
      <p class="field-note">
        The coach’s own choice, or one as good, in {best} of {decisions.length} decisions. Each is
        judged only on what could be known then. Luck includes what any rivals did.
      </p>
      <ChoiceField
        label="Decisions"
        choices={[
          { value: false, label: `To learn from (${faults.length})` },
          { value: true, label: `All (${decisions.length})` },
        ]}
        value={showsAll}
        onChange={setShowsAll}
      />
      {!showsAll && faults.length === 0 && <p>No inaccuracy, mistake or blunder. Well played.</p>}
      <ol class="decisions">
        {decisions.map(
          (made, index) =>
            (showsAll || isFault(made)) && (
              <li key={made.step}>
                <button
                  type="button"
                  aria-current={index === chosen}
                  onClick={() => onChoose(index)}
                >
                  <VerdictSign verdict={made.verdict} />
                  <span>
                    <b>
                      {index + 1}. {VERDICTS[made.verdict].name}
                    </b>
                    <span class="soft">{capitalised(made.move_text)}</span>
                  </span>
                  {made.loss > 0 && <b>{change(-made.loss, unit)}</b>}
                </button>
              </li>
            ),
        )}
      </ol>
    </>
  );
}
