import { api } from "../../../api/client";
import { keepCreated, keptTable } from "../../../device/seats";
import { Fault } from "../../../frame/states";
import { useAction } from "../../../frame/useAction";
import { navigate, paths } from "../../../routes";
import { Icon } from "../../../ui";
import { counted } from "../../../wording";
import type { View } from "../types.gen";
import { gameOf, type Notebook } from "./notebook";

interface EndingProps {
  view: View;
  notebook: Notebook;
  keep(notebook: Notebook): void;
}

/** A full sheet. Saving makes it a finished table, with a replay, a review and a record. */
export function Ending({ view, notebook, keep }: EndingProps) {
  const { run, error, busy } = useAction();
  const [ascent] = view.ascents;
  const save = async () => {
    if (notebook.table && keptTable(notebook.table)) return notebook.table;
    const created = await api.createTable({ ...gameOf(notebook), seats: ["human"] });
    keepCreated(created);
    keep({ ...notebook, table: created.id });
    return created.id;
  };
  const saveAndOpen = (path: (id: string) => string) => () =>
    run(async () => navigate(path(await save())));
  return (
    <div class="trek-ending">
      <h3>
        {counted(ascent?.pads[0]?.total ?? 0, "point")}
        {view.sheet.summit !== null &&
          (ascent?.summits[0] ? ": you reached the summit" : ": short of the summit")}
      </h3>
      <p class="soft">
        Saved, the game joins your tables, where you can replay it or download its record. The
        review shows what was luck and what you could have done better.
      </p>
      <Fault message={error} />
      <div class="trek-actions">
        <button
          type="button"
          class="button"
          aria-disabled={busy}
          onClick={saveAndOpen(paths.table)}
        >
          <Icon name="download" /> Save
        </button>
        <button
          type="button"
          class="button primary"
          aria-disabled={busy}
          onClick={saveAndOpen(paths.review)}
        >
          <Icon name="chart" /> Save and review
        </button>
      </div>
    </div>
  );
}
