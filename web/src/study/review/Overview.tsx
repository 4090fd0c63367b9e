import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { say, sayCount } from "../../language";
import { ChoiceField } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { change, expected, fullSentence, sentence } from "../../wording";
import { LuckGraph } from "./LuckGraph";
import { changeIn, puzzlesOf, type Reviewed, type Subject } from "./subject";
import { CAUSES, CauseSign, isFault, VERDICTS, VerdictSign } from "./VerdictSign";

interface OverviewProps extends Reviewed {
  subject: Subject | null;
}

/** One seat's game in sum: how well it played, what decided it, and what to do about that. */
export function Overview(props: OverviewProps) {
  const { review, part, subject, show } = props;
  const { decisions, moments, habit } = part;
  const [showsAll, setShowsAll] = useState(false);
  const faults = decisions.filter(isFault);
  const puzzles = puzzlesOf(part).length;
  const accuracy = Math.round(part.accuracy);
  return (
    <>
      {review.is_calibrated ? (
        <div class="accuracy">
          <b class="accuracy-dial" style={{ "--accuracy": accuracy }}>
            {accuracy}
          </b>
          <div>
            <h2>{say("Accuracy, out of 100")}</h2>
            <p class="soft">
              {sayCount(
                "{sound} of {count} decision sound.",
                "{sound} of {count} decisions sound.",
                decisions.length,
                { sound: decisions.length - faults.length },
              )}
            </p>
          </div>
        </div>
      ) : (
        <p class="field-note">
          {say("The coach is still learning these components. Its figures appear once it has.")}
        </p>
      )}
      {moments.length > 0 && (
        <section>
          <h2>{say("What decided the game")}</h2>
          <ol class="decisions">
            {moments.map((moment, index) => (
              <MomentRow key={`${moment.step} ${moment.cause}`} {...props} index={index} />
            ))}
          </ol>
        </section>
      )}
      <section class="habit">
        <h2>{habit ? say("One habit to change") : say("No habit to change")}</h2>
        <p>
          {habit || (faults.length ? say("The slips have no common cause.") : say("Well played."))}
        </p>
      </section>
      {puzzles > 0 && (
        <button
          type="button"
          class="button primary"
          onClick={() => show({ kind: "puzzle", index: 0 })}
        >
          <Icon name="hint" /> {say("Learn from your mistakes ({number})", { number: puzzles })}
        </button>
      )}
      {review.is_calibrated && (
        <>
          <LuckGraph
            review={part}
            unit={review.unit}
            chosen={subject?.kind === "decision" ? subject.index : null}
            onChoose={(index) => show({ kind: "decision", index })}
          />
          <Causes {...props} />
        </>
      )}
      <ChoiceField
        label={say("Decisions")}
        choices={[
          { value: false, label: say("To learn from ({number})", { number: faults.length }) },
          { value: true, label: say("All ({number})", { number: decisions.length }) },
        ]}
        value={showsAll}
        onChange={setShowsAll}
      />
      {!showsAll && faults.length === 0 && <p>{say("No inaccuracy, mistake or blunder.")}</p>}
      <ol class="decisions">
        {decisions.map(
          (made, index) =>
            (showsAll || isFault(made)) && (
              <DecisionRow key={made.step} {...props} index={index}>
                {fullSentence(made.move_text)}
              </DecisionRow>
            ),
        )}
      </ol>
    </>
  );
}

interface RowProps extends OverviewProps {
  index: number;
  children?: ComponentChildren;
}

function MomentRow(props: RowProps) {
  const { known, part, index } = props;
  const moment = part.moments[index];
  if (!moment) return null;
  const words = fullSentence(sentence(known.summary, moment));
  if (moment.cause === "decision") {
    const decision = part.decisions.findIndex(({ step }) => step === moment.step);
    return (
      <DecisionRow {...props} index={decision}>
        {words}
      </DecisionRow>
    );
  }
  const title = CAUSES[moment.cause][Number(moment.change > 0)];
  return (
    <Row {...props} kind="moment" sign={<CauseSign moment={moment} />} by={moment.change}>
      <b>{title}</b>
      <span class="soft">{words}</span>
    </Row>
  );
}

function DecisionRow(props: RowProps) {
  const made = props.part.decisions[props.index];
  if (!made) return null;
  return (
    <Row {...props} kind="decision" sign={<VerdictSign verdict={made.verdict} />} by={-made.loss}>
      <b>
        {props.index + 1}. {VERDICTS[made.verdict].name}
      </b>
      <span class="soft">{props.children}</span>
    </Row>
  );
}

function Row(props: RowProps & { kind: Subject["kind"]; sign: ComponentChildren; by: number }) {
  const { review, subject, show, kind, index } = props;
  return (
    <li>
      <button
        type="button"
        aria-current={subject?.kind === kind && subject.index === index}
        onClick={() => show({ kind, index })}
      >
        {props.sign}
        <span>{props.children}</span>
        <b>{changeIn(review, props.by)}</b>
      </button>
    </li>
  );
}

function Causes({ known, review: { unit }, part }: Reviewed) {
  const hasRivals = known.summary.players.length > 1;
  const lines = [
    [say("At the start"), expected(part.start, unit)],
    [say("Luck"), change(part.luck, unit)],
    ...(hasRivals ? [[say("What rivals did"), change(part.rivals, unit)]] : []),
    [say("Decisions"), change(-part.lost, unit)],
    [say("What the coach misjudged"), change(part.error, unit)],
    [say("Result"), expected(part.result, unit)],
  ];
  return (
    <details class="causes">
      <summary>{say("From the start to the result")}</summary>
      <dl>
        {lines.flatMap(([term, figure]) => [
          <dt key={term}>{term}</dt>,
          <dd key={`${term}:`}>{figure}</dd>,
        ])}
      </dl>
      <p class="field-note">
        {say(
          "Luck is how much better each roll, draw or tremor was than an average one. Each decision is judged only on what could be known then. A chance can be won and lost many times over, so these can pass 100%.",
        )}
      </p>
    </details>
  );
}
