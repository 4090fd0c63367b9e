import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { LogLine, TableSummary } from "../api/types.gen";
import { say } from "../language";
import { Dialog } from "../ui/Dialog";
import { SeatMark } from "../ui/SeatMark";
import { nameOf, sentence } from "../wording";

const MOST_ANNOUNCED = 40;

type Line = Pick<LogLine, "seat" | "text">;

interface LogProps {
  state: TableSummary;
  log: readonly Line[];
}

/** The server's words about a player, with an element for the name. */
export function About({ name, text }: { name: ComponentChildren; text: string }) {
  const [before, after] = text.includes("{player}") ? text.split("{player}") : ["", ` ${text}`];
  return (
    <>
      {before}
      {name}
      {after}
    </>
  );
}

export function LogLines({ state, lines }: { state: TableSummary; lines: readonly Line[] }) {
  return (
    <ul class="log">
      {lines.map(({ seat, text }, index) =>
        seat === null ? (
          <li key={index} class="soft">
            {text}
          </li>
        ) : (
          <li key={index}>
            <SeatMark colour={state.players[seat]?.colour ?? 0} size={16} />
            <About name={<b>{nameOf(state, seat)}</b>} text={text} />
          </li>
        ),
      )}
    </ul>
  );
}

export function LogDialog({ state, log, onClose }: LogProps & { onClose(): void }) {
  return (
    <Dialog title={say("Log")} onClose={onClose}>
      <p class="field-note">
        {log.length > 0 ? say("Newest first.") : say("Nothing has happened yet.")}
      </p>
      {log.length > 0 && <LogLines state={state} lines={log.toReversed()} />}
    </Dialog>
  );
}

/** Reads each new line of the log to a screen reader, as the board shows it. */
export function Announcer({ state, log }: LogProps) {
  const known = useRef(log.length);
  const first = Math.max(known.current, log.length - MOST_ANNOUNCED);
  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-label={say("Moves")}>
      {log.slice(first).map((line, index) => (
        <p key={first + index}>{sentence(state, line)}</p>
      ))}
    </div>
  );
}
