import { useMemo, useState } from "preact/hooks";
import { api } from "../api/client";
import type { Review as GameReview, ReviewProgress, SeatReview } from "../api/types.gen";
import { Logo } from "../frame/Logo";
import { type KnownTable, lookUpFinished } from "../frame/lookUp";
import { Page, Tool } from "../frame/Page";
import { Empty, Failure, Fault, Pending } from "../frame/states";
import { useLoad } from "../frame/useLoad";
import { useNewTable } from "../frame/useNewTable";
import { paths } from "../routes";
import { Stage } from "../table/Stage";
import { useMediaQuery } from "../ui/useMediaQuery";
import { expected, nameOf } from "../wording";
import { Overview } from "./Overview";
import { ownSeat, PositionBoard, SeatSelect, usePosition } from "./position";
import { useReview } from "./useReview";
import { Verdict } from "./Verdict";
import { isFault } from "./VerdictSign";
import "./study.css";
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
  const [seat, setSeat] = useState(() => ownSeat(summary));
  const [chosen, setChosen] = useState<number | null>(null);
  const { review, progress, error, retry } = useReview(summary.id, seat);
  const isWide = useMediaQuery("(min-width: 1000px)");
  const seatReview = review?.seats[0];

  function chooseSeat(other: number) {
    setSeat(other);
    setChosen(null);
  }

  function content() {
    if (error) return <Failure title="The review did not finish" message={error} retry={retry} />;
    if (!review) return <Progress progress={progress} />;
    if (!seatReview) {
      return (
        <Empty title="Nothing to review" message={`${nameOf(summary, seat)} never had a choice.`} />
      );
    }
    const shared = { review: seatReview, unit: review.unit, onChoose: setChosen };
    if (isWide || chosen !== null) {
      return (
        <Study {...shared} known={known} chosen={chosen ?? gravest(seatReview)} isWide={isWide} />
      );
    }
    return (
      <div class="overview alone">
        <Overview {...shared} chosen={null} />
      </div>
    );
  }

  // A phone shows the overview and the board in turn; a wide window shows both.
  const showsBoardOnly = !isWide && chosen !== null;
  return (
    <Page
      fills={isWide || showsBoardOnly}
      title="Review"
      subtitle={offer.title}
      back={{ path: paths.table(summary.id), label: "Back to the table" }}
      tools={
        showsBoardOnly ? (
          <Tool icon="chart" label="Overview" onClick={() => setChosen(null)} />
        ) : (
          <SeatSelect table={summary} label="Player" seat={seat} onChange={chooseSeat} />
        )
      }
    >
      {content()}
    </Page>
  );
}

function gravest({ decisions }: SeatReview): number {
  const losses = decisions.map(({ loss }) => loss);
  return losses.indexOf(Math.max(...losses));
}

function Progress({ progress }: { progress?: ReviewProgress }) {
  const { done = 0, total = 0 } = progress ?? {};
  return (
    <div class="state">
      <Logo size={72} stacking />
      <h2 class="state-title">The coach is going through the game</h2>
      <progress aria-label="Moves reviewed" max={total || 1} value={done} />
      <p class="soft">{total ? `Move ${done} of ${total}` : "Getting ready…"}</p>
    </div>
  );
}

interface StudyProps {
  known: KnownTable;
  review: SeatReview;
  unit: GameReview["unit"];
  chosen: number;
  isWide: boolean;
  onChoose(index: number): void;
}

/** The board at one decision, with the better move marked on it. */
function Study({ known, isWide, ...overview }: StudyProps) {
  const { review, unit, chosen, onChoose } = overview;
  const { seat, decisions } = review;
  const { id } = known.summary;
  const decision = decisions[chosen] as SeatReview["decisions"][number];
  const [playedOut, setPlayedOut] = useState<number | null>(null);
  const showsPlayed = playedOut === chosen;
  const position = usePosition(id, decision.step + Number(showsPlayed), seat);
  const { start, veil, error } = useNewTable();
  const isAtDecision = position.value?.step === decision.step;
  const hints = useMemo(
    () => (isAtDecision ? [{ move: decision.best, label: expected(decision.before, unit) }] : []),
    [decision, isAtDecision],
  );

  // From a fault, the arrows lead to the other faults; from any other decision, to its neighbours.
  const stops = [...decisions.keys()].filter(
    (index) => !isFault(decision) || isFault(decisions[index] ?? decision),
  );
  const goTo = (index?: number) => (index === undefined ? undefined : () => onChoose(index));
  const dock = (
    <section class={isWide ? "dock review" : "dock below review"} aria-label="The coach">
      <Verdict
        decision={decision}
        number={chosen + 1}
        unit={unit}
        showsPlayed={showsPlayed}
        onShowPlayed={(shows) => setPlayedOut(shows ? chosen : null)}
        onPrevious={goTo(stops.findLast((index) => index < chosen))}
        onNext={goTo(stops.find((index) => index > chosen))}
        onRetry={() => start(() => api.retry(id, { step: decision.step, seat }))}
      />
      <Fault message={error} />
      {isWide && (
        <div class="overview">
          <Overview {...overview} />
        </div>
      )}
      {veil}
    </section>
  );
  return (
    <Stage dock={dock}>
      <PositionBoard known={known} position={position} hints={hints} />
    </Stage>
  );
}
