import { say, sayCount, sayIn } from "../../../language";
import { Icon, SeatMark } from "../../../ui";
import { Glyph, type SymbolName } from "../art/symbols";
import type { Turn } from "../turn/useTurn";
import { AMOUNTS } from "../words";
import "./seats.css";

/** A stand for each relic that it takes to win. */
export const RelicStands = ({ taken, needed }: { taken: number; needed: number }) => (
  <span class="rh-stands" aria-hidden="true">
    {Array.from({ length: Math.max(needed, taken) }, (_, place) => (
      <span key={place} class={place < taken ? "taken" : undefined}>
        <Glyph name="relic" />
      </span>
    ))}
  </span>
);

const Count = ({ symbol, amount }: { symbol: SymbolName; amount: number }) => (
  <span class={`rh-count ${symbol}`}>
    <Glyph name={symbol} />
    {amount}
  </span>
);

/** Everybody's coins, relics and piles. A tap spreads that seat's cards out. */
export function Seats({
  turn,
  onInspect,
}: {
  turn: Turn;
  onInspect(seat: number | "supply"): void;
}) {
  const { view, players } = turn;
  return (
    <section
      class="rh-seats"
      aria-label={sayIn("at a table", "Players")}
      data-seats={players.length}
    >
      {view.players.map((player, seat) => {
        const { name = "", colour = seat, bot = null } = players[seat] ?? {};
        const isMover = seat === view.mover;
        const note = view.winners.includes(seat)
          ? say("Winner")
          : player.resigned
            ? say("Resigned")
            : isMover && say("To play");
        const words = [
          name,
          note,
          sayCount("{found} of {count} relic", "{found} of {count} relics", view.relics_to_win, {
            found: player.relics.length,
          }),
          AMOUNTS.coin(player.coins),
          say("{hand} in hand, {deck} in the deck", {
            hand: player.hand_size,
            deck: player.deck_size,
          }),
          say("show the cards"),
        ];
        return (
          <button
            key={seat}
            type="button"
            class={player.resigned ? "rh-seat resigned" : "rh-seat"}
            style={{ "--seat": `var(--seat-${colour})` }}
            aria-current={isMover}
            onClick={() => onInspect(seat)}
          >
            <span class="visually-hidden">{words.filter(Boolean).join(", ")}</span>
            <span class="rh-seat-head" aria-hidden="true">
              <SeatMark colour={colour} size={18} />
              <b>{name}</b>
              {bot && <Icon name="bot" size={15} />}
              {note && <small>{note}</small>}
            </span>
            <span class="rh-seat-facts" aria-hidden="true">
              <Count symbol="coin" amount={player.coins} />
              <Count symbol="hand" amount={player.hand_size} />
              <Count symbol="deck" amount={player.deck_size} />
              <Count symbol="discard" amount={player.discards.length} />
              <RelicStands taken={player.relics.length} needed={view.relics_to_win} />
            </span>
          </button>
        );
      })}
      {players.length === 1 && (
        <button type="button" class="rh-seat rh-countdown" onClick={() => onInspect("supply")}>
          <span class="rh-seat-head">
            <Glyph name="deck" />{" "}
            <b>
              {sayCount("{count} Explorer left", "{count} Explorers left", view.supply.deck_size)}
            </b>
          </span>
          <span class="rh-seat-facts">{say("Run out, and you lose")}</span>
        </button>
      )}
    </section>
  );
}
