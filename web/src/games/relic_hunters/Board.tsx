import { useEffect, useRef, useState } from "preact/hooks";
import { Dialog, useKeptFocus } from "../../ui";
import type { BoardProps } from "../contract";
import { Glyph } from "./art/symbols";
import { Hand } from "./cards/Hand";
import { Market } from "./cards/Market";
import { DiscardPicker, SeatPiles, SupplyPiles } from "./cards/piles";
import { Island } from "./island/Island";
import type { Offer } from "./offers";
import { Actions, type Pick } from "./table/Actions";
import { News } from "./table/News";
import { Seats } from "./table/Seats";
import { Status } from "./table/Status";
import { Trip } from "./table/Trip";
import type { Event, View } from "./types.gen";
import { type Turn, useTurn } from "./useTurn";
import "./table/layout.css";

/** The last rounds before the limit, in which the limit is worth showing. */
const FINAL_ROUNDS = 10;

/** Where the keyboard goes on from, in order of preference. */
const NEXT_STOPS = [
  "dialog .rh-card.usable",
  ".rh-answer",
  '[data-phase="act"] .rh-hand .rh-card.usable',
  ".rh-actions .primary:not([aria-disabled='true'])",
  ".rh-hand .rh-card.usable",
];

function Warning({ turn, offer }: { turn: Turn; offer: Offer }) {
  return (
    <Dialog
      title="Are you sure?"
      onClose={turn.drop}
      actions={
        <>
          <button type="button" class="button danger" onClick={() => turn.commit(offer)}>
            {offer.text}
          </button>
          <button type="button" class="button primary" onClick={turn.drop}>
            Think again
          </button>
        </>
      }
    >
      <p>{offer.warning}</p>
    </Dialog>
  );
}

export function Board(props: BoardProps<View, Event>) {
  const turn = useTurn(props);
  const { view, choices } = turn;
  const [inspected, inspect] = useState<number | "supply" | null>(null);
  const [pick, setPick] = useState<Pick | null>(null);
  const board = useRef<HTMLDivElement>(null);
  useKeptFocus(board, NEXT_STOPS);

  const mayPick = pick !== null && !!view.choices?.[`${pick}s`].length;
  useEffect(() => {
    if (!mayPick) setPick(null);
  }, [mayPick]);

  const isLate = view.round > view.round_limit - FINAL_ROUNDS;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only listens to the controls inside it
    <div class="rh-board" ref={board} onKeyDown={({ key }) => key === "Escape" && turn.drop()}>
      <div
        class="rh-layout"
        data-phase={view.phase}
        data-mine={choices !== null}
        data-busy={turn.isBusy}
      >
        <Seats turn={turn} onInspect={inspect} />
        <section class="rh-sea" aria-label="Island">
          <Island turn={turn} />
          <span class="rh-round">
            Round {view.round}
            {isLate && ` of ${view.round_limit}`}
          </span>
          <button type="button" class="button small rh-to-market" onClick={() => inspect("supply")}>
            <Glyph name="coin" /> Market
            {view.players.length === 1 && <small>{view.supply.deck_size} left</small>}
          </button>
          <News turn={turn} />
        </section>
        <Market turn={turn} onInspect={() => inspect("supply")} />
        <Trip view={view} onInspect={() => inspect(view.seat)} />
        <Status turn={turn} />
        <Hand key={view.seat} turn={turn} />
        {!props.isReplay && <Actions turn={turn} onPick={setPick} />}
      </div>
      {inspected === "supply" && <SupplyPiles turn={turn} onClose={() => inspect(null)} />}
      {typeof inspected === "number" && (
        <SeatPiles turn={turn} seat={inspected} onClose={() => inspect(null)} />
      )}
      {mayPick && <DiscardPicker turn={turn} effect={pick} onClose={() => setPick(null)} />}
      {turn.doubted && <Warning turn={turn} offer={turn.doubted} />}
    </div>
  );
}
