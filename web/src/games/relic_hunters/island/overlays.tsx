/** What is drawn over the tiles: where one can go, who stands where, and what was just found. */
import { sayIn } from "../../../language";
import { GOLD, INK } from "../art/pen";
import { given } from "../effects";
import { lookOf, type RankedHint } from "../hints";
import type { Offer } from "../turn/offers";
import type { Turn } from "../turn/useTurn";
import type { Event, Space } from "../types.gen";
import { centreOf, HEX, type Point, placedAt } from "./hexes";
import { Pawn } from "./Pawn";
import { Figure, Reward } from "./Tile";
import { Word } from "./Word";

/** Lights a tile, with what it takes to get there. A white edge: it takes a card with a choice. */
export function Glow({ offer, isUnderfoot }: { offer: Offer; isUnderfoot: boolean }) {
  const { route } = offer;
  return (
    <g class={route?.forgoes ? "rh-glow forgoing" : "rh-glow"}>
      <path class="rh-glow-edge" d={HEX} transform="scale(.96)" />
      <path class="rh-glow-line" d={HEX} transform="scale(.96)" />
      <g transform="translate(0 35) scale(1.12)">
        <rect
          x="-26"
          y="-12.5"
          width="52"
          height="25"
          rx="12.5"
          fill={GOLD}
          stroke={INK}
          stroke-width="2"
        />
        {route ? (
          <Figure amount={route.cost} symbol="move" />
        ) : (
          <Word room={48} class="rh-word" y="6">
            {isUnderfoot ? sayIn("tile", "Dig") : sayIn("tile", "Free")}
          </Word>
        )}
      </g>
    </g>
  );
}

export const HintFlag = ({ hint }: { hint: RankedHint }) => (
  <g class={`rh-flag ${lookOf(hint)}`}>
    <path d="M-22-34h44q10 0 10 10v8q0 10-10 10H8L0 4l-8-10h-14q-10 0-10-10v-8q0-10 10-10Z" />
    <Word room={58} class="rh-word" y="-13.5">
      {hint.label}
    </Word>
  </g>
);

export function Trail({ through }: { through: readonly Space[] }) {
  const points = through.map(centreOf).map(({ x, y }) => `${x},${y}`);
  return (
    <g class="rh-trail">
      <polyline points={points.join(" ")} stroke={INK} stroke-width="12" />
      <polyline points={points.join(" ")} stroke="#fff" stroke-width="8" />
    </g>
  );
}

/** Pawns keep to the rim, so that what is printed on their tile can be read. */
const STANDS: readonly Point[] = [
  { x: -37, y: 20 },
  { x: 37, y: 20 },
  { x: -33, y: -14 },
  { x: 33, y: -14 },
];

export function Pawns({ turn: { view, players } }: { turn: Turn }) {
  const pawns = view.players.map(({ space, resigned }, seat) => {
    const here = view.spaces.find(({ id }) => id === space);
    const sharers = view.players.slice(0, seat).filter((other) => other.space === space);
    const stand = STANDS[sharers.length];
    if (!here || !stand || (resigned && view.players.length > 1)) return null;
    const { x, y } = centreOf(here);
    return (
      <g
        key={seat}
        class={seat === view.mover ? "rh-pawn to-play" : "rh-pawn"}
        style={{ translate: `${x + stand.x}px ${y + stand.y}px` }}
      >
        <g key={space} class="rh-hop">
          <Pawn colour={players[seat]?.colour ?? seat} />
        </g>
      </g>
    );
  });
  // Those at the back of a tile are drawn first.
  return <g>{pawns.reverse()}</g>;
}

/** What a chest or a dig has just paid, rising from its tile. */
export function Find({ event, spaces }: { event: Event; spaces: readonly Space[] }) {
  if (event.kind !== "dug" && !(event.kind === "flipped" && event.back.kind === "chest"))
    return null;
  const reward = event.kind === "dug" ? event.reward : event.back.reward;
  const space = spaces.find(({ id }) => id === event.space);
  if (!space || given(reward).length === 0) return null;
  return (
    <g transform={`${placedAt(centreOf(space))} scale(1.5)`}>
      <g class="rh-find">
        <rect
          x="-32"
          y="-15"
          width="64"
          height="30"
          rx="15"
          fill="#fff"
          stroke={INK}
          stroke-width="1.5"
        />
        <Reward effects={reward} />
      </g>
    </g>
  );
}
