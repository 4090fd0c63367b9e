import { useRef } from "preact/hooks";
import { figure, sayIn } from "../../../language";
import { CREAM, GOLD, INK, Inked, Line, oval, Patch, Shape } from "../art/pen";
import { Mark, type SymbolName } from "../art/symbols";
import { Camp, terrainOf, Volcano } from "../art/terrains";
import { given } from "../effects";
import type { Effects, Space, TileBack } from "../types.gen";
import { HEX } from "./hexes";
import { Word } from "./Word";

export type TileFace = Pick<Space, "kind" | "terrain" | "level" | "cost" | "back"> & Partial<Space>;

const LANDMARKS = {
  camp: { ground: "#b5d873", edge: "#6f9a3a", Scenery: Camp },
  volcano: { ground: "#4a3a3c", edge: "#2b2123", Scenery: Volcano },
};

interface FigureProps {
  amount: number | string;
  symbol: SymbolName;
  x?: number;
  y?: number;
  ink?: string;
}

/** A number and its symbol, side by side about a point. */
export const Figure = ({ amount, symbol, x = 0, y = 0, ink = INK }: FigureProps) => (
  <g transform={`translate(${x + (String(amount).length - 1) * 5} ${y})`}>
    <text class="rh-figure" x="-2" y="7.5" fill={ink}>
      {amount}
    </text>
    <Mark name={symbol} x={9} size={19} />
  </g>
);

export function Reward({ effects, y = 0 }: { effects: Effects; y?: number }) {
  const all = given(effects);
  return (
    <g transform={`translate(0 ${y}) scale(${Math.min(1, 1.7 / all.length)})`}>
      {all.map(([effect, amount], place) => (
        <Figure
          key={effect}
          amount={amount}
          symbol={effect}
          x={(place - (all.length - 1) / 2) * 36}
        />
      ))}
    </g>
  );
}

const Plate = ({ y, width, fill }: { y: number; width: number; fill: string }) => (
  <rect
    x={-width / 2}
    y={y - 12}
    width={width}
    height="24"
    rx="12"
    fill={fill}
    stroke={INK}
    stroke-width="1.5"
  />
);

const DigSite = ({ back, dug }: { back: TileBack; dug?: boolean }) => (
  <g opacity={dug ? 0.5 : 1}>
    <Inked width={1.5}>
      <Shape d="M-17-33h34q9 0 9 9V8q0 9-9 9h-34q-9 0-9-9v-32q0-9 9-9Z" fill="#fffdf4" />
      <Shape d="M-17-33h34q9 0 9 9v15H6l-6 5-6-5h-20v-15q0-9 9-9Z" fill="#7a4a28" />
    </Inked>
    <Figure amount={back.dig} symbol="dig" y={-21} ink="#fff" />
    <Reward effects={back.reward} y={6} />
  </g>
);

const RelicStand = ({ back }: { back: TileBack }) => (
  <>
    {!back.spent && <path class="rh-shine" d={oval(0, -22, 30)} fill="#fff3a8" />}
    <Inked width={1.5}>
      <Shape d="M-19-6h38v5l5 3v17h-48V2l5-3Z" fill={back.spent ? "#b9b4a8" : "#7a4a28"} />
      {back.spent && <Line d="M-19-1h38M-8 19l4-8-4-4m20-8l-3 8" />}
    </Inked>
    {!back.spent && <Mark name="relic" y={-26} size={46} />}
    {!back.spent && <Figure amount={back.dig} symbol="dig" y={8} ink="#fff" />}
  </>
);

function Back({ face, back }: { face: TileFace; back: TileBack }) {
  const { cleared, ground, Emblem } = terrainOf(face.terrain ?? "");
  const isBare = back.kind === "chest" || back.kind === "blank";
  const emblem = isBare ? "translate(-9 -19) scale(.9)" : "translate(35 -12) scale(.5)";
  return (
    <>
      <Patch d={HEX} fill={ground} />
      <path d={HEX} fill={cleared} transform="scale(.88)" />
      <g transform={emblem}>
        <Inked>
          <Emblem />
        </Inked>
      </g>
      {back.kind === "chest" && <Mark name="open chest" x={17} y={3} size={26} />}
      {back.kind === "dig" && <DigSite back={back} dug={face.dug} />}
      {back.kind === "relic" && <RelicStand back={back} />}
    </>
  );
}

function Front({ face }: { face: TileFace }) {
  const { ground, Scenery } = lookOf(face);
  return (
    <>
      <Patch d={HEX} fill={ground} />
      <Inked width={1.4}>
        <Scenery />
        {[-1, 0, 1].slice(0, face.level).map((place) => (
          <Shape key={place} d={oval((place + (3 - face.level) / 2) * 10, 16, 3.4)} fill={CREAM} />
        ))}
      </Inked>
      {!!face.relic_chance && (
        <g class="rh-relic-sign" transform="translate(0 -40)">
          <rect x="-25" y="-9" width="52" height="18" rx="9" fill="#3a2a22dd" />
          <Mark name="relic" x={-16} size={19} />
          <Word room={31} class="rh-chance" x="9" y="4.5" fill={GOLD}>
            {face.relic_chance === 1
              ? sayIn("tile", "here")
              : figure(face.relic_chance, { style: "percent" })}
          </Word>
        </g>
      )}
    </>
  );
}

const lookOf = ({ kind, terrain }: TileFace) =>
  kind === "tile" ? terrainOf(terrain ?? "") : LANDMARKS[kind];

/** One hex about its centre. It turns over when it is given a back that it did not have. */
export function Tile({ face }: { face: TileFace }) {
  const wasFaceUp = useRef(false);
  wasFaceUp.current ||= !face.back;
  const { back, cost, id } = face;
  return (
    <g class={back && wasFaceUp.current ? "rh-flipping" : undefined}>
      <path d={HEX} fill={lookOf(face).edge} transform="translate(0 5)" />
      {back ? <Back face={face} back={back} /> : <Front face={face} />}
      {back && wasFaceUp.current && (
        <g class="rh-old-front">
          <Front face={face} />
        </g>
      )}
      <path d={HEX} fill="none" stroke="#3a2a2255" stroke-width="1.5" stroke-linejoin="round" />
      {face.kind === "tile" && cost !== null && (
        <>
          <Plate y={35} width={cost > 9 ? 54 : 44} fill={CREAM} />
          <Figure amount={cost} symbol="move" y={35} />
          <text class="rh-space-name" x="35" y="26">
            {id}
          </text>
        </>
      )}
    </g>
  );
}
