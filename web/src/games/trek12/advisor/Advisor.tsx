import { useState } from "preact/hooks";
import { Page } from "../../../frame/Page";
import { Failure, GETTING_READY, Pending } from "../../../frame/states";
import { useAction } from "../../../frame/useAction";
import { useLoad } from "../../../frame/useLoad";
import { say, sayIn } from "../../../language";
import { Icon } from "../../../ui";
import type { View } from "../types.gen";
import { mountainOf } from "../wording";
import { catchUp, gameOf, judge } from "./judging";
import { awaited, type Notebook, useNotebook } from "./notebook";
import { PaperClimb, progress } from "./PaperClimb";
import { RollsDialog } from "./RollsDialog";
import { SheetDialog } from "./SheetDialog";
import "./advisor.css";
import "./dialogs.css";

/** Follows a game that is played on paper: the real dice go in, advice and the score come out. */
export default function Advisor() {
  const [notebook, keep] = useNotebook();
  const { mode, sheet, uses, names, rounds, settled } = notebook;
  const [dialog, setDialog] = useState<"rolls" | "sheet" | null>(null);
  const close = () => setDialog(null);
  const [seat, watch] = useSeat(notebook);

  const mending = useAction();
  const mend = (changed: Notebook) =>
    mending.run(async () => {
      // Kept first, so that the change stands even if the server is away.
      keep(changed);
      const caughtUp = await catchUp(changed);
      if (caughtUp !== changed) keep(caughtUp);
    });

  const hasDice = settled < rounds.length;
  const advised = hasDice ? seat : 0;
  const plan = JSON.stringify([mode, sheet, uses, names.length]);
  const asked = JSON.stringify([plan, gameOf(notebook), advised]);
  const position = useLoad(
    async () => ({ plan, asked, ...(await judge(notebook, advised, hasDice)) }),
    [asked],
  );
  const judged = position.value?.plan === plan ? position.value : undefined;

  const isCurrent = judged?.asked === asked && !mending.busy;
  const [arrivedAt, arrive] = useState<number | null>(null);
  const stage = judged?.view.stage ?? 0;
  if (stage === 0 && arrivedAt !== null) arrive(null); // perhaps another game
  const wanted = judged && progress(notebook, judged, isCurrent);
  const isArriving =
    wanted?.phase === "dice" && wanted.roll === 1 && stage > 0 && arrivedAt !== stage;

  const open = (next: typeof dialog) => () => mending.busy || setDialog(next);
  return (
    <Page
      fills
      title={say("Paper advisor")}
      subtitle={judged && whereabouts(judged.view, stage - Number(isArriving))}
      tools={
        <div class="trek-paper-tools">
          <button type="button" class="button small" onClick={open("rolls")}>
            <Icon name="log" size={16} /> {sayIn("verb", "Correct")}
          </button>
          <button
            type="button"
            class="button small"
            aria-label={say("New game")}
            onClick={open("sheet")}
          >
            <Icon name="plus" size={16} /> {sayIn("game", "New")}
          </button>
        </div>
      }
    >
      {judged ? (
        <PaperClimb
          {...{ notebook, keep, mend, seat, watch, judged, isCurrent, isArriving }}
          arrive={() => arrive(stage)}
          isMending={mending.busy}
          correct={open("rolls")}
          fault={position.error ?? mending.error}
        />
      ) : position.error ? (
        <Failure
          title={say("That game did not load")}
          message={position.error}
          retry={position.reload}
        />
      ) : (
        <Pending what={position} title={GETTING_READY} />
      )}
      {dialog === "rolls" && (
        <RollsDialog {...{ notebook, keep, mend }} route={judged?.view.route} onClose={close} />
      )}
      {dialog === "sheet" && <SheetDialog notebook={notebook} keep={keep} onClose={close} />}
    </Page>
  );
}

/** Whose sheet is shown: the next one to be entered, unless another was tapped since. */
function useSeat(notebook: Notebook): [number, (seat: number) => void] {
  const { names, rounds, settled, entered } = notebook;
  const moment = JSON.stringify([names.length, settled, entered, rounds[settled]]);
  const [chosen, choose] = useState<{ moment: string; seat: number }>();
  if (chosen && chosen.moment !== moment) choose(undefined);
  const seat = chosen?.moment === moment ? chosen.seat : (awaited(notebook)[0] ?? 0);
  return [seat, (other) => choose({ moment, seat: other })];
}

function whereabouts(view: View, stage: number): string {
  const mountain = mountainOf(view, stage);
  const { summit } = view.ascents[stage]?.sheet ?? view.sheet;
  return summit === null ? mountain : say("{mountain}, summit {summit}", { mountain, summit });
}
