import { useState } from "preact/hooks";
import { api } from "../../../api/client";
import { useMe } from "../../../device/players";
import { Confirm } from "../../../frame/Confirm";
import { Fault } from "../../../frame/states";
import { useAction } from "../../../frame/useAction";
import { useLoad } from "../../../frame/useLoad";
import { say, sayCount } from "../../../language";
import { Dialog, SeatMark } from "../../../ui";
import { ChoiceField, NameInput } from "../../../ui/fields";
import { GAME, judge } from "./judging";
import { blank, type Notebook } from "./notebook";

const SHEET_COUNTS = [1, 2, 3, 4].map((value) => ({ value, label: String(value) }));

interface SheetDialogProps {
  notebook: Notebook;
  keep(notebook: Notebook): void;
  onClose(): void;
}

/** Starts again, with one to four players, on any sheet that the server offers or an Expedition. */
export function SheetDialog({ notebook, keep, onClose }: SheetDialogProps) {
  const own = useMe()?.players[0]?.name;
  const [fresh, setFresh] = useState(() =>
    blank({ ...notebook, names: notebook.names.with(0, notebook.names[0] || own || "") }),
  );
  const [isAsking, setAsking] = useState(false);
  const offers = useLoad(api.games, []);
  const fields = offers.value?.find(({ name }) => name === GAME)?.options ?? [];
  const { run, error } = useAction();

  const start = async () => {
    keep(fresh);
    onClose();
  };
  const begin = () =>
    run(async () => {
      // Asked first, so that a sheet with too few boxes costs nobody their game.
      await judge(fresh);
      if (notebook.rounds.length > 0 && !notebook.table) setAsking(true);
      else await start();
    });
  const replacing = {
    title: say("Replace the unsaved game?"),
    consequence: sayCount(
      "The {count} roll that you entered will be lost.",
      "The {count} rolls that you entered will be lost.",
      notebook.rounds.length,
    ),
    verb: say("Replace"),
    act: start,
  };

  function option(name: "mode" | "sheet" | "uses") {
    const field = fields.find((other) => other.name === name);
    return (
      field && (
        <ChoiceField<unknown>
          label={field.title}
          choices={field.choices.filter(({ value }) => value !== null)}
          value={fresh[name]}
          onChange={(value) => setFresh({ ...fresh, [name]: value })}
        />
      )
    );
  }

  const setNames = (names: string[]) => setFresh({ ...fresh, names });
  return (
    <>
      <Dialog
        title={say("New game")}
        wide
        onClose={onClose}
        actions={
          <>
            <Fault message={error ?? offers.error} />
            <button type="button" class="button primary" onClick={begin}>
              {say("Start")}
            </button>
          </>
        }
      >
        <div class="trek-new-sheet">
          <div>
            <ChoiceField
              label={say("Players")}
              choices={SHEET_COUNTS}
              value={fresh.names.length}
              onChange={(length) =>
                setNames(Array.from({ length }, (_, seat) => fresh.names[seat] ?? ""))
              }
            />
            <NameFields names={fresh.names} onChange={setNames} />
          </div>
          <div>
            {option("mode")}
            {fresh.mode !== "expedition" && option("sheet")}
            {option("uses")}
          </div>
        </div>
      </Dialog>
      {isAsking && <Confirm question={replacing} onClose={() => setAsking(false)} />}
    </>
  );
}

export function NameFields({
  names,
  onChange,
}: {
  names: string[];
  onChange(names: string[]): void;
}) {
  return (
    <div class="trek-names">
      {names.map((name, seat) => (
        <div key={seat}>
          <SeatMark colour={seat} size={18} />
          <NameInput
            label={say("Name of player {number}", { number: seat + 1 })}
            placeholder={say("Player {number}", { number: seat + 1 })}
            value={name}
            onChange={(typed) => onChange(names.with(seat, typed))}
          />
        </div>
      ))}
    </div>
  );
}
