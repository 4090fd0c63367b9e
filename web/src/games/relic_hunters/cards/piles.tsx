/** The dialogs in which piles are spread out. */
import { Dialog } from "../../../ui";
import { counted } from "../../../wording";
import { hintFor } from "../hints";
import { offerOf } from "../offers";
import type { View } from "../types.gen";
import type { Turn } from "../useTurn";
import { Card, faceOf, tally } from "./Card";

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
  const hidden = isMine
    ? { title: "Deck", note: "Face down: you know what is left, but not in which order." }
    : { title: "Hand and deck", note: `${player.hand_size} of these are in the hand.` };
  return (
    <Dialog
      wide
      title={isMine ? "Your cards" : `${turn.players[seat]?.name}’s cards`}
      onClose={onClose}
    >
      <Spreads
        view={view}
        piles={[
          { title: "Hand", note: "Only you see these.", cards: (isMine && view.hand) || [] },
          { ...hidden, cards: player.unseen },
          {
            title: "Rested",
            note: "Under the deck, drawn in this order.",
            cards: player.rested,
            ordered: true,
          },
          { title: "Discards", note: "Out of play until the next Return.", cards: player.discards },
          { title: "Removed", note: "Out of the game.", cards: player.removed },
        ]}
      />
    </Dialog>
  );
}

export function SupplyPiles({ turn: { view }, onClose }: PilesProps) {
  const { market, sisters, unseen, rescued, burnt, deck_size } = view.supply;
  const onSale = [...market, ...sisters].flatMap((stack) =>
    stack ? Array<string>(stack.count).fill(stack.card) : [],
  );
  return (
    <Dialog wide title="Market" onClose={onClose}>
      {deck_size === 0 && <p>The Explorer deck is empty.</p>}
      <Spreads
        view={view}
        piles={[
          { title: "On sale", note: "Buy these when you Return to camp.", cards: onSale },
          {
            title: "Explorer deck",
            note: "Face down, in an order that nobody knows.",
            cards: unseen,
          },
          {
            title: "Rescued",
            note: "Under the Explorer deck, in this order.",
            cards: rescued,
            ordered: true,
          },
          { title: "Gone", note: "Out of the game.", cards: burnt },
        ].map((pile) => ({ ...pile, priced: true }))}
      />
      <p class="rh-set-note soft">
        <b>{view.set_name}.</b> {view.set_note}
      </p>
    </Dialog>
  );
}

const PICKS = {
  remove: { verb: "Remove", list: "removes", outcome: "It leaves the game for good." },
  rest: {
    verb: "Rest",
    list: "rests",
    outcome: "It goes under your deck, to be drawn again on this trip.",
  },
} as const;

/** Spends Remove or Rest points on discards. */
export function DiscardPicker({
  turn,
  effect,
  onClose,
}: PilesProps & { effect: keyof typeof PICKS }) {
  const { view, choices, hints } = turn;
  const { verb, list, outcome } = PICKS[effect];
  return (
    <Dialog
      wide
      title={`${verb} up to ${counted(view.pools[effect], "card")}`}
      onClose={onClose}
      actions={
        <button type="button" class="button" onClick={onClose}>
          Not now
        </button>
      }
    >
      <p class="soft">Pick one of your discards. {outcome}</p>
      <div class="rh-spread-cards">
        {tally(view.players[view.seat ?? 0]?.discards ?? []).map(({ card, count }) => {
          const choice = choices?.[list].find((choice) => choice.card === card);
          return (
            <Card
              key={card}
              face={faceOf(view, card)}
              count={count}
              verb={choice && verb}
              dimmed={!choice}
              hint={hintFor(hints, [effect], card)}
              onTap={choice && (() => turn.take(offerOf(choice)))}
            />
          );
        })}
      </div>
    </Dialog>
  );
}
