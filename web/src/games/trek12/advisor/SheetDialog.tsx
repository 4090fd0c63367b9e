import { useState } from "preact/hooks";
import { api } from "../../../api/client";
import { Fault } from "../../../frame/states";
import { useAction } from "../../../frame/useAction";
import { useLoad } from "../../../frame/useLoad";
import { Dialog } from "../../../ui";
import { ChoiceField } from "../../../ui/fields";
import { counted } from "../../../wording";
import { blank, GAME, judge, type Notebook } from "./notebook";

interface SheetDialogProps {
  notebook: Notebook;
  start(notebook: Notebook): void;
  onClose(): void;
}

/** Starts again, on any sheet that the server offers. */
export function SheetDialog({ notebook, start, onClose }: SheetDialogProps) {
  const [fresh, setFresh] = useState(blank(notebook.sheet, notebook.uses));
  const offers = useLoad(api.games, []);
  const fields = offers.value?.find(({ name }) => name === GAME)?.options ?? [];
  const { run, error } = useAction();
  // Asked first, so that a sheet with too few boxes costs nobody their game.
  const begin = () => run(() => judge(fresh, false).then(() => start(fresh)));
  return (
    <Dialog
      title="New sheet"
      onClose={onClose}
      actions={
        <button type="button" class="button primary" onClick={begin}>
          Start
        </button>
      }
    >
      <div class="trek-new-sheet">
        {(["sheet", "uses"] as const).map((option) => {
          const field = fields.find(({ name }) => name === option);
          return (
            field && (
              <ChoiceField<unknown>
                key={option}
                label={field.title}
                choices={field.choices.filter(({ value }) => value !== null)}
                value={fresh[option]}
                onChange={(value) => setFresh({ ...fresh, [option]: value })}
              />
            )
          );
        })}
        {notebook.rounds.length > 0 && !notebook.table && (
          <p>This replaces your unsaved sheet of {counted(notebook.rounds.length, "roll")}.</p>
        )}
        <Fault message={error ?? offers.error} />
      </div>
    </Dialog>
  );
}
