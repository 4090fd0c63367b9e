import { useEffect, useRef, useState } from "preact/hooks";
import { reasonFor } from "../api/http";
import { note, notesOn } from "../device/notes";
import { Logo } from "../frame/Logo";
import { say, sayRich } from "../language";
import { Icon } from "../ui/Icon";
import { SeatMark } from "../ui/SeatMark";
import { useAfter } from "../ui/useAfter";
import { nameOf } from "../wording";
import { About } from "./Log";
import type { LiveTable } from "./live/LiveTable";

const BLINK = 700;
const NOTICE_STAYS = 8000;

/** What floats over a table: a lost connection, a wait, a refused move, news of a player. */
export function Notices({ live }: { live: LiveTable }) {
  const { complaint, delay, preparing, refusal } = live;
  const isLost = useAfter(BLINK, live.isLost);
  const isPreparing = useAfter(BLINK, preparing !== null && !live.latest?.is_over);
  useEffect(() => {
    if (!complaint) return;
    const timer = setTimeout(() => live.dismissComplaint(), NOTICE_STAYS);
    return () => clearTimeout(timer);
  }, [complaint]);

  return (
    <div class="notices">
      <div role="status">
        {isLost ? (
          <p class="notice">
            <Logo size={24} stacking />
            <span>
              <b>{say("Reconnecting…")}</b> {refusal && reasonFor(refusal)}{" "}
              {delay ? say("Your move will be sent.") : say("Your game is safe.")}
            </span>
            <button type="button" class="button small" onClick={() => live.reconnect()}>
              {say("Try now")}
            </button>
          </p>
        ) : (
          (delay || isPreparing) && (
            <p class="notice">
              <Logo size={24} stacking />
              {delay ? (
                <span>
                  {delay} {say("Sending your move again…")}
                </span>
              ) : (
                preparing
              )}
            </p>
          )
        )}
      </div>
      <News live={live} />
      {complaint && (
        <p class="notice refused" role="alert">
          <Icon name="warning" />
          <span>{complaint}</span>
          <button type="button" class="button small" onClick={() => live.dismissComplaint()}>
            {say("OK")}
          </button>
        </p>
      )}
    </div>
  );
}

/**
 * What befell a player and shows on no board: a time-out, a stand-in, a resignation. News of one's
 * own seat waits to be read, even from before the page was opened; that of others passes by itself.
 */
function News({ live }: { live: LiveTable }) {
  const { log = [], states } = live.pacer.frame ?? {};
  const opened = useRef(log.length).current;
  const [read, setRead] = useState(notesOn(live.id).noticed ?? 0);
  const unread = log.filter(
    ({ is_notice, seat }, index) =>
      is_notice && index >= read && (index >= opened || live.holds(seat)),
  );
  const line = unread.findLast(({ seat }) => live.holds(seat)) ?? unread.at(-1);
  const isOwn = live.holds(line?.seat ?? null);
  function dismiss() {
    setRead(log.length);
    note(live.id, { noticed: log.length });
  }
  useEffect(() => {
    if (!line || isOwn) return;
    const timer = setTimeout(dismiss, NOTICE_STAYS);
    return () => clearTimeout(timer);
  }, [line]);

  const state = states?.[0];
  if (!line || line.seat === null || !state || state.is_over) return null;
  const name = <b>{nameOf(state, line.seat)}</b>;
  const isYou = isOwn && live.seats.length === 1;
  return (
    <p class="notice news">
      <SeatMark colour={state.players[line.seat]?.colour ?? 0} size={22} />
      <span>
        <About name={isYou ? sayRich("{name} (you)", { name }) : name} text={`${line.text}.`} />
      </span>
      <button type="button" class="button small" onClick={dismiss}>
        {say("OK")}
      </button>
    </p>
  );
}
