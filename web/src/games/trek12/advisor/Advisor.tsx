import { useState } from "preact/hooks";
import { Failure, Fault, GETTING_READY, Pending } from "../../../frame/states";
import { useAction } from "../../../frame/useAction";
import { useLoad } from "../../../frame/useLoad";
import { Icon } from "../../../ui";
import { catchUp, gameOf, judge, reopen, strikeOut, useNotebook } from "./notebook";
import { PaperClimb } from "./PaperClimb";
import { RollsDialog } from "./RollsDialog";
import { SheetDialog } from "./SheetDialog";
import "./advisor.css";

/** Follows a game that is played on paper: the real dice go in, advice and the score come out. */
export default function Advisor() {
  const [notebook, keep] = useNotebook();
  const [dialog, setDialog] = useState<"rolls" | "sheet" | null>(null);
  const close = () => setDialog(null);
  const mending = useAction();

  const asked = JSON.stringify(gameOf(notebook));
  const hasDice = notebook.settled < notebook.rounds.length;
  const position = useLoad(async () => ({ asked, ...(await judge(notebook, hasDice)) }), [asked]);

  const tools = (
    <>
      <button type="button" class="button small" onClick={() => setDialog("rolls")}>
        <Icon name="log" size={16} /> Correct
      </button>
      <button type="button" class="button small" onClick={() => setDialog("sheet")}>
        <Icon name="plus" size={16} /> New sheet
      </button>
    </>
  );
  const fault = mending.error ?? position.error;
  return (
    <>
      {position.value ? (
        <PaperClimb
          notebook={notebook}
          keep={keep}
          judged={position.value}
          isCurrent={position.value.asked === asked && !mending.busy}
          mend={(changed) => mending.run(async () => keep(await catchUp(changed)))}
          tools={tools}
          fault={fault && <Fault message={fault} />}
        />
      ) : position.error ? (
        <Failure title="That sheet did not load" message={position.error} retry={position.reload}>
          {tools}
        </Failure>
      ) : (
        <Pending what={position} title={GETTING_READY} />
      )}
      {dialog === "rolls" && (
        <RollsDialog
          notebook={notebook}
          correct={(round) => {
            keep(reopen(notebook, round));
            close();
          }}
          remove={(round) => {
            mending.run(async () => keep(await catchUp(strikeOut(notebook, round))));
            close();
          }}
          onClose={close}
        />
      )}
      {dialog === "sheet" && (
        <SheetDialog
          notebook={notebook}
          start={(fresh) => {
            keep(fresh);
            close();
          }}
          onClose={close}
        />
      )}
    </>
  );
}
