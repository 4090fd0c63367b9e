import { useState } from "preact/hooks";
import type { ReviewProgress } from "../../api/types.gen";
import { Logo } from "../../frame/Logo";
import { type KnownTable, lookUpFinished } from "../../frame/lookUp";
import { Page } from "../../frame/Page";
import { Empty, Failure, Pending } from "../../frame/states";
import { useLoad } from "../../frame/useLoad";
import { say } from "../../language";
import { paths } from "../../routes";
import { useMediaQuery } from "../../ui/useMediaQuery";
import { fullSentence, nameOf } from "../../wording";
import { ownSeat, SeatSelect } from "../position";
import { Overview } from "./Overview";
import { Puzzle } from "./Puzzle";
import { DecisionStudy, MomentStudy } from "./Study";
import { firstSubject, type Reviewed, useSubject } from "./subject";
import { useReview } from "./useReview";
import { VERDICTS, VerdictSign } from "./VerdictSign";
import "../study.css";
import "./review.css";

export default function Review({ id }: { id: string }) {
  const table = useLoad(() => lookUpFinished(id), [id]);
  if (table.value) return <Reviewer known={table.value} />;
  return (
    <Page title={say("Review")}>
      <Pending what={table} />
    </Page>
  );
}

function Reviewer({ known }: { known: KnownTable }) {
  const { summary, offer } = known;
  const [seat, setSeat] = useState(() => ownSeat(known));
  const { review, progress, error, retry } = useReview(summary.id, seat);
  const part = review?.seats[0];
  const [asked, show] = useSubject(part);
  // A phone shows the overview and the board in turn; a wide window shows both.
  const isWide = useMediaQuery("(min-width: 1000px)");
  const isApart = asked !== null && (!isWide || asked.kind === "puzzle");

  function content() {
    if (error)
      return <Failure title={say("The review did not finish")} message={error} retry={retry} />;
    if (!review) return <Progress progress={progress} />;
    if (!part) {
      return (
        <Empty
          title={say("Nothing to review")}
          message={say("{name} never had a choice.", { name: nameOf(summary, seat) })}
        />
      );
    }
    const reviewed: Reviewed = { known, review, part, show };
    const subject = asked ?? (isWide ? firstSubject(part) : null);
    const overview = <Overview {...reviewed} subject={subject} />;
    if (!subject) return <div class="overview alone">{overview}</div>;
    if (subject.kind === "puzzle") return <Puzzle {...reviewed} index={subject.index} />;
    const Study = subject.kind === "moment" ? MomentStudy : DecisionStudy;
    return <Study {...reviewed} index={subject.index} overview={isWide && overview} />;
  }

  function chooseSeat(other: number) {
    setSeat(other);
    if (asked) show(null);
  }

  return (
    <Page
      fills={isWide || isApart}
      title={asked?.kind === "puzzle" ? say("Learn from mistakes") : say("Review")}
      subtitle={offer.title}
      back={
        isApart
          ? { path: paths.review(summary.id), label: say("Back to the overview") }
          : { path: paths.table(summary.id), label: say("Back to the table") }
      }
      tools={
        !isApart && (
          <SeatSelect table={summary} label={say("Player")} seat={seat} onChange={chooseSeat} />
        )
      }
    >
      {content()}
    </Page>
  );
}

function Progress({ progress }: { progress?: ReviewProgress }) {
  const { done = 0, total = 0, found = [] } = progress ?? {};
  return (
    <div class="state reviewing">
      <Logo size={56} stacking />
      <h2 class="state-title">{say("The coach is going through the game")}</h2>
      <progress aria-label={say("Moves reviewed")} max={total || 1} value={done} />
      <p class="soft">
        {total ? say("Move {number} of {total}", { number: done, total }) : say("Getting ready…")}
      </p>
      <ol class="decisions" aria-label={say("Found so far")}>
        {found.map((made) => (
          <li key={made.step} class="finding">
            <VerdictSign verdict={made.verdict} />
            <span>
              <b>{VERDICTS[made.verdict].name}</b>
              <span class="soft">{made.fault || fullSentence(made.move_text)}</span>
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
