import { counted } from "../../../wording";
import { Glyph } from "../art/symbols";
import { hintFor } from "../hints";
import { offerForStall } from "../turn/offers";
import { needs } from "../turn/prompts";
import type { Turn } from "../turn/useTurn";
import type { Stack } from "../types.gen";
import { Card, faceOf, Gap, tally } from "./Card";

interface StallProps {
  turn: Turn;
  card: string;
  count?: number;
  /** Called after a tap, whose answer is on the board. */
  onTapped?(): void;
}

/** A card on sale or, during a solo rescue, one that is about to leave the game. */
export function Stall({ turn, card, count, onTapped }: StallProps) {
  const { view, choices, hints } = turn;
  const face = faceOf(view, card);
  const offer = offerForStall(choices, card);
  const isInCamp = view.phase === "rescue" || view.phase === "shop";

  function whyNot() {
    const [cost, coins] = [face.cost ?? 0, choices?.goals.means.coin];
    return coins !== undefined && coins < cost
      ? needs(counted(cost, "coin"), coins)
      : "Hire it when you Return to camp.";
  }

  function tap() {
    if (!offer) turn.setRemark(`${whyNot()} ${face.name}: ${face.text}.`);
    else if (view.phase !== "act") turn.take(offer);
    // While acting, it gives up the rest of the turn for good.
    else turn.ask({ prompt: "End this trip now?", offers: [offer] });
    onTapped?.();
  }

  const verb = view.phase === "rescue" ? "Rescue" : isInCamp ? "Hire" : "Return and hire";
  return (
    <Card
      face={face}
      count={count}
      priced
      verb={offer && verb}
      dimmed={choices !== null && isInCamp && !offer}
      hint={hintFor(hints, ["buy", "rescue"], card)}
      onTap={tap}
    />
  );
}

export function Market({ turn, onInspect }: { turn: Turn; onInspect(): void }) {
  const { market, sisters, turned_up, deck_size } = turn.view.supply;
  const isRescue = turn.view.phase === "rescue";
  const stacks: (Stack | null)[] = isRescue ? tally(turned_up) : [...market, ...sisters];
  return (
    <section class="rh-market" aria-label={isRescue ? "Rescue" : "Market"}>
      <header>
        <h2>{isRescue ? "These leave the game" : "Market"}</h2>
        <button type="button" class="button quiet small" onClick={onInspect}>
          <Glyph name="deck" /> {deck_size} in the Explorer deck
        </button>
      </header>
      <div class="rh-row">
        {stacks.map((stack, place) =>
          stack?.count ? (
            <Stall key={stack.card} turn={turn} {...stack} />
          ) : (
            <Gap key={place}>Sold out</Gap>
          ),
        )}
      </div>
    </section>
  );
}
