import { Dialog, Icon } from "../../../ui";
import { Face } from "../pad/Die";
import { OPERATION_NAMES, type Operation } from "../wording";
import { type Notebook, placement } from "./notebook";

interface RollsDialogProps {
  notebook: Notebook;
  correct(round: number): void;
  remove(round: number): void;
  onClose(): void;
}

function inWords(move?: string): string {
  if (!move) return "Not written yet";
  const [operation, cell] = placement(move).split("@");
  return `${OPERATION_NAMES[operation as Operation]}, circle ${cell}`;
}

/** Every roll so far, to find a slip and go back to it. */
export function RollsDialog({ notebook, correct, remove, onClose }: RollsDialogProps) {
  const { rounds, settled } = notebook;
  return (
    <Dialog title="Correct a slip" onClose={onClose}>
      <p class="soft">
        {rounds.length
          ? "Change a roll’s dice or its move. The rolls after it are kept."
          : "No roll has been entered yet."}
      </p>
      <ol class="trek-rolls">
        {rounds.map(({ dice: [yellow, red], move }, round) => (
          <li key={round}>
            <b>{round + 1}</b>
            <span role="img" aria-label={`yellow ${yellow}, red ${red}`}>
              <Face colour="yellow" value={yellow} />
              <Face colour="red" value={red} />
            </span>
            <span>{inWords(move)}</span>
            <button
              type="button"
              class="button small"
              aria-label={`Change roll ${round + 1}`}
              disabled={round > settled}
              onClick={() => correct(round)}
            >
              Change
            </button>
            <button
              type="button"
              class="button small quiet icon-only"
              aria-label={`Remove roll ${round + 1}`}
              onClick={() => remove(round)}
            >
              <Icon name="trash" size={18} />
            </button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
