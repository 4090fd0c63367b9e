/** Messages between the seats of a table. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { ChatLine, TableState } from "../../api/types.gen";
import { note, notesOn } from "../../device/notes";
import { Tool } from "../../frame/Page";
import { Fault } from "../../frame/states";
import { useAction } from "../../frame/useAction";
import { say, sayIn } from "../../language";
import { Dialog } from "../../ui/Dialog";
import { SwitchField } from "../../ui/fields";
import { SeatMark } from "../../ui/SeatMark";
import { useSetting } from "../../ui/useSetting";
import { nameOf } from "../../wording";
import type { LiveTable } from "../live/LiveTable";
import "./company.css";

/** They are sent in English, so that everybody reads them in their own language. */
const REACTIONS = new Map([
  ["Good luck!", sayIn("chat", "Good luck!")],
  ["Nice move!", sayIn("chat", "Nice move!")],
  ["Oops!", sayIn("chat", "Oops!")],
  ["Wow!", sayIn("chat", "Wow!")],
  ["Well played!", sayIn("chat", "Well played!")],
  ["Thanks!", sayIn("chat", "Thanks!")],
]);
const LONGEST_MESSAGE = 200;
const MESSAGE_STAYS = 5000;

interface CompanyProps {
  live: LiveTable;
  state: TableState;
}

/** The bar's button, for a seat at a table with a person elsewhere, and the latest message. */
export function Company({ live, state }: CompanyProps) {
  const [isOpen, setOpen] = useState(false);
  const [isMuted, setMuted] = useSetting("muted", false);
  const { lines, total } = live.chat;
  const [heard, setHeard] = useState(notesOn(live.id).heard ?? 0);
  const [passed, setPassed] = useState(heard);
  useEffect(() => {
    if (isOpen) {
      setHeard(total);
      note(live.id, { heard: total });
    }
    // One's own reaction closes the dialog, and is then shown as sent.
    const isRead = isOpen && !live.holds(lines.at(-1)?.seat ?? null);
    const timer = setTimeout(setPassed, isRead ? 0 : MESSAGE_STAYS, total);
    return () => clearTimeout(timer);
  }, [total, isOpen]);
  if (state.seat === null || state.players.every(({ bot }, seat) => bot || live.holds(seat))) {
    return null;
  }
  const isOthers = ({ seat }: ChatLine) => !live.holds(seat);
  const hasNews = !isMuted && total > heard && lines.slice(heard - total).some(isOthers);
  const latest = !isMuted && !isOpen && total > passed && lines.at(-1);
  return (
    <span class={hasNews ? "company unread" : "company"}>
      <Tool icon="speech" label={say("Chat")} onClick={() => setOpen(true)} />
      <span role="status" class="company-latest">
        {latest && <Line key={total} state={state} line={latest} />}
      </span>
      {isOpen && (
        <Dialog title={say("Chat")} onClose={() => setOpen(false)}>
          <div class="stack">
            {!isMuted && (
              <Conversation live={live} state={state} onReacted={() => setOpen(false)} />
            )}
            <SwitchField
              label={say("Mute")}
              description={say("This device shows no messages, at any table.")}
              value={isMuted}
              onChange={setMuted}
            />
          </div>
        </Dialog>
      )}
    </span>
  );
}

function Line({ state, line: { seat, text } }: { state: TableState; line: ChatLine }) {
  return (
    <span class="company-line">
      <SeatMark colour={state.players[seat]?.colour ?? 0} size={18} />
      <span>
        <b>
          <bdi>{nameOf(state, seat)}</bdi>
        </b>{" "}
        <bdi>{REACTIONS.get(text) ?? text}</bdi>
      </span>
    </span>
  );
}

function Conversation({ live, state, onReacted }: CompanyProps & { onReacted(): void }) {
  const [text, setText] = useState("");
  const { run, error } = useAction();
  const list = useRef<HTMLDivElement>(null);
  const { lines, total } = live.chat;
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [total]);
  const send = (words: string, then: () => void) =>
    run(() => api.say(live.id, live.tokenOf(state.seat), words).then(then));
  function submit(event: Event) {
    event.preventDefault();
    if (text.trim()) send(text, () => setText(""));
  }
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={list} class="company-lines" role="log" aria-label={say("Messages")} tabIndex={0}>
        {lines.length === 0 && (
          <p class="soft">{say("Only the players at this table read this.")}</p>
        )}
        {lines.map((line, index) => (
          <Line key={total - lines.length + index} state={state} line={line} />
        ))}
      </div>
      <div class="company-reactions">
        {[...REACTIONS].map(([english, words]) => (
          <button
            key={words}
            type="button"
            class="button small"
            onClick={() => send(english, onReacted)}
          >
            {words}
          </button>
        ))}
      </div>
      <form class="share-link" onSubmit={submit}>
        <input
          class="input"
          aria-label={say("Message")}
          placeholder={say("Say something")}
          maxLength={LONGEST_MESSAGE}
          autocomplete="off"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="button primary">
          {say("Send")}
        </button>
      </form>
      <Fault message={error} />
    </>
  );
}
