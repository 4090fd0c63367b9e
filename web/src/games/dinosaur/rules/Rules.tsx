import type { ComponentChildren } from "preact";
import { say, sayRich } from "../../../language";
import { type Drawing, Picture, Strokes } from "../art/drawing";
import {
  FOUND,
  LANDSLIDE,
  LEANING,
  NO_BONE,
  NOTHING_FELL,
  TIM_HIT,
  TOPPLED,
} from "../art/outcomes";
import {
  BLANK_BOULDER,
  BONE_BOULDER,
  CHISEL,
  die,
  GLASS,
  HAMMER,
  HAND,
  INK,
  TIM,
} from "../art/pieces";
import { SKELETON } from "../art/skeleton";

function Point({ picture, children }: { picture: Drawing; children: ComponentChildren }) {
  return (
    <li>
      <Picture of={picture} />
      <p>{children}</p>
    </li>
  );
}

function PullAndRelease() {
  return (
    <svg
      class="dino-diagram"
      viewBox="0 0 420 210"
      role="img"
      aria-label={say(
        "A finger pulls the hammer back to the left of a row, whose last boulder then falls to the right.",
      )}
    >
      <rect width="420" height="210" rx="14" fill="#fbe9c0" />
      <rect x="150" y="182" width="150" height="20" rx="6" fill="#827469" />
      <Strokes of={SKELETON} x={222} y={184} scale={0.46} />
      <Strokes of={BLANK_BOULDER} x={180} y={161} scale={0.5} />
      <Strokes of={BONE_BOULDER} x={225} y={161} scale={0.5} />
      <Strokes of={BLANK_BOULDER} x={270} y={161} scale={0.5} />
      <Strokes of={BONE_BOULDER} x={180} y={116} scale={0.5} />
      <Strokes of={BLANK_BOULDER} x={225} y={116} scale={0.5} />
      <Strokes of={BONE_BOULDER} x={270} y={116} scale={0.5} />
      <Strokes of={HAMMER} x={118} y={136} scale={0.8} turn={-40} />
      <Strokes of={HAND} x={44} y={140} scale={0.5} />
      <Strokes of={TIM} x={384} y={44} scale={0.5} />
      <g fill="none" stroke={INK} stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
        <path d="M90 112H46m9-8l-9 8 9 8" />
        <path d="M300 114q52 2 64 58" stroke-dasharray="2 8" />
        <path d="M354 166l11 12 6-15" />
      </g>
    </svg>
  );
}

export function Rules() {
  return (
    <div class="dino-rules">
      <p>
        {say(
          "A dinosaur stands hidden in a rock of 24 boulders. Knock them out one at a time, and keep those that land with a bone on top. When the dinosaur falls, whoever has the most boulders wins.",
        )}
      </p>
      <h3>{say("Your turn")}</h3>
      <ul>
        <Point picture={die(2)}>
          {sayRich(
            "<b>Roll the green die.</b> Tim hops that many squares clockwise. The square he reaches says what you do.",
          )}
        </Point>
        <Point picture={HAMMER}>
          {sayRich("<b>Hammer.</b> Dig with up to three strikes. The hammer is broad and heavy.")}
        </Point>
        <Point picture={CHISEL}>
          {sayRich("<b>Hammer and chisel.</b> Dig in the same way, with a finer and lighter blow.")}
        </Point>
        <Point picture={GLASS}>
          {sayRich(
            "<b>Magnifying glass.</b> Pick a boulder from the deposit and roll it. With a bone on top it is yours. If the deposit is empty, you may roll the die again.",
          )}
        </Point>
      </ul>
      <h3>{say("How to strike")}</h3>
      <PullAndRelease />
      <p>
        {say(
          "Drag the valley to walk round the rock. Press on a boulder, pull back as with a catapult, and let go: a longer pull is a harder strike. To think again, slide back to where you began. Every hand trembles a little, a bot's too.",
        )}
      </p>
      <p>
        {sayRich(
          "With a <b>helping hand</b>, chosen when the table is set up, your hand is steadier, and a tap on a boulder sets up the strike. With a <b>keyboard</b>, pick from the menu of strikes, adjust it with the sliders, and press Strike.",
        )}
      </p>
      <h3>{say("Digging stops at the first of these")}</h3>
      <ul>
        <Point picture={TOPPLED}>
          {sayRich(
            "<b>The dinosaur falls.</b> The game ends. What fell with it belongs to nobody.",
          )}
        </Point>
        <Point picture={TIM_HIT}>
          {sayRich("<b>A boulder hits Tim.</b> All that fell go to the deposit.")}
        </Point>
        <Point picture={LANDSLIDE}>
          {sayRich("<b>Several fall.</b> A landslide: all go to the deposit.")}
        </Point>
        <Point picture={FOUND}>{sayRich("<b>One falls, bone up.</b> You keep it.")}</Point>
        <Point picture={NO_BONE}>
          {sayRich("<b>One falls, no bone up.</b> It goes to the deposit.")}
        </Point>
        <Point picture={NOTHING_FELL}>
          {sayRich("<b>No strikes are left.</b> Better luck next turn.")}
        </Point>
      </ul>
      <h3>{say("For experts")}</h3>
      <ul>
        <Point picture={die(3)}>
          {sayRich("<b>The die counts your strikes.</b> You have as many as it shows.")}
        </Point>
        <Point picture={LEANING}>
          {sayRich(
            "<b>Whoever topples the dinosaur loses.</b> Among the others, most boulders wins. A flag warns you when it leans.",
          )}
        </Point>
        <Point picture={HAND}>
          {sayRich(
            "<b>You may renounce.</b> Give up your turn instead of rolling. When everybody does so in a row, the game ends and most boulders wins.",
          )}
        </Point>
      </ul>
      <h3>{say("What is ours, not the box's")}</h3>
      <p>
        {sayRich(
          "<b>Stand-in components.</b> The printed rules do not list the die's faces, the squares of the track or how many bones each boulder has, so we chose them.",
        )}
      </p>
      <p>
        {sayRich(
          "<b>The table shake is modelled.</b> The boulders move by simulated physics. On top of that, each strike that lands rocks the dinosaur a little, as a real table would shake. Harder strikes rock it more.",
        )}
      </p>
      <p>
        {sayRich(
          "<b>Rulings.</b> The order of the list above is ours. A strike that misses still counts, and you may stop after your first. A boulder that stays on the pedestal has not fallen, and a tilted one is read by its most upward face. Someone who renounced may play again later. The game also ends when the rock is bare or after 100 rounds, and ties are shared.",
        )}
      </p>
    </div>
  );
}
