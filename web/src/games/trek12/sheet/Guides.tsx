import { say } from "../../../language";
import { signed } from "../../../wording";
import type { Tip } from "../draft";
import { type Point, RADIUS } from "../geometry";
import { at, Frown, stretch, USUAL_LIMIT } from "./marks";
import type { Spot } from "./spots";
import "./guides.css";

/** What helps one choose: lit circles, the points they would add, other ropes, and hints. */
export function Guides({ spots, showsPoints }: { spots: readonly Spot[]; showsPoints: boolean }) {
  const previewed = spots.find(({ state, offer }) => state === "picked" && offer);
  const links = spots.filter(({ state }) => state === "link");
  return (
    <g class={previewed ? "trek-guides decided" : "trek-guides"}>
      {spots.map((spot) => (
        <Halo key={spot.cell} {...spot} />
      ))}
      {previewed && (
        <path
          class="trek-other-rope"
          d={links.map(({ centre }) => stretch(centre, previewed.centre)).join("")}
        />
      )}
      {/* Drawn last, so that no neighbour covers them. */}
      {spots.map(({ cell, centre, state, offer, tips }) => {
        if (state === "picked" && offer) return null;
        if (tips.length) return <TipMark key={cell} centre={centre} tips={tips} />;
        if (!offer || !showsPoints) return null;
        const kind = offer.gain > 0 ? "gain" : "loss";
        return <Tag key={cell} centre={centre} kind={kind} text={signed(offer.gain)} />;
      })}
    </g>
  );
}

function Halo({ cell, centre, limit, state, isBlank, offer, tips: [tip], isMarked }: Spot) {
  const isDangerous = limit < USUAL_LIMIT;
  const ghost = offer ?? tip?.choice;
  return (
    <g transform={at(centre)}>
      {state === "link" && <circle class="trek-halo-backing" r={RADIUS} />}
      <circle
        class={`trek-halo ${state}`}
        r={isDangerous && state !== "link" ? RADIUS - 7 : RADIUS}
      />
      {isMarked && !tip && <circle class="trek-marked" r={RADIUS + 4} />}
      {isBlank && (
        <g class="trek-blank">
          <text class="index" y="-21">
            {cell}
          </text>
          {ghost?.frown && <Frown />}
          {ghost && !ghost.frown && (
            <text class="ghost" dy="0.46em">
              {ghost.number}
            </text>
          )}
          {!ghost && isDangerous && (
            <text class="limit" dy="0.5em">
              {say("max {limit}", { limit })}
            </text>
          )}
        </g>
      )}
    </g>
  );
}

/** From a circle's centre to the badge of each hint for it. */
const BADGES = [
  { x: -33, y: -33 },
  { x: 33, y: -33 },
  { x: 47, y: 2 },
];

function TipMark({ centre, tips }: { centre: Point; tips: readonly Tip[] }) {
  return tips.slice(0, BADGES.length).map(({ rank, label, isFault }, place) => (
    <g key={rank} class={isFault ? "trek-tip faulted" : "trek-tip"}>
      {place === 0 && (
        <>
          <circle class={rank === 1 ? "ring best" : "ring"} transform={at(centre)} r={RADIUS + 4} />
          <Tag centre={centre} kind="hint" text={label} />
        </>
      )}
      <g transform={`${at(centre)} ${at(BADGES[place] as Point)}`}>
        <circle class="rank" r="16" />
        <text dy="0.35em">{isFault ? "?" : rank}</text>
      </g>
    </g>
  ));
}

const WIDE_LETTERS = /[\u2e80-\ud7af]/g;

function Tag({ centre, kind, text }: { centre: Point; kind: string; text: string }) {
  const letters = text.length + (text.match(WIDE_LETTERS)?.length ?? 0);
  const width = 18 + letters * (letters > 3 ? 11 : 13);
  return (
    <g class={`trek-tag ${kind}`} transform={at({ x: centre.x, y: centre.y + 37 })}>
      <rect x={-width / 2} y="-13" width={width} height="26" rx="13" />
      <text dy="0.35em">{text}</text>
    </g>
  );
}
