import { useEffect, useRef, useState } from "preact/hooks";
import { Confirm } from "../../../frame/Confirm";
import { Dialog, Icon, SeatMark } from "../../../ui";
import { Face } from "../pad/Die";
import { OPERATION_NAMES, type Operation } from "../wording";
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
  if (!move) return "Not entered";
  const [operation, cell] = placement(move).split("@");
  return `${OPERATION_NAMES[operation as Operation]}, circle ${cell}`;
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
    const dice = `yellow ${round.dice[0]}, red ${round.dice[1]}`;
    const title = sheet ? `roll ${number} of ${sheet}` : `roll ${number}`;
    return { ...round, number, sheet, title, diceInWords: dice };
  });

  function question() {
    if (task === "names") {
      return (
        <Dialog
          title="Names"
          onClose={back}
          actions={
            <button type="button" class="button primary" onClick={back}>
              Done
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
        <Dialog title="Insert a roll" onClose={back}>
          <DiceEntry
            title={`Tap the two dice that came before ${row.title}`}
            onRoll={(dice) => finish(insert(notebook, task.at, row.stage, dice), mend)}
          />
        </Dialog>
      );
    }
    const removal = {
      title: `Remove ${row.title}?`,
      consequence: `Its dice (${row.diceInWords}) and what was written for it go. The other rolls are kept.`,
      verb: "Remove",
      act: async () => finish(strikeOut(notebook, task.at), mend),
    };
    return <Confirm question={removal} onClose={back} />;
  }

  return (
    <>
      <Dialog
        title="Correct a slip"
        onClose={onClose}
        actions={
          <div class="trek-rolls-foot">
            <p class="soft">Tap a move to change it or its dice. + inserts a roll before it.</p>
            <button type="button" class="button small" onClick={() => setTask("names")}>
              <Icon name="people" size={16} /> Names
            </button>
          </div>
        }
      >
        {rows.length === 0 && <p class="soft">No roll has been entered yet.</p>}
        <ol class="trek-rolls">
          {rows.map(({ number, sheet, title, dice, diceInWords, moves }, at) => (
            <li key={at} ref={at === Math.min(settled, rows.length - 1) ? latest : undefined}>
              {number === 1 && sheet && <h3>{sheet}</h3>}
              <b>{number}</b>
              <span role="img" aria-label={diceInWords}>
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
                    <span class="visually-hidden">Change {title}: </span>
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
                aria-label={`Insert a roll before ${title}`}
                onClick={() => setTask({ kind: "insert", at })}
              >
                <Icon name="plus" size={18} />
              </button>
              <button
                type="button"
                class="button small quiet icon-only"
                aria-label={`Remove ${title}`}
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
