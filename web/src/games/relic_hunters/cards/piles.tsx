/** The dialogs in which piles are spread out. */
import { say, sayIn } from "../../../language";
import { Dialog } from "../../../ui";
import type { Turn } from "../turn/useTurn";
import type { View } from "../types.gen";
import { Card, faceOf, tally } from "./Card";
import { Stall } from "./Market";

interface SpreadProps {
  view: View;
  title: string;
  note: string;
  cards: readonly string[];
  /** Whether the order matters, so that copies are not stacked. */
  ordered?: boolean;
  priced?: boolean;
}

function Spread({ view, title, note, cards, ordered, priced }: SpreadProps) {
  const stacks = ordered ? cards.map((card) => ({ card, count: 1 })) : tally(cards);
  return (
    <section class="rh-spread">
      <h3>
        {title} <span class="tag">{cards.length}</span>
      </h3>
      <p class="soft">{note}</p>
      <div class="rh-spread-cards">
        {stacks.map(({ card, count }, place) => (
          <Card key={place} face={faceOf(view, card)} count={count} priced={priced} />
        ))}
      </div>
    </section>
  );
}

/** Leaves out the piles that are empty. */
const Spreads = ({ view, piles }: { view: View; piles: Omit<SpreadProps, "view">[] }) => (
  <>
    {piles
      .filter(({ cards }) => cards.length > 0)
      .map((pile) => (
        <Spread key={pile.title} view={view} {...pile} />
      ))}
  </>
);

interface PilesProps {
  turn: Turn;
  onClose(): void;
}

export function SeatPiles({ turn, seat, onClose }: PilesProps & { seat: number }) {
  const { view } = turn;
  const player = view.players[seat];
  if (!player) return null;
  const isMine = seat === view.seat;
  const { hand_size, deck_size, discards } = player;
  const sizes = say("{hand} in hand, {deck} in the deck and {discards} discarded.", {
    hand: hand_size,
    deck: deck_size,
    discards: discards.length,
  });
  const held = isMine
    ? [
        { title: sayIn("pile", "Hand"), note: say("Only you see these."), cards: view.hand ?? [] },
        {
          title: sayIn("pile", "Deck"),
          note: say("Face down: you know what is left, but not in which order."),
          cards: player.unseen ?? [],
        },
      ]
    : [{ title: sayIn("pile", "Team"), note: sizes, cards: player.team }];
  return (
    <Dialog
      wide
      title={
        isMine ? say("Your cards") : say("{name}’s cards", { name: turn.players[seat]?.name ?? "" })
      }
      onClose={onClose}
    >
      <Spreads
        view={view}
        piles={[
          ...held,
          {
            title: sayIn("pile", "Rested"),
            note: say("Under the deck, drawn in this order."),
            cards: player.rested,
            ordered: true,
          },
          {
            title: sayIn("pile", "Discards"),
            note: say("Out of play until the next Return."),
            cards: discards,
          },
          { title: sayIn("pile", "Removed"), note: say("Out of the game."), cards: player.removed },
        ]}
      />
    </Dialog>
  );
}

export function SupplyPiles({ turn, onClose }: PilesProps) {
  const { view } = turn;
  const { market, sisters, unseen, rescued, burnt, deck_size } = view.supply;
  return (
    <Dialog wide title={say("Market")} onClose={onClose}>
      <section class="rh-spread">
        <h3>{say("On sale")}</h3>
        <p class="soft">
          {say("Hire these when you Return to camp.")}{" "}
          {deck_size === 0 && say("The Explorer deck is empty.")}
        </p>
        <div class="rh-spread-cards">
          {[...market, ...sisters].map(
            (stack) =>
              !!stack?.count && (
                <Stall key={stack.card} turn={turn} {...stack} onTapped={onClose} />
              ),
          )}
        </div>
      </section>
      <Spreads
        view={view}
        piles={[
          {
            title: sayIn("pile", "Explorer deck"),
            note: say("Face down, in an order that nobody knows."),
            cards: unseen,
          },
          {
            title: sayIn("pile", "Rescued"),
            note: say("Under the Explorer deck, in this order."),
            cards: rescued,
            ordered: true,
          },
          { title: sayIn("pile", "Gone"), note: say("Out of the game."), cards: burnt },
        ].map((pile) => ({ ...pile, priced: true }))}
      />
      <p class="rh-set-note soft">
        <b>{view.set_name}.</b> {view.set_note}
      </p>
    </Dialog>
  );
}
