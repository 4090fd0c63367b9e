import { useRef } from "preact/hooks";
import { say } from "../../../language";
import { Glyph } from "../art/symbols";
import { hintFor } from "../hints";
import { keepsOne, offersForCard } from "../turn/offers";
import type { Turn } from "../turn/useTurn";
import { Card, explained, faceOf, Gap } from "./Card";

interface Held {
  card: string;
  key: number;
}

/** Gives each card a key for as long as it is held. Of two alike, the one tapped is the one to go. */
function useHeld(hand: readonly string[]) {
  const memory = useRef({ held: [] as Held[], keys: 0, tapped: -1 }).current;
  const left = memory.held.toSorted(
    (a, b) => +(a.key === memory.tapped) - +(b.key === memory.tapped),
  );
  const kept = hand.map((card) => {
    const place = left.findIndex((held) => held.card === card);
    return (place >= 0 && left.splice(place, 1)[0]) || { card, key: memory.keys++ };
  });
  memory.held = kept.sort((a, b) => a.key - b.key);
  return memory;
}

export function Hand({ turn }: { turn: Turn }) {
  const { view, choices, question, hints } = turn;
  const memory = useHeld(view.hand ?? []);
  const isPicking = choices !== null && (view.phase === "act" || view.phase === "arrange");
  const toBePlayed = [...(turn.preview?.cards ?? [])];

  function tapDoes(card: string) {
    if (view.phase === "act") return say("Play {card}", { card });
    return keepsOne(turn) ? say("Keep {card}", { card }) : say("Discard {card}", { card });
  }

  function draw({ card, key }: Held, place: number) {
    const face = faceOf(view, card);
    const offers = offersForCard(turn, card);
    const previewed = toBePlayed.indexOf(card);
    if (previewed >= 0) toBePlayed.splice(previewed, 1);
    const isFirstCopy = memory.held.findIndex((held) => held.card === card) === place;

    function tap() {
      memory.tapped = key;
      const asked = { prompt: say("Play {card} for what?", { card: face.name }), offers, place };
      if (question?.place === place) turn.drop();
      else if (offers.length === 0) turn.setRemark(explained(face.name, face.text));
      // A specialist's step flips a tile for good, so the player sees where it leads first.
      else if (offers.some(({ space }) => space))
        turn.ask({ ...asked, prompt: say("Use {card} where?", { card: face.name }) });
      else turn.choose(asked);
    }

    return (
      <Card
        key={key}
        face={face}
        use={offers.length > 0 ? tapDoes(face.name) : undefined}
        dimmed={isPicking && offers.length === 0}
        raised={previewed >= 0 || question?.place === place}
        hint={isFirstCopy ? hintFor(hints, ["play", "discard", "move", "dig"], card) : undefined}
        onTap={tap}
      />
    );
  }

  return (
    <section class="rh-hand rh-row" aria-label={say("Your hand")}>
      {memory.held.map(draw)}
      {memory.held.length === 0 && (
        <Gap>
          <Glyph name="hand" />
          {view.hand ? say("No cards in hand") : say("Hands are secret")}
        </Gap>
      )}
    </section>
  );
}
