import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { LogLine } from "../api/types.gen";
import { type KnownTable, lookUpFinished } from "../frame/lookUp";
import { Page, Tool } from "../frame/Page";
import { ShareLink } from "../frame/ShareLink";
import { Pending } from "../frame/states";
import { useLoad } from "../frame/useLoad";
import { say, sayIn } from "../language";
import { paths } from "../routes";
import { RulesTool } from "../table/RulesTool";
import { Stage } from "../table/Stage";
import { Dialog } from "../ui/Dialog";
import { Icon, type IconName } from "../ui/Icon";
import { fullSentence, sentence } from "../wording";
import { ownSeat, PositionBoard, SeatSelect, usePosition } from "./position";
import "./study.css";
import "./replay.css";

/** The time to read a move's caption, on top of what the board needs. */
const READING_TIME = 700;

export default function Replay({ id }: { id: string }) {
  const table = useLoad(() => lookUpFinished(id), [id]);
  if (table.value) return <Replayer known={table.value} />;
  return (
    <Page title={say("Replay")}>
      <Pending what={table} />
    </Page>
  );
}

function Replayer({ known }: { known: KnownTable }) {
  const { summary, offer, page } = known;
  const { id, step: last } = summary;
  const [seat, setSeat] = useState(() => ownSeat(known));
  const [step, setStep] = useState(0);
  /** Where the slider is while it is dragged. Only the step at which it is let go is fetched. */
  const [dragged, setDragged] = useState<number | null>(null);
  const [isPlaying, setPlaying] = useState(false);
  const [isSharing, setSharing] = useState(false);
  const position = usePosition(id, step, seat);
  const shown = position.value;

  function goTo(wanted: number) {
    setPlaying(false);
    setDragged(null);
    setStep(Math.max(0, Math.min(wanted, last)));
  }

  function togglePlaying() {
    if (!isPlaying) setStep(step === last ? 0 : step + 1);
    setPlaying(!isPlaying);
  }

  useEffect(() => {
    if (!isPlaying || shown?.step !== step) return;
    if (step === last) return setPlaying(false);
    const pause = page.duration(shown.events, false) + READING_TIME;
    const timer = setTimeout(() => setStep(step + 1), pause);
    return () => clearTimeout(timer);
  }, [isPlaying, shown, step]);

  // Not after the paint, or a quick key would start from the step before.
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      // Boards, lists and the slider have their own use for the arrows.
      if ((event.target as Element).closest(".stage-board, dialog, input, select")) return;
      if (event.altKey || event.metaKey) return;
      if (event.key === "ArrowLeft") goTo(step - 1);
      if (event.key === "ArrowRight") goTo(step + 1);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [step]);

  const jump = (icon: IconName, label: string, to: number) => (
    <button
      type="button"
      class="button quiet icon-only"
      aria-label={label}
      data-repeats
      aria-disabled={to === step || to < 0 || to > last}
      onClick={() => goTo(to)}
    >
      <Icon name={icon} />
    </button>
  );
  // Every event has these two fields, whatever the game.
  const events = (shown?.events ?? []) as Pick<LogLine, "seat" | "text">[];
  const caption = events.map((event) => fullSentence(sentence(summary, event))).join(" ");

  const controls = (
    <section class="dock below replay" aria-label={say("Replay")}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <p class="replay-caption" tabIndex={0} aria-live="polite">
        {caption || say("The start of the game.")}
      </p>
      <div class="replay-buttons">
        {jump("first", say("To the start"), 0)}
        {jump("back", say("Previous move"), step - 1)}
        <button
          type="button"
          class="button primary icon-only"
          aria-label={isPlaying ? say("Pause") : sayIn("replay", "Play")}
          onClick={togglePlaying}
        >
          <Icon name={isPlaying ? "pause" : "play"} />
        </button>
        {jump("forward", say("Next move"), step + 1)}
        {jump("last", say("To the end"), last)}
      </div>
      <input
        type="range"
        aria-label={sayIn("replay", "Move")}
        max={last}
        value={dragged ?? step}
        onInput={(event) => setDragged(event.currentTarget.valueAsNumber)}
        onChange={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
    </section>
  );
  return (
    <Page
      fills
      title={offer.title}
      tab={`${say("Replay")} · ${offer.title}`}
      subtitle={say("Move {number} of {total}", { number: dragged ?? step, total: last })}
      back={{ path: paths.table(id), label: say("Back to the table") }}
      tools={
        <>
          <SeatSelect table={summary} label={say("Seen by")} seat={seat} onChange={setSeat} />
          <RulesTool known={known} />
          <Tool icon="link" label={say("Share")} onClick={() => setSharing(true)} />
        </>
      }
    >
      <Stage dock={controls}>
        <PositionBoard known={known} position={position} />
      </Stage>
      {isSharing && (
        <Dialog title={say("Share this replay")} onClose={() => setSharing(false)}>
          <ShareLink path={paths.replay(id)} label={say("Replay link")} />
        </Dialog>
      )}
    </Page>
  );
}
