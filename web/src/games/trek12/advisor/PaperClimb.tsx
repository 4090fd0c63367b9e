import { useLayoutEffect, useState } from "preact/hooks";
import type { Reason } from "../../../api/http";
import { Fault } from "../../../frame/states";
import { say } from "../../../language";
import { figureOf } from "../../../table/wording";
import { Icon } from "../../../ui";
import { Climb, useShowsPoints } from "../Climb";
import { useDraft } from "../draft";
import { useFocus } from "../focus";
import { Controls } from "../pad/Controls";
import { namedStakes } from "../pad/Route";
import { StageResult } from "../pad/StageResult";
import type { Pad, View } from "../types.gen";
import { mountainOf } from "../wording";
import { AdviceList } from "./AdviceList";
import { DiceEntry } from "./DiceEntry";
import { Ending, SpareRoll } from "./Ending";
import { type Judged, sameMove } from "./judging";
import { enter, insert, type Notebook, playersOf, type Roll, reopen, reroll } from "./notebook";
import { SheetTabs } from "./SheetTabs";

const MOVES_SHOWN = 3;

interface PaperClimbProps {
  notebook: Notebook;
  keep(notebook: Notebook): void;
  /** Keeps a changed notebook, and plays the moves that were waiting again. */
  mend(notebook: Notebook): Promise<void>;
  /** Whose sheet is on the mountain. */
  seat: number;
  watch(seat: number): void;
  judged: Judged;
  /** False while `judged` is still about the notebook as it was before. */
  isCurrent: boolean;
  isMending: boolean;
  /** The sheet before is still shown with its result, until the player goes on. */
  isArriving: boolean;
  arrive(): void;
  /** Opens the list of rolls. */
  correct(): void;
  fault?: Reason;
}

export function PaperClimb(props: PaperClimbProps) {
  const { notebook, keep, mend, seat, judged, isCurrent, isMending, isArriving } = props;
  const { settled, rounds } = notebook;
  const { stage, sheet } = judged.view;
  const players = playersOf(notebook);
  const name = players.length > 1 ? players[seat]?.name : undefined;
  const [retyped, retype] = useState<number | null>(null);
  const focus = useFocus();
  const [showsPoints] = useShowsPoints();

  const { phase, roll } = progress(notebook, judged, isCurrent);
  const round = phase === "move" ? rounds[settled] : undefined;
  const isRetyping = round !== undefined && retyped === settled;
  const behind = isArriving ? judged.view.ascents[stage - 1] : undefined;

  // Until the real dice are in, the server's view holds a roll of its own, which means nothing.
  const hasAdvice = isCurrent && round !== undefined && !isRetyping;
  const dice = round ? { yellow: round.dice[0], red: round.dice[1] } : null;
  const view: View = hasAdvice
    ? judged.view
    : { ...judged.view, round: roll, dice, results: [], choices: [] };
  const analysis = hasAdvice ? judged.analysis : null;
  const hints = analysis?.moves
    .slice(0, MOVES_SHOWN)
    .map((advice) => ({ move: advice.move, label: figureOf(analysis, advice) || say("Try") }));
  const draft = useDraft(view, seat, hints ?? []);

  // A move that is being corrected starts from what was written.
  const before = round?.moves[seat];
  const written = sameMove(view.choices, before);
  useLayoutEffect(() => written && draft.pick(written), [written]);

  const isReplaying = isMending && rounds[settled + 1] !== undefined;
  const waiting = isReplaying ? say("Checking the later rolls…") : say("Looking at the sheet…");
  const pads = behind?.pads ?? view.climbers.map(({ pad }) => pad);
  const pad = pads[seat] as Pad;
  const step = (act: () => void) => {
    if (isMending) return;
    act();
    focus.moveTo("controls");
  };

  function diceEntry() {
    const takeBack = () => settled && keep(reopen(notebook, settled - 1, players.length - 1));
    const onRoll = (tapped: Roll) => {
      keep(round ? reroll(notebook, tapped) : insert(notebook, settled, stage, tapped));
      retype(null);
    };
    return (
      <DiceEntry
        key={settled}
        title={say("Roll {roll} of {rolls}: tap the two dice", { roll, rolls: sheet.cells.length })}
        onRoll={(tapped) => step(() => onRoll(tapped))}
      >
        <button
          type="button"
          class="button"
          aria-disabled={!round && !settled}
          onClick={() => step(round ? () => retype(null) : takeBack)}
        >
          <Icon name="undo" /> {round ? say("Cancel") : say("Take back")}
        </button>
      </DiceEntry>
    );
  }

  function controls() {
    if (phase === "unknown") return <p class="trek-paper-note soft">{waiting}</p>;
    if (phase === "over") return <Ending judged={judged} notebook={notebook} keep={keep} />;
    if (phase === "spare") {
      const full = view.route[rounds[settled]?.stage ?? 0];
      return <SpareRoll mountain={full ?? mountainOf(view)} correct={props.correct} />;
    }
    if (behind) {
      const onward = () => step(props.arrive);
      return <StageResult view={view} stage={stage - 1} players={players} onward={onward} />;
    }
    if (!round || isRetyping) return diceEntry();
    const play = (move: string) => mend(enter(notebook, seat, move)).then(() => true);
    return (
      <Controls
        {...{ view, pad, draft, focus, showsPoints }}
        rolling={false}
        status={waiting}
        play={hasAdvice ? play : null}
        confirms
      >
        <button type="button" class="button" onClick={() => step(() => retype(settled))}>
          <Icon name="dice" /> {say("Change dice")}
        </button>
      </Controls>
    );
  }

  function notice() {
    if (!hasAdvice) return undefined;
    if (before && !written) {
      return name
        ? say("What {name} wrote for roll {roll} no longer fits. Please enter it again.", {
            name,
            roll,
          })
        : say("What you wrote for roll {roll} no longer fits. Please enter it again.", { roll });
    }
    if (before && draft.choice === written) {
      return say("Correcting roll {roll}: pick another move, or confirm this one to go on.", {
        roll,
      });
    }
  }

  return (
    <div class="trek-paper">
      <Climb
        {...{ view, pad, draft, focus }}
        sheet={behind?.sheet ?? sheet}
        mountain={mountainOf(view, behind ? stage - 1 : stage)}
        owner={name}
        tallying={phase === "over" || isArriving}
        heading={
          <SheetTabs
            {...{ view, players, pads, seat }}
            entered={notebook.entered}
            watch={props.watch}
          />
        }
        aside={
          <section class="trek-advisor" aria-label={say("Advice")} aria-live="polite">
            <Fault message={props.fault} />
            {analysis && <AdviceList {...{ analysis, draft, name }} notice={notice()} />}
            {phase === "dice" && !isArriving && !props.fault && (
              <p class="trek-paper-note soft">
                {view.mode === "expedition" && settled > 0
                  ? namedStakes(view)
                  : name
                    ? say(
                        "Tap in the dice to see the best moves. Then enter what each player wrote on paper.",
                      )
                    : say(
                        "Tap in the dice to see the best moves. Then enter what you wrote on paper.",
                      )}
              </p>
            )}
          </section>
        }
      >
        {controls()}
      </Climb>
    </div>
  );
}

/** What is wanted next. Within a sheet that is known at once, so dice can go in without a wait. */
export function progress({ rounds, settled }: Notebook, judged: Judged, isCurrent: boolean) {
  const { view } = judged;
  const isOver = view.dice === null;
  const roll = view.round + Number(isOver) + settled - judged.settled;
  const next = rounds[settled];
  const at = (phase: "unknown" | "over" | "spare" | "dice" | "move") => ({ phase, roll });
  if (!isCurrent && (roll < 1 || roll > view.sheet.cells.length)) return at("unknown");
  if (isCurrent && isOver) return at(next ? "spare" : "over");
  if (next && next.stage < view.stage) return at("spare");
  return at(next?.stage === view.stage ? "move" : "dice");
}
