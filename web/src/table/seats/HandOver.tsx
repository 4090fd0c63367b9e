import { useEffect, useRef } from "preact/hooks";
import { say, sayRich } from "../../language";
import { Icon } from "../../ui/Icon";
import { SeatMark } from "../../ui/SeatMark";
import { nameOf } from "../../wording";
import { LogLines } from "../Log";
import type { AtTable } from "./seated";
import type { ActiveSeat } from "./useActiveSeat";

const RECENT_LINES = 4;

/** Stands in for the board while a shared device changes hands, so that no hand is seen. */
export function HandOver({ live, frame, active }: AtTable & { active: ActiveSeat }) {
  const { state, previous } = active;
  const seat = state.seat ?? 0;
  const name = nameOf(state, seat);
  const before = frame.states.find((held) => held.seat === previous);
  const heading = useRef<HTMLHeadingElement>(null);
  // Not the button: the key that ended a turn must not uncover the next hand.
  useEffect(() => heading.current?.focus(), [seat]);

  async function takeBack(mover: number, decision: number | null) {
    if (await live.undo(mover, decision)) active.choose(mover);
  }

  return (
    <div class="state hand-over">
      <SeatMark colour={state.players[seat]?.colour ?? 0} size={96} />
      <h2 ref={heading} tabIndex={-1}>
        {sayRich("Pass the device to {name}", { name: <span>{name}</span> })}
      </h2>
      <p class="soft">{say("Everybody else, look away.")}</p>
      <button type="button" class="button primary large" onClick={active.uncover}>
        <Icon name="eye" /> {say("I am {name}", { name })}
      </button>
      {previous !== null && before?.can_undo && (
        <button
          type="button"
          class="button quiet"
          onClick={() => takeBack(previous, before.decision)}
        >
          <Icon name="undo" /> {say("Take back {name}’s move", { name: nameOf(state, previous) })}
        </button>
      )}
      {frame.log.length > 0 && <LogLines state={state} lines={frame.log.slice(-RECENT_LINES)} />}
    </div>
  );
}
