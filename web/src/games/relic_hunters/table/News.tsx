import { say } from "../../../language";
import { SeatMark } from "../../../ui";
import { about } from "../../../wording";
import { Portrait } from "../art/Portrait";
import { Glyph } from "../art/symbols";
import type { Turn } from "../turn/useTurn";
import type { Event } from "../types.gen";
import "./news.css";

const ROUTINE: readonly Event["kind"][] = ["turn", "stopped", "ended"];

/** Of one's own moves, only what chance added is news. */
const SURPRISES: readonly Event["kind"][] = ["flipped", "burnt", "turned-up"];

function cardIn(event: Event): string | null | undefined {
  if ("card" in event) return event.card;
  if (event.kind === "burnt") return event.cards[0];
  return "specialist" in event ? event.specialist : null;
}

function named(name: string, text: string) {
  const [before, after] = about("{player}", text).split("{player}");
  return (
    <>
      {before}
      <b>{name}</b>
      {after}
    </>
  );
}

/** A caption over the island for what has just happened, or for what was tapped to be explained. */
export function News({ turn }: { turn: Turn }) {
  const { view, events, players, remark, step } = turn;
  const relic = events.find((event) => event.kind === "relic");
  const news = events.filter(({ kind, seat }) =>
    seat === view.seat ? SURPRISES.includes(kind) : !ROUTINE.includes(kind),
  );
  const event = news.findLast(({ kind }) => kind === "flipped") ?? news[0];
  const actor = players[event?.seat ?? -1];
  const card = event && cardIn(event);
  // The caption keeps to the end of the island that the pawn is not at.
  const rows = view.spaces.map(({ row }) => row);
  const pawn = view.spaces.find(
    ({ id }) => id === view.players[event?.seat ?? view.seat ?? 0]?.space,
  );
  const end = (pawn?.row ?? 0) < Math.max(...rows) / 2 ? "south" : "north";
  return (
    <>
      <div role="status">
        {remark && (
          <p key={remark} class={`rh-news lasting ${end}`}>
            {remark}
          </p>
        )}
      </div>
      {/* The shell reads events aloud. */}
      {event && !remark && !relic && !(turn.pointed && turn.choices) && (
        <p key={step} class={`rh-news ${end}`} aria-hidden="true">
          {card && <Portrait card={card} />}
          <span>
            {actor && <SeatMark colour={actor.colour} size={16} />}{" "}
            {actor ? named(actor.name, event.text) : event.text}
          </span>
        </p>
      )}
      {relic && (
        <p key={`relic ${step}`} class="rh-triumph" aria-hidden="true">
          <Glyph name="relic" />
          <span>
            {say("{name} has found a relic!", { name: players[relic.seat ?? 0]?.name ?? "" })}
          </span>
        </p>
      )}
    </>
  );
}
