import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../../../ui";
import { expected } from "../../../wording";
import { Climb, Signpost, useShowsPoints } from "../Climb";
import { useDraft } from "../draft";
import { useFocus } from "../focus";
import { Controls } from "../pad/Controls";
import type { Pad, View } from "../types.gen";
import { AdviceList } from "./AdviceList";
import { DiceEntry } from "./DiceEntry";
import { Ending } from "./Ending";
import { amend, type Judged, type Notebook, reopen, sameMove, settle } from "./notebook";

const MOVES_SHOWN = 3;

interface PaperClimbProps {
  notebook: Notebook;
  keep(notebook: Notebook): void;
  /** Keeps a changed notebook, once the rounds that were waiting have been played again. */
  mend(notebook: Notebook): Promise<void>;
  judged: Judged;
  /** False while `judged` is still about the notebook as it was before. */
  isCurrent: boolean;
  tools: ComponentChildren;
  fault: ComponentChildren;
}

export function PaperClimb(props: PaperClimbProps) {
  const { notebook, keep, mend, judged, isCurrent, tools, fault } = props;
  const { settled, rounds } = notebook;
  const round = rounds[settled];
  const [retypedRound, retype] = useState<number | null>(null);
  const focus = useFocus();
  const [showsPoints] = useShowsPoints();

  // Until the real dice are in, the server's view holds a roll of its own, which means nothing.
  const hasAdvice = isCurrent && round !== undefined && retypedRound !== settled;
  const dice = round ? { yellow: round.dice[0], red: round.dice[1] } : null;
  const view: View = hasAdvice
    ? judged.view
    : { ...judged.view, round: settled + 1, dice, results: [], choices: [] };
  const analysis = hasAdvice ? judged.analysis : null;
  const hints = analysis?.moves
    .slice(0, MOVES_SHOWN)
    .map(({ move, value }) => ({ move, label: expected(value, analysis.unit) }));
  const draft = useDraft(view, 0, hints ?? []);

  // A round that is being corrected starts from what was written.
  const written = sameMove(view.choices, round?.move);
  useLayoutEffect(() => written && draft.pick(written), [written]);

  const isFull = settled >= view.sheet.cells.length;
  const pad = view.climbers[0]?.pad as Pad;
  const step = (act: () => void) => () => {
    act();
    focus.moveTo("controls");
  };

  function controls() {
    if (isFull) return isCurrent && <Ending view={judged.view} notebook={notebook} keep={keep} />;
    if (!round || retypedRound === settled) {
      const back = round
        ? () => retype(null)
        : () => settled && keep(reopen(notebook, settled - 1));
      return (
        <DiceEntry
          key={settled}
          title={`Roll ${settled + 1} of ${view.sheet.cells.length}: tap the two dice`}
          onRoll={(roll) =>
            step(() => {
              keep(amend(notebook, { dice: roll }));
              retype(null);
            })()
          }
        >
          <button
            type="button"
            class="button"
            aria-disabled={!round && !settled}
            onClick={step(back)}
          >
            <Icon name="undo" /> {round ? "Cancel" : "Take back"}
          </button>
        </DiceEntry>
      );
    }
    const play = (move: string) => mend(settle(notebook, move)).then(() => true);
    return (
      <Controls
        view={view}
        pad={pad}
        draft={draft}
        focus={focus}
        rolling={false}
        status="Looking at the sheet…"
        play={hasAdvice ? play : null}
        confirms
        showsPoints={showsPoints}
      >
        <button type="button" class="button" onClick={step(() => retype(settled))}>
          <Icon name="dice" /> Change dice
        </button>
      </Controls>
    );
  }

  const misfit = hasAdvice && round.move && !written;
  return (
    <Climb
      view={view}
      sheet={view.sheet}
      pad={pad}
      title="Your sheet"
      draft={draft}
      focus={focus}
      tallying={isFull}
      heading={<Signpost sheet={view.sheet} />}
      aside={
        <section class="trek-advisor" aria-label="Advice">
          <div class="trek-advisor-head">
            <h3>{round?.move ? `Correcting roll ${settled + 1}` : "Advice"}</h3>
            {tools}
          </div>
          <div class="trek-advisor-body" aria-live="polite">
            {fault}
            {misfit && <p>What you wrote for this roll no longer fits. Please enter it again.</p>}
            {analysis && <AdviceList analysis={analysis} draft={draft} />}
            {!analysis && !fault && (
              <p class="soft">
                {isFull
                  ? "The sheet is full. If it differs from your paper, correct the slip before you save."
                  : "Tap in the dice to see the best moves, each with the final score to expect. Then enter what you wrote on paper."}
              </p>
            )}
          </div>
        </section>
      }
    >
      {controls()}
    </Climb>
  );
}
