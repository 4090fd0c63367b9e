import type { ComponentChildren } from "preact";
import { say, sayIn, sayRich } from "../../language";
import { listed } from "../../wording";
import { Glyph } from "./art/symbols";
import { Card } from "./cards/Card";
import { EFFECT_NAMES, type Effect } from "./effects";
import { Tile, type TileFace } from "./island/Tile";
import type { CardFace, Effects, TileBack } from "./types.gen";
import { AMOUNTS } from "./words";
import "./reading.css";

const NOTHING: Effects = { move: 0, dig: 0, coin: 0, recruit: 0, remove: 0, rest: 0 };

const MEANINGS: Record<Effect, string> = {
  move: say("Pay a neighbouring tile’s number to step onto it."),
  dig: say("Pay the shovel number of the tile you stand on, and take its reward."),
  coin: say("Take coins. You keep them until you spend them in camp."),
  recruit: say("Draw that many cards now."),
  remove: say("Take that many of your discards out of the game, to meet your best cards sooner."),
  rest: say("Put that many of your discards under your deck, to use them again on this trip."),
};

function example(
  id: string,
  name: string,
  text: string,
  options: Partial<Effects>[],
  more?: Partial<CardFace>,
) {
  const plain = { id, name, text, pile: "explorer", cost: null, specialist: null } as const;
  const face = { ...plain, options: options.map((some) => ({ ...NOTHING, ...some })), ...more };
  return <Card face={face} />;
}

const back = (kind: TileBack["kind"], dig = 0, coin = 0): TileBack => ({
  kind,
  dig,
  reward: { ...NOTHING, coin },
  spent: kind === "chest",
});

function Sample({ children, ...face }: Partial<TileFace> & { children: ComponentChildren }) {
  return (
    <figure>
      <svg viewBox="-54 -68 108 132" aria-hidden="true">
        <Tile face={{ kind: "tile", terrain: null, level: 0, cost: null, back: null, ...face }} />
      </svg>
      <figcaption>{children}</figcaption>
    </figure>
  );
}

export function Rules() {
  return (
    <div class="rh-rules">
      <p>
        {sayRich(
          "Lead a crew of animals across the island. <b>The first to dig up two relics wins.</b> They lie far to the north, where your first ten cards will hardly get you: make short trips for coins, hire better explorers, and set out again.",
        )}
      </p>

      <h3>{say("Play your cards")}</h3>
      <div class="rh-rules-cards">
        {example("manager-lizard", sayIn("name", "Manager Lizard"), AMOUNTS.move(2), [{ move: 2 }])}
        {example(
          "signaler-viper",
          sayIn("name", "Signaler Viper"),
          listed([AMOUNTS.dig(2), AMOUNTS.recruit(2)], "disjunction"),
          [{ dig: 2 }, { recruit: 2 }],
        )}
        {example("climber-goat", sayIn("name", "Climber Goat"), say("mountain specialist"), [], {
          specialist: "mountain",
        })}
      </div>
      <p>
        {sayRich(
          "On your turn, play as many cards as you like and spend their points in any order. Points of one kind add up, and any left at the end of the turn are lost. A card that says “or” gives one of the two. A <b>specialist</b> makes one step or one dig free on its own terrain.",
        )}
      </p>
      <ul class="rh-rules-effects">
        {(Object.keys(MEANINGS) as Effect[]).map((effect) => (
          <li key={effect}>
            <Glyph name={effect} />
            <span>
              <b>{EFFECT_NAMES[effect]}.</b> {MEANINGS[effect]}
            </span>
          </li>
        ))}
      </ul>
      <p>{say("A card that itself offers Remove or Rest can be neither removed nor rested.")}</p>

      <h3>{say("Explore the island")}</h3>
      <p>{say("The first pawn to enter a tile flips it for good. Pawns may share a tile.")}</p>
      <div class="rh-rules-tiles">
        <Sample terrain="forest" level={2} cost={3}>
          {sayRich("<b>Unexplored.</b> This takes 3 Move. More dots mean dearer and richer.")}
        </Sample>
        <Sample terrain="field" cost={1} back={back("chest")}>
          {sayRich("<b>A chest</b> pays whoever flips it, and is empty from then on.")}
        </Sample>
        <Sample terrain="desert" cost={1} back={back("dig", 2, 3)}>
          {sayRich("<b>A dig site</b> pays anybody, once a turn: here 3 coins for 2 Dig.")}
        </Sample>
        <Sample terrain="mountain" level={3} cost={5} relic_chance={1 / 3}>
          {sayRich("<b>Three dots</b> may hide a relic. The label gives the chance.")}
        </Sample>
        <Sample terrain="river" cost={4} back={back("relic", 3)}>
          {sayRich("<b>A relic</b> goes to whoever digs it first, whoever flipped it.")}
        </Sample>
        <Sample kind="volcano">{sayRich("<b>A volcano</b> cannot be entered.")}</Sample>
      </div>

      <h3>{say("End your turn")}</h3>
      <ol>
        <li>
          {sayRich(
            "<b>Keep or discard</b> the cards still in your hand, then draw up to five. Your discards are not reshuffled, so a trip lasts only as long as your deck.",
          )}
        </li>
        <li>
          {sayRich(
            "Look at the new hand, and <b>stay</b> where you are or <b>Return</b> to camp, which is free from anywhere.",
          )}
        </li>
        <li>
          {sayRich(
            "After a Return, <b>shop</b> for as many cards as you can afford. Then all your cards are shuffled together, you draw five, and the market is filled up.",
          )}
        </li>
      </ol>

      <h3>{say("Relics are heavy")}</h3>
      <div class="rh-rules-aside">
        {example("happy-elephant", sayIn("name", "Happy Elephant"), say("does nothing"), [])}
        <p>
          {say(
            "A relic takes 3 Dig and is yours at once. With it come two Happy Elephants, who do nothing but fill your hand and cannot be removed. Your second relic ends the game on the spot.",
          )}
        </p>
      </div>

      <h3>{say("Two players")}</h3>
      <p>
        {say(
          "You have a map of your own, on which the four tiles of the top row are all relics. Each of you starts with Bratty Sisters in place of one Assistant Lizard.",
        )}
      </p>

      <h3>{say("Alone")}</h3>
      <p>
        {sayRich(
          "Find <b>four</b> relics before the Explorer deck runs out. There are no Elephants or Sisters, and you keep one card at most before drawing. Each Return burns the top Explorer and turns up as many more as its price. Pay a card’s price to <b>rescue</b> it to the bottom of that deck, which buys time and not the card; the others leave the game. You lose if a card must be turned up, there or for the market, and none is left.",
        )}
      </p>

      <h3>{say("At this table")}</h3>
      <p>
        {say(
          "Tap a goal, and the cards that it needs are played for you: a lit tile, Dig, a discard to Rest, or a card on sale, which makes the Return too. Cards with one use go first, and a white edge marks a tile that takes a card with a choice. To choose for yourself, tap the cards first; a card that draws is always left to you. One button plays all your coin cards and ends the turn, and a step with nothing to choose is skipped.",
        )}
      </p>
      <p>
        {say(
          "Tap a tile out of reach to see what is missing, and a player to see their team. Drag, pinch or scroll the map; on a keyboard, use Tab, the arrow keys and Enter. Undo takes back a tap, as far as the last flip, draw or shuffle. If nobody has won after 100 rounds, the most relics win, and a solo game is lost.",
        )}
      </p>
      <p class="soft">
        {sayRich(
          "The values on the cards and tiles, the maps and all the pictures are ours and not the publisher’s. If you own the box, {command} gives you a file to type its values into. A table with another set may differ from the figures above.",
          { command: <code translate={false}>cairn components export relic-hunters</code> },
        )}
      </p>
    </div>
  );
}
