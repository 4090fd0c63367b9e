import { useState } from "preact/hooks";
import type { ReviewProgress } from "../../api/types.gen";
import { Logo } from "../../frame/Logo";
import { type KnownTable, lookUpFinished } from "../../frame/lookUp";
import { Page } from "../../frame/Page";
import { Empty, Failure, Pending } from "../../frame/states";
import { useLoad } from "../../frame/useLoad";
import { paths } from "../../routes";
import { useMediaQuery } from "../../ui/useMediaQuery";
import { capitalised, nameOf } from "../../wording";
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
    <Page title="Review">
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
    if (error) return <Failure title="The review did not finish" message={error} retry={retry} />;
    if (!review) return <Progress progress={progress} />;
    if (!part) {
      return (
        <Empty title="Nothing to review" message={`${nameOf(summary, seat)} never had a choice.`} />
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
      title={asked?.kind === "puzzle" ? "Learn from mistakes" : "Review"}
      subtitle={offer.title}
      back={
        isApart
          ? { path: paths.review(summary.id), label: "Back to the overview" }
          : { path: paths.table(summary.id), label: "Back to the table" }
      }
      tools={
        !isApart && <SeatSelect table={summary} label="Player" seat={seat} onChange={chooseSeat} />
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
      <h2 class="state-title">The coach is going through the game</h2>
      <progress aria-label="Moves reviewed" max={total || 1} value={done} />
      <p class="soft">{total ? `Move ${done} of ${total}` : "Getting ready…"}</p>
      <ol class="decisions" aria-label="Found so far">
        {found.map((made) => (
          <li key={made.step} class="finding">
            <VerdictSign verdict={made.verdict} />
            <span>
              <b>{VERDICTS[made.verdict].name}</b>
              <span class="soft">{made.fault || capitalised(made.move_text)}</span>
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
