import type { ComponentChildren } from "preact";
import { say, sayCount, sayIn } from "../../../language";
import { Portrait } from "../art/Portrait";
import { Glyph, TerrainGlyph } from "../art/symbols";
import { Amounts, given } from "../effects";
import { HintTag, hintInWords, type RankedHint } from "../hints";
import type { CardFace, View } from "../types.gen";
import "./cards.css";

/** A name's type is small enough for its longest word to fit a line. */
const longestWord = (name: string) => Math.max(...name.split(/[ -]/).map(({ length }) => length));

// Translators: between the figures on a card. There is room for two letters, or for "/".
const OR = JSON.stringify(sayIn("on a card", "or"));

/** A card or a tile, and what is printed on it. */
export const explained = (name: string, text: string) => say("{name}: {text}.", { name, text });

export function faceOf(view: View, id: string): CardFace {
  const face = view.cards.find((card) => card.id === id);
  if (!face) throw new Error(`The view has no card ${id}.`);
  return face;
}

/** Each kind of card once, with how many there are. */
export const tally = (cards: readonly string[]) =>
  [...new Set(cards)].map((card) => ({ card, count: cards.filter((id) => id === card).length }));

/** A card's frame takes the colour of what it is chiefly for. */
function suitOf({ specialist, options: [first] }: CardFace): string {
  const [largest] = first ? given(first).sort(([, a], [, b]) => b - a) : [];
  return specialist ? "specialist" : (largest?.[0] ?? "idle");
}

function Gifts({ face }: { face: CardFace }) {
  const gifts = face.options.map((effects) => (
    <Amounts key={given(effects).join()} effects={effects} />
  ));
  if (face.specialist) {
    gifts.push(
      <span key="specialist" class="rh-amounts">
        <TerrainGlyph terrain={face.specialist} />
        <small>{sayIn("cost", "free")}</small>
      </span>,
    );
  }
  return (
    <span class="rh-card-gifts" style={{ "--or": OR }}>
      {gifts.length > 0 ? gifts : <small>{say("no help")}</small>}
    </span>
  );
}

interface CardProps {
  face: CardFace;
  /** Copies in this pile. */
  count?: number;
  priced?: boolean;
  hint?: RankedHint;
  /** Makes it a button. */
  onTap?(): void;
  /** What a tap does now, such as "Play Guide Camel". Without it the card is only looked at. */
  use?: string;
  /** Others can be used now, but this one cannot. */
  dimmed?: boolean;
  raised?: boolean;
}

export function Card({ face, count = 1, priced, hint, onTap, use, dimmed, raised }: CardProps) {
  const states = [use && "usable", dimmed && "dimmed", raised && "raised", count > 1 && "stacked"];
  const words = [
    explained(use ?? face.name, face.text),
    priced && say("Price {price}.", { price: face.cost ?? 0 }),
    count > 1 && sayCount("{count} copy.", "{count} copies.", count),
    hintInWords(hint),
  ];
  const label = words.filter(Boolean).join(" ");
  const shared = {
    class: ["rh-card", suitOf(face), ...states].filter(Boolean).join(" "),

    "data-card": face.id,
  };
  const picture = (
    <span class="rh-card-face" aria-hidden="true">
      <Portrait card={face.id} />
      <span class="rh-card-name" style={{ "--letters": longestWord(face.name) }}>
        {face.name}
      </span>
      <Gifts face={face} />
      {priced && (
        <span class="rh-card-price">
          {face.cost}
          <Glyph name="coin" />
        </span>
      )}
      {count > 1 && <span class="rh-card-count">×{count}</span>}
      <HintTag hint={hint} />
    </span>
  );
  return onTap ? (
    <button type="button" {...shared} onClick={onTap}>
      <span class="visually-hidden">{label}</span>
      {picture}
    </button>
  ) : (
    <span role="img" aria-label={label} {...shared}>
      {picture}
    </span>
  );
}

/** The place of a card that is not there. */
export const Gap = ({ children }: { children: ComponentChildren }) => (
  <span class="rh-gap">{children}</span>
);
