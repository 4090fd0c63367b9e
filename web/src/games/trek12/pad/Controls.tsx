import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../../language";
import { Icon } from "../../../ui";
import { signed } from "../../../wording";
import type { Draft } from "../draft";
import type { Focus } from "../focus";
import type { Pad, View } from "../types.gen";
import { outcome } from "../wording";
import { Die } from "./Die";
import { Operations } from "./Operations";
import "./controls.css";

interface ControlsProps {
  view: View;
  pad: Pad;
  /** Absent while the sheet is only there to be looked at. */
  draft?: Draft;
  focus: Focus;
  /** Whether the dice have only just been thrown. */
  rolling: boolean;
  /** What to say while there is nothing to pick. */
  status: string;
  /** Null while no move can be sent. */
  play: ((move: string) => Promise<boolean>) | null;
  /** Whether there is a "Confirm" button at all. */
  confirms: boolean;
  showsPoints: boolean;
  /** The button beside "Confirm". */
  children: ComponentChildren;
}

/** The dice, the operations, and the buttons that make a draft final. */
export function Controls(props: ControlsProps) {
  const { view, pad, draft, focus, rolling, status, play, confirms, showsPoints, children } = props;
  const [sending, setSending] = useState(false);
  const { choice, ropings = [] } = draft ?? {};
  const ready = choice && play && !sending;
  const confirm = async ({ detail }: MouseEvent) => {
    if (!ready) return;
    setSending(true);
    const accepted = await play(choice.move).finally(() => setSending(false));
    if (accepted && detail === 0) focus.moveTo("controls");
  };
  const roll = `${view.stage}:${view.round}`;
  return (
    <>
      <div class="trek-roll">
        {view.dice && (
          <div key={roll} class="trek-dice">
            <Die colour="yellow" value={view.dice.yellow} rolling={rolling} />
            <Die colour="red" value={view.dice.red} rolling={rolling} />
          </div>
        )}
        <div class="trek-prompt">
          <p class="trek-round">
            {say("Roll {roll} of {rolls}", { roll: view.round, rolls: view.sheet.cells.length })}
          </p>
          <p aria-live={draft?.choice ? "polite" : "off"}>
            {(draft && prompt(draft, play !== null)) || status}
          </p>
        </div>
      </div>
      <Operations
        view={view}
        pad={pad}
        draft={draft}
        onKeyed={() => focus.moveTo(draft?.cell === undefined ? "circles" : "confirm")}
      />
      <div class="trek-actions">
        {choice && ropings.length > 1 ? (
          <button
            type="button"
            class="button"
            onClick={() =>
              draft?.pick(ropings[ropings.indexOf(choice) + 1] ?? ropings[0] ?? choice)
            }
          >
            <Icon name="repeat" /> {say("Other rope")}
          </button>
        ) : (
          children
        )}
        {confirms && (
          <button
            key="confirm"
            type="button"
            class="button primary trek-confirm"
            aria-disabled={!ready}
            onClick={confirm}
          >
            <Icon name="check" /> {say("Confirm")}
            {choice && showsPoints && ` ${signed(choice.gain)}`}
          </button>
        )}
      </div>
    </>
  );
}

function prompt({ choice, ropings, operation, cell }: Draft, mayMove: boolean): string {
  if (choice && ropings.length > 1) return `${outcome(choice)}. ${say("Or tap a dashed circle.")}`;
  if (choice) return `${outcome(choice)}.`;
  if (operation) return say("Now pick a lit circle.");
  if (cell !== undefined) return say("Now pick an operation for circle {cell}.", { cell });
  return mayMove ? say("Pick an operation, then a circle.") : "";
}
