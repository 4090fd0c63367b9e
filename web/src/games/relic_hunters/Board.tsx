import { useRef, useState } from "preact/hooks";
import { say } from "../../language";
import { Dialog, useKeptFocus } from "../../ui";
import type { BoardProps } from "../contract";
import { Glyph } from "./art/symbols";
import { Hand } from "./cards/Hand";
import { Market } from "./cards/Market";
import { SeatPiles, SupplyPiles } from "./cards/piles";
import { Island } from "./island/Island";
import { News } from "./table/News";
import { Seats } from "./table/Seats";
import { Trip } from "./table/Trip";
import { Actions } from "./turn/Actions";
import { isInCamp, type Offer } from "./turn/offers";
import { Status } from "./turn/Status";
import { type Turn, useSteady, useTurn } from "./turn/useTurn";
import type { Event, View } from "./types.gen";
import "./table/layout.css";

/** The last rounds before the limit, in which the limit is worth showing. */
const FINAL_ROUNDS = 10;

/** Where the keyboard goes on from, in order of preference. */
const NEXT_STOPS = [
  ".rh-answer",
  '[data-phase="act"] .rh-hand .rh-card.usable',
  ".rh-actions .primary:not([aria-disabled='true'])",
  ".rh-hand .rh-card.usable",
];

function Warning({ turn, offer }: { turn: Turn; offer: Offer }) {
  return (
    <Dialog
      title={say("Are you sure?")}
      onClose={turn.drop}
      actions={
        <>
          <button type="button" class="button danger" onClick={() => turn.commit(offer)}>
            {offer.text}
          </button>
          <button type="button" class="button primary" onClick={turn.drop}>
            {say("Think again")}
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
  const steady = useSteady(turn);
  const { view, choices } = turn;
  const [inspected, inspect] = useState<number | "supply" | null>(null);
  const board = useRef<HTMLDivElement>(null);
  useKeptFocus(board, NEXT_STOPS);

  const { round, round_limit: limit } = view;
  const isLate = round > limit - FINAL_ROUNDS;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only listens to the controls inside it
    <div class="rh-board" ref={board} onKeyDown={({ key }) => key === "Escape" && turn.drop()}>
      <div
        class="rh-layout"
        data-phase={view.phase}
        data-mine={choices !== null}
        data-in-camp={view.mover === view.seat && isInCamp(view)}
        data-asking={turn.question !== null}
        aria-busy={turn.isBusy}
      >
        <Seats turn={turn} onInspect={inspect} />
        <section class="rh-sea" aria-label={say("Island")}>
          <Island turn={turn} />
          <span class="rh-round" hidden={props.pointed !== undefined}>
            {isLate
              ? say("Round {round} of {limit}", { round, limit })
              : say("Round {round}", { round })}
          </span>
          <button type="button" class="button small rh-to-market" onClick={() => inspect("supply")}>
            <Glyph name="coin" /> {say("Market")}
          </button>
          <News turn={turn} />
        </section>
        <Market turn={turn} onInspect={() => inspect("supply")} />
        <Trip view={view} onInspect={() => inspect(view.seat)} />
        <Status turn={steady} />
        <Hand key={view.seat} turn={turn} />
        {!props.isReplay && <Actions turn={steady} />}
      </div>
      {inspected === "supply" && <SupplyPiles turn={turn} onClose={() => inspect(null)} />}
      {typeof inspected === "number" && (
        <SeatPiles turn={turn} seat={inspected} onClose={() => inspect(null)} />
      )}
      {turn.doubted && <Warning turn={turn} offer={turn.doubted} />}
    </div>
  );
}
