import { say, sayIn } from "../../../language";
import { Glyph } from "../art/symbols";
import { hintFor } from "../hints";
import { isInCamp, offerForStall } from "../turn/offers";
import { needs } from "../turn/prompts";
import type { Turn } from "../turn/useTurn";
import type { Stack } from "../types.gen";
import { AMOUNTS } from "../words";
import { Card, explained, faceOf, Gap, tally } from "./Card";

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

  function whyNot() {
    const [cost, coins] = [face.cost ?? 0, choices?.goals.means.coin];
    return coins !== undefined && coins < cost
      ? needs(AMOUNTS.coin(cost), coins)
      : say("Hire it when you Return to camp.");
  }

  function tap() {
    if (!offer) turn.setRemark(`${whyNot()} ${explained(face.name, face.text)}`);
    else if (view.phase !== "act") turn.take(offer);
    // While acting, it gives up the rest of the turn for good.
    else turn.ask({ prompt: say("End this trip now?"), offers: [offer] });
    onTapped?.();
  }

  function tapDoes(card: string) {
    if (view.phase === "rescue") return say("Rescue {card}", { card });
    return isInCamp(view) ? say("Hire {card}", { card }) : say("Return and hire {card}", { card });
  }

  return (
    <Card
      face={face}
      count={count}
      priced
      use={offer && tapDoes(face.name)}
      dimmed={choices !== null && isInCamp(view) && !offer}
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
    <section class="rh-market" aria-label={isRescue ? sayIn("step", "Rescue") : say("Market")}>
      <header>
        <h2>{isRescue ? say("These leave the game") : say("Market")}</h2>
        <button type="button" class="button quiet small" onClick={onInspect}>
          <Glyph name="deck" /> {say("{count} in the Explorer deck", { count: deck_size })}
        </button>
      </header>
      <div class="rh-row">
        {stacks.map((stack, place) =>
          stack?.count ? (
            <Stall key={stack.card} turn={turn} {...stack} />
          ) : (
            <Gap key={place}>{say("Sold out")}</Gap>
          ),
        )}
      </div>
    </section>
  );
}
