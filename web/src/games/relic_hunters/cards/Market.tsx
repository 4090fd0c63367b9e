import { Glyph } from "../art/symbols";
import { hintFor } from "../hints";
import { offerOf } from "../offers";
import type { Stack } from "../types.gen";
import type { Turn } from "../useTurn";
import { Card, faceOf, Gap, tally } from "./Card";

/** The cards on sale; during a solo rescue, the cards that are about to leave the game. */
export function Stalls({ turn }: { turn: Turn }) {
  const { view, choices, hints } = turn;
  const { market, sisters, turned_up } = view.supply;
  const isRescue = view.phase === "rescue";
  const isOpen = choices !== null && (isRescue || view.phase === "shop");
  const stacks: (Stack | null)[] = isRescue ? tally(turned_up) : [...market, ...sisters];

  function draw(stack: Stack | null, place: number) {
    if (!stack?.count) return <Gap key={place}>Sold out</Gap>;
    const face = faceOf(view, stack.card);
    const choice = (isRescue ? choices?.rescues : choices?.buys)?.find(
      ({ card }) => card === face.id,
    );
    const why = isOpen ? "You have too few coins." : "Buy it when you Return to camp.";
    return (
      <Card
        key={face.id}
        face={face}
        count={stack.count}
        priced
        verb={choice && (isRescue ? "Rescue" : "Buy")}
        dimmed={isOpen && !choice}
        hint={hintFor(hints, ["buy", "rescue"], face.id)}
        onTap={() =>
          choice ? turn.take(offerOf(choice)) : turn.setRemark(`${face.name}: ${face.text}. ${why}`)
        }
      />
    );
  }

  return <div class="rh-row">{stacks.map(draw)}</div>;
}

export function Market({ turn, onInspect }: { turn: Turn; onInspect(): void }) {
  const { phase, supply } = turn.view;
  return (
    <section class="rh-market" aria-label="Market">
      <header>
        <h2>{phase === "rescue" ? "About to leave the game" : "Market"}</h2>
        <button type="button" class="button quiet small" onClick={onInspect}>
          <Glyph name="deck" /> {supply.deck_size} in the Explorer deck
        </button>
      </header>
      <Stalls turn={turn} />
    </section>
  );
}
