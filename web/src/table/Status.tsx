/** What the bar says of a table in play. */

import { useEffect, useReducer, useRef, useState } from "preact/hooks";
import type { TableState } from "../api/types.gen";
import { say } from "../language";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { SeatMark } from "../ui/SeatMark";
import { lasting, listed, nameOf, outcome } from "../wording";
import type { LiveTable } from "./live/LiveTable";
import { isAway } from "./seats/seated";
import type { ActiveSeat } from "./seats/useActiveSeat";
import { MARKS, runningScore } from "./wording";

const HURRY = 10;

function standing(live: LiveTable, state: TableState): string {
  const { seat, to_move } = state;
  const mine = live.seats.map((held) => held.seat);
  // The bar has no room for a list of names, and the results give them.
  if (state.is_over) return state.winners.length > 1 ? say("A shared win") : outcome(state, mine);
  if (seat !== null && to_move.includes(seat)) {
    return mine.length > 1 ? say("{name}’s turn", { name: nameOf(state, seat) }) : say("Your turn");
  }
  const names = to_move.map((mover) => {
    const name = nameOf(state, mover);
    return isAway(live, state, mover) ? say("{name} (away)", { name }) : name;
  });
  return say("Waiting for {names}", { names: listed(names) });
}

interface StatusProps {
  live: LiveTable;
  state: TableState;
  guided: boolean;
  /** Whether an invite led here after the last seat was taken. */
  cameLate: boolean;
  /** When the state arrived. */
  since: number;
}

export function Status({ live, state, guided, cameLate, since }: StatusProps) {
  // The outcome waits until the board has shown the move that led to it.
  const words = useRef("");
  if (!state.is_over || live.pacer.holding === 0) words.current = standing(live, state);
  const isMyTurn = state.seat !== null && state.to_move.includes(state.seat);
  const marks = guided ? [say("Guided game")] : state.marks.map((mark) => MARKS[mark].label);
  // A mark already says that chance may be known, and playing alone needs no warning.
  const isUnrated = state.unrated.length > 0 && !state.unrated.includes("alone");
  if (isUnrated && marks.length === 0) marks.push(say("Unrated"));
  if (runningScore(state)) marks.unshift(runningScore(state));
  if (state.is_paused && !state.is_over) marks.unshift(say("Timer paused"));
  if (state.players[state.seat ?? -1]?.resigned && !state.is_over) {
    marks.unshift(live.seats.length > 1 ? say("Resigned") : say("You resigned"));
  }
  if (state.rematch) marks.unshift(say("Rematch offered"));
  if (state.seat === null) marks.unshift(cameLate ? say("Table full: watching") : say("Watching"));
  return (
    <>
      <span role="status" class={isMyTurn ? "standing mine" : "standing"}>
        {words.current}
      </span>
      <span class="asides">
        <Timer state={state} since={since} />
        {marks.length > 0 && <span class="marks">{marks.join(" · ")}</span>}
      </span>
    </>
  );
}

/** The time until a bot moves: for the seat in sight, or else for whoever has least. */
function Timer({ state, since }: { state: TableState; since: number }) {
  const running = state.seconds_left.filter((seconds) => seconds !== null);
  const given = state.seconds_left[state.seat ?? -1] ?? Math.min(...running);
  const [, tick] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    if (running.length === 0) return;
    const timer = setInterval(tick, 500);
    return () => clearInterval(timer);
  }, [running.length]);
  if (running.length === 0) return null;
  const left = Math.max(0, Math.ceil(given - (state.is_paused ? 0 : Date.now() - since) / 1000));
  const time =
    left < 3600 ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : lasting(left);
  return (
    <span class={left <= HURRY ? "timer urgent" : "timer"} role="timer">
      <Icon name="clock" size={13} />
      <span aria-hidden="true">{time}</span>
      <span class="visually-hidden">{say("{time} left to move", { time })}</span>
    </span>
  );
}

/** On a shared device: whose seat is in sight, and a way to another. */
export function SeatSwitch({ live, active }: { live: LiveTable; active: ActiveSeat }) {
  const [isOpen, setOpen] = useState(false);
  const { state } = active;
  const mark = (seat: number) => <SeatMark colour={state.players[seat]?.colour ?? 0} size={24} />;
  const shown = state.seat ?? 0;
  return (
    <>
      <button
        type="button"
        class="button quiet tool"
        aria-label={say("{name}: change seat", { name: nameOf(state, shown) })}
        onClick={() => setOpen(true)}
      >
        {mark(shown)}
        <span>{nameOf(state, shown)}</span>
      </button>
      {isOpen && (
        <Dialog title={say("Who has the device?")} onClose={() => setOpen(false)}>
          <div class="menu">
            {live.seats.map(({ seat }) => (
              <button
                key={seat}
                type="button"
                class="button quiet"
                aria-pressed={seat === shown}
                onClick={() => {
                  setOpen(false);
                  active.choose(seat);
                }}
              >
                {mark(seat)} {nameOf(state, seat)}
                {state.to_move.includes(seat) && <span class="tag glowing">{say("To move")}</span>}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
