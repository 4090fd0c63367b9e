/** The board at one point of the game, with what the coach says of it. */

import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Decision, Moment } from "../../api/types.gen";
import { Fault } from "../../frame/states";
import { useNewTable } from "../../frame/useNewTable";
import { say } from "../../language";
import { NOTHING, Stage } from "../../table/Stage";
import { Icon } from "../../ui/Icon";
import { fullSentence, sentence } from "../../wording";
import { PositionBoard, usePosition } from "../position";
import { changeIn, type Reviewed } from "./subject";
import { bestHint, Heading, playedHint } from "./Verdict";
import { CAUSES, CauseSign, isFault, VERDICTS, VerdictSign } from "./VerdictSign";

interface StudyProps extends Reviewed {
  index: number;
  /** Beside the board, if there is room. */
  overview: ComponentChildren;
}

export function DecisionStudy({ known, review, part, show, index, overview }: StudyProps) {
  const { seat, decisions } = part;
  const { id } = known.summary;
  const decision = decisions[index] as Decision;
  const { step, verdict, loss, move_text, fault, best_text, reason } = decision;
  const isOther = decision.best !== decision.move;
  const [flipped, flip] = useState<Decision | null>(null);
  const showsPlayed = isFault(decision) !== (flipped === decision);
  const position = usePosition(id, step, seat);
  const { start, veil, error } = useNewTable();
  const isThere = position.value?.step === step;
  const hints = useMemo(
    () => (isThere ? [showsPlayed ? playedHint(decision) : bestHint(decision)] : NOTHING),
    [decision, isThere, showsPlayed],
  );

  // From a fault, the arrows lead to the other faults; from any other decision, to its neighbours.
  const stops = [...decisions.keys()].filter(
    (other) => !isFault(decision) || isFault(decisions[other] ?? decision),
  );
  const goTo = (other?: number) =>
    other === undefined ? undefined : () => show({ kind: "decision", index: other });
  const card = (
    <>
      <Heading
        sign={<VerdictSign verdict={verdict} />}
        title={`${index + 1}. ${VERDICTS[verdict].name}`}
        figure={changeIn(review, -loss)}
        hasArrows
        onPrevious={goTo(stops.findLast((other) => other < index))}
        onNext={goTo(stops.find((other) => other > index))}
      />
      <div class="judged-words" aria-live="polite">
        <p>
          <b>{say("Played:")}</b> {fullSentence(move_text)}{" "}
          <span class="judged-fault">{fault}</span>
        </p>
        <p>
          {isOther && <b>{isFault(decision) ? say("Better:") : say("The coach’s choice:")}</b>}{" "}
          {isOther && fullSentence(best_text)} <span class="soft judged-reason">{reason}</span>
        </p>
      </div>
      <div class="button-row">
        {isOther && (
          <button
            type="button"
            class="button"
            onClick={() => flip(flipped === decision ? null : decision)}
          >
            <Icon name={showsPlayed ? "hint" : "eye"} />{" "}
            {showsPlayed ? say("Show best") : say("Show played")}
          </button>
        )}
        <button
          type="button"
          class="button primary"
          onClick={() => start(() => api.retry(id, { step, seat }))}
        >
          {say("Try again from here")}
        </button>
      </div>
      <Fault message={error} />
      {veil}
    </>
  );
  return (
    <Stage dock={<CoachDock overview={overview}>{card}</CoachDock>}>
      <PositionBoard known={known} position={position} hints={hints} />
    </Stage>
  );
}

/** A stroke of luck or a rival's move, as the table stood just after it. */
export function MomentStudy({ known, review, part, index, overview }: StudyProps) {
  const moment = part.moments[index] as Moment;
  const position = usePosition(known.summary.id, moment.step + 1, part.seat);
  const card = (
    <>
      <Heading
        sign={<CauseSign moment={moment} />}
        title={CAUSES[moment.cause][Number(moment.change > 0)] as string}
        figure={changeIn(review, moment.change)}
      />
      <p aria-live="polite">{fullSentence(sentence(known.summary, moment))}</p>
    </>
  );
  return (
    <Stage dock={<CoachDock overview={overview}>{card}</CoachDock>}>
      <PositionBoard known={known} position={position} />
    </Stage>
  );
}

export function CoachDock(props: { overview?: ComponentChildren; children: ComponentChildren }) {
  return (
    <section class="dock review" aria-label={say("The coach")}>
      <div class="judged">{props.children}</div>
      {props.overview && <div class="overview">{props.overview}</div>}
    </section>
  );
}
