import { say, sayIn } from "../../../language";
import { Portrait } from "../art/Portrait";
import { Glyph, type SymbolName } from "../art/symbols";
import type { View } from "../types.gen";

/** The viewer's deck and discards at a glance: they tell how long this trip can last. */
export function Trip({ view, onInspect }: { view: View; onInspect(): void }) {
  const player = view.players[view.seat ?? -1];
  if (!player) return null;
  const pile = (symbol: SymbolName, title: string, cards: readonly string[]) => (
    <button type="button" class="rh-pile" onClick={onInspect}>
      <span class="rh-pile-title">
        <Glyph name={symbol} /> <span>{title}</span> <b>{cards.length}</b>
      </span>
      <span class="rh-pile-faces">
        {cards.map((card, place) => (
          <span key={place}>
            <Portrait card={card} />
          </span>
        ))}
      </span>
    </button>
  );
  return (
    <section class="rh-trip" aria-label={say("Your piles")}>
      {pile("deck", sayIn("pile", "Deck"), [...(player.unseen ?? []), ...player.rested])}
      {pile("discard", sayIn("pile", "Discards"), player.discards)}
    </section>
  );
}
