import { useEffect, useRef, useState } from "preact/hooks";
import { Confirm } from "../../../frame/Confirm";
import { say } from "../../../language";
import { Dialog, Icon, SeatMark } from "../../../ui";
import { Face } from "../pad/Die";
import { diceInWords, OPERATION_NAMES, type Operation } from "../wording";
import { DiceEntry } from "./DiceEntry";
import { placement } from "./judging";
import { insert, type Notebook, playersOf, rename, reopen, strikeOut } from "./notebook";
import { NameFields } from "./SheetDialog";

interface RollsDialogProps {
  notebook: Notebook;
  /** The names of the game's sheets, once the server has told them. */
  route?: readonly string[];
  keep(notebook: Notebook): void;
  mend(notebook: Notebook): Promise<void>;
  onClose(): void;
}

function inWords(move: string): string {
  if (!move) return say("Not entered");
  const [operation, cell] = placement(move).split("@");
  return say("{operation}, circle {cell}", {
    operation: OPERATION_NAMES[operation as Operation],
    cell: Number(cell),
  });
}

/** Every roll so far, to find a slip and go back to it. */
export function RollsDialog({ notebook, route = [], keep, mend, onClose }: RollsDialogProps) {
  const { rounds, settled } = notebook;
  const players = playersOf(notebook);
  const [task, setTask] = useState<{ kind: "insert" | "remove"; at: number } | "names">();
  const back = () => setTask(undefined);
  const finish = (changed: Notebook, how: (notebook: Notebook) => unknown) => {
    how(changed);
    onClose();
  };
  const latest = useRef<HTMLLIElement>(null);
  useEffect(() => latest.current?.scrollIntoView({ block: "nearest" }), []);

  const rows = rounds.map((round, at) => {
    const number = at + 1 - rounds.findIndex(({ stage }) => stage === round.stage);
    const sheet = route.length > 1 ? route[round.stage] : undefined;
    // Translators: fills {roll} in an Expedition, where a bare number would not tell which.
    const roll = sheet ? say("{number} of {mountain}", { number, mountain: sheet }) : number;
    return { ...round, number, sheet, roll };
  });

  function question() {
    if (task === "names") {
      return (
        <Dialog
          title={say("Names")}
          onClose={back}
          actions={
            <button type="button" class="button primary" onClick={back}>
              {say("Done")}
            </button>
          }
        >
          <NameFields names={notebook.names} onChange={(names) => keep(rename(notebook, names))} />
        </Dialog>
      );
    }
    const row = task && rows[task.at];
    if (!task || !row) return null;
    if (task.kind === "insert") {
      return (
        <Dialog title={say("Insert a roll")} onClose={back}>
          <DiceEntry
            title={say("Tap the two dice that came before roll {roll}", { roll: row.roll })}
            onRoll={(dice) => finish(insert(notebook, task.at, row.stage, dice), mend)}
          />
        </Dialog>
      );
    }
    const removal = {
      title: say("Remove roll {roll}?", { roll: row.roll }),
      consequence: say(
        "Its dice ({dice}) and what was written for it go. The other rolls are kept.",
        { dice: diceInWords(...row.dice) },
      ),
      verb: say("Remove"),
      act: async () => finish(strikeOut(notebook, task.at), mend),
    };
    return <Confirm question={removal} onClose={back} />;
  }

  return (
    <>
      <Dialog
        title={say("Correct a slip")}
        onClose={onClose}
        actions={
          <div class="trek-rolls-foot">
            <p class="soft">
              {say("Tap a move to change it or its dice. + inserts a roll before it.")}
            </p>
            <button type="button" class="button small" onClick={() => setTask("names")}>
              <Icon name="people" size={16} /> {say("Names")}
            </button>
          </div>
        }
      >
        {rows.length === 0 && <p class="soft">{say("No roll has been entered yet.")}</p>}
        <ol class="trek-rolls">
          {rows.map(({ number, sheet, roll, dice, moves }, at) => (
            <li key={at} ref={at === Math.min(settled, rows.length - 1) ? latest : undefined}>
              {number === 1 && sheet && <h3>{sheet}</h3>}
              <b>{number}</b>
              <span role="img" aria-label={diceInWords(...dice)}>
                <Face colour="yellow" value={dice[0]} />
                <Face colour="red" value={dice[1]} />
              </span>
              <div class="trek-rolls-moves">
                {players.map(({ name, colour }, seat) => (
                  <button
                    key={seat}
                    type="button"
                    class="button small"
                    disabled={at > settled}
                    onClick={() => finish(reopen(notebook, at, seat), keep)}
                  >
                    <span class="visually-hidden">{say("Change roll {roll}:", { roll })} </span>
                    {players.length > 1 && (
                      <span class="trek-rolls-name">
                        <SeatMark colour={colour} size={12} /> <bdi>{name}</bdi>{" "}
                      </span>
                    )}
                    {inWords(moves[seat] ?? "")}
                  </button>
                ))}
              </div>
              <button
                type="button"
                class="button small quiet icon-only"
                aria-label={say("Insert a roll before roll {roll}", { roll })}
                onClick={() => setTask({ kind: "insert", at })}
              >
                <Icon name="plus" size={18} />
              </button>
              <button
                type="button"
                class="button small quiet icon-only"
                aria-label={say("Remove roll {roll}", { roll })}
                onClick={() => setTask({ kind: "remove", at })}
              >
                <Icon name="trash" size={18} />
              </button>
            </li>
          ))}
        </ol>
      </Dialog>
      {question()}
    </>
  );
}
