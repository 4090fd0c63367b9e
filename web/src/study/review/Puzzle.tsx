import { useMemo, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Decision, Judgement } from "../../api/types.gen";
import { useLoad } from "../../frame/useLoad";
import { say, sayIn } from "../../language";
import { NOTHING, Stage } from "../../table/Stage";
import { Icon } from "../../ui/Icon";
import { useAfter } from "../../ui/useAfter";
import { fullSentence } from "../../wording";
import { PositionBoard } from "../position";
import { CoachDock } from "./Study";
import { puzzlesOf, type Reviewed } from "./subject";
import { bestHint, Heading, playedHint } from "./Verdict";
import { VerdictSign } from "./VerdictSign";

const REFUSALS: Partial<Record<Decision["verdict"], string>> = {
  inaccuracy: say("No: inaccuracy"),
  mistake: say("No: mistake"),
  blunder: say("No: blunder"),
};

/** One tap may play several moves, so praise waits this long for the next. */
const PAUSE = 400;

/** One mistake to put right: find a better move, hear whether it will do, then see the best. */
export function Puzzle(props: Reviewed & { index: number }) {
  const { known, part, show, index } = props;
  const puzzles = puzzlesOf(part);
  const mistake = puzzles[index] as Decision;
  const { position, moves, tried, trial, restart } = useAttempt(props, mistake);
  const [revealed, reveal] = useState<Judgement | null>(null);
  const isSolved = tried !== null && !tried.fault;
  const hasBest = moves.includes(mistake.best);
  const isOnTrack = useAfter(PAUSE, hasBest && trial.legalMoves.length > 0);
  // A try that is refused has a best move of its own, at the step that it had reached.
  const answer = tried?.fault ? tried : mistake;
  const showsBest = isSolved || revealed === answer;
  const isDone = showsBest || isOnTrack;
  const hints = useMemo(() => {
    if (!position.value) return NOTHING;
    if (showsBest) return position.value.step === answer.step ? [bestHint(answer)] : NOTHING;
    return tried ? [playedHint(tried, sayIn("mark on the board", "Tried"))] : NOTHING;
  }, [position.value, showsBest]);

  const isLast = index === puzzles.length - 1;
  const next = () => show(isLast ? null : { kind: "puzzle", index: index + 1 });
  const giveUp = () => {
    if (!tried) restart();
    reveal(answer);
  };

  function words() {
    if (isDone) {
      const wasBest = isOnTrack || (isSolved && hasBest);
      return (
        <p>
          <b>{wasBest ? say("You found it:") : say("Best:")}</b> {fullSentence(answer.best_text)}{" "}
          <span class="soft">{answer.reason}</span>
        </p>
      );
    }
    if (tried) return <p class="judged-fault">{tried.fault}</p>;
    if (moves.length) return <p>{say("Nothing is lost so far. Go on.")}</p>;
    return (
      <p>
        <b>{say("In the game:")}</b> {fullSentence(mistake.move_text)}
      </p>
    );
  }

  const task = showsBest ? say("The best move") : say("Find a better move");
  const refusal = tried && !showsBest ? REFUSALS[tried.verdict] : undefined;
  const outcome = isSolved || isOnTrack ? say("Yes, that will do") : refusal;
  const soFar = isDone ? "best" : moves.length ? "good" : mistake.verdict;
  const dock = (
    <CoachDock>
      <div class="judged-words" aria-live="polite">
        <Heading
          sign={<VerdictSign verdict={tried && (isSolved || refusal) ? tried.verdict : soFar} />}
          title={outcome ?? task}
          figure={`(${say("{number} of {total}", { number: index + 1, total: puzzles.length })})`}
        />
        {words()}
      </div>
      <div class="button-row">
        {!isDone && (
          <button type="button" class="button" onClick={giveUp}>
            <Icon name="hint" /> {say("Show best")}
          </button>
        )}
        {!showsBest && tried ? (
          <button type="button" class="button primary" onClick={restart}>
            {say("Try again")}
          </button>
        ) : (
          <button type="button" class={isDone ? "button primary" : "button"} onClick={next}>
            {isDone ? (isLast ? say("Done") : say("Next")) : say("Skip")}
          </button>
        )}
      </div>
    </CoachDock>
  );
  return (
    <Stage dock={dock}>
      <PositionBoard
        key={mistake.step}
        known={known}
        position={position}
        hints={hints}
        trial={showsBest || tried ? undefined : trial}
      />
    </Stage>
  );
}

/** The moves tried so far. A turn of many steps goes on until one is faulted or cannot be undone. */
function useAttempt({ known, part: { seat } }: Reviewed, { step }: Decision) {
  const [kept, keep] = useState({ step, moves: [] as string[], serial: 0 });
  const moves = kept.step === step ? kept.moves : [];
  const setMoves = (next: string[]) => keep({ step, moves: next, serial: kept.serial + 1 });
  const asked = JSON.stringify([step, kept.serial]);
  const answer = useLoad(async () => {
    const found = await api.attempt(known.summary.id, { step, seat, moves });
    return { ...found, asked, from: step, serial: kept.serial, follows: false };
  }, [asked]);
  const position = answer.value?.from === step ? answer : { ...answer, value: undefined };
  const current = answer.value?.asked === asked ? answer.value : undefined;
  return {
    position,
    moves,
    tried: current?.judgement ?? null,
    restart: () => setMoves([]),
    trial: {
      legalMoves: current?.legal_moves ?? NOTHING,
      play: async (move: string) => {
        setMoves([...moves, move]);
        return true;
      },
      undo: moves.length
        ? async () => {
            setMoves(moves.slice(0, -1));
            return true;
          }
        : null,
    },
  };
}
