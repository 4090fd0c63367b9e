import { say, sayIn } from "../../../language";
import { disc, Strokes } from "../art/drawing";
import { boulderWith, INK, SQUARES, TIM } from "../art/pieces";
import { SKELETON } from "../art/skeleton";
import { type StrikeHint, signOf } from "../hints";
import type { Hands } from "../scene/gestures";
import type { View } from "../types.gen";
import { type Aim, aimAlong, lineOf, type Vector } from "./aim";
import { Invitation } from "./Invitation";

const UNIT = 44;
/** Above the pedestal, in boulders. */
const HEADROOM = 4.3;
/** Only so much of the pedestal is drawn, which leaves more room for the boulders. */
const PLINTH = 26;

interface FlatRockProps {
  view: View;
  aim: Aim | null;
  hints: readonly StrikeHint[];
  /** The boulders that a fault speaks of. */
  marked: readonly number[];
  /** The boulder that a finger points at. */
  inviting?: number;
  hands: Hands;
}

/** The rock without WebGL: each row as seen from the front, and the track from above. */
export function FlatRock({ notice, ...rock }: FlatRockProps & { notice: string }) {
  const { track, tim } = rock.view;
  const [, pedestal] = rock.view.scene.pedestal;
  const [timX = 0, , timZ = 0] = track[tim]?.position ?? [];
  return (
    <div class="dino-flat">
      {/* biome-ignore lint/a11y/useSemanticElements: a drawing cannot be a fieldset */}
      <svg
        class="dino-rows"
        viewBox={`-180 ${-(pedestal + HEADROOM) * UNIT} 360 ${HEADROOM * UNIT + PLINTH}`}
        role="group"
        aria-label={say("The rock")}
      >
        <Row {...rock} side={1} name={say("Front row")} />
        <Row {...rock} side={-1} name={say("Back row")} />
      </svg>
      <svg
        class="dino-track"
        viewBox="-200 -104 400 200"
        role="img"
        aria-label={say("Tim's track")}
      >
        <ellipse rx="196" ry="94" fill="#e8cb8f" />
        <rect x="-58" y="-24" width="116" height="48" rx="8" fill="#665950" />
        <text y="-5">{sayIn("side of the rock", "back")}</text>
        <text y="17">{sayIn("side of the rock", "front")}</text>
        {track.map(({ kind, position: [x, , z] }, square) => (
          <g key={square} transform={`translate(${x * 40} ${z * 17})`}>
            <path d={disc(0, 0, 15)} fill={SQUARES[kind].colour} stroke={INK} />
            <Strokes of={SQUARES[kind].picture} scale={0.25} />
          </g>
        ))}
        <Strokes of={TIM} x={timX * 40} y={timZ * 17 - 16} scale={0.6} />
      </svg>
      <p class="panel">{notice}</p>
    </div>
  );
}

/** A middling strike for a tapped boulder: one of the menu's, or else straight into its face. */
function strikeAt({ choices, scene }: View, boulder: number, [x, y, z]: Vector): Aim {
  const listed = choices?.strikes.find((one) => one.boulder === boulder && one.strength === "firm");
  if (listed) return aimAlong(listed, listed.move);
  const speed = (2 * scene.slowest + scene.fastest) / 3;
  return aimAlong({ point: [x, y, z], direction: [0, 0, -Math.sign(z)], speed }, null, 0);
}

interface RowProps extends FlatRockProps {
  /** 1 for the front row, -1 for the back. */
  side: number;
  name: string;
}

function Row({ view, aim, hints, marked, inviting, hands, side, name }: RowProps) {
  const [width, height] = view.scene.pedestal;
  const [footX, footY] = view.dinosaur.pose;
  const isHere = (place?: readonly number[] | null): place is number[] =>
    (place?.[2] ?? 0) * side > 0;
  const at = ([x = 0, y = 0]: readonly number[]) => `translate(${x * UNIT} ${-y * UNIT})`;
  const aimed = aim && lineOf(aim).point;
  const invited = view.boulders[inviting ?? -1]?.pose;
  return (
    <g transform={`translate(${-88 * side})`}>
      <rect
        x={(-width / 2) * UNIT}
        y={-height * UNIT}
        width={width * UNIT}
        height={PLINTH}
        rx="8"
        fill="#665950"
      />
      <text y={18 - height * UNIT}>{name}</text>
      <Strokes
        of={SKELETON}
        x={footX * UNIT}
        y={-footY * UNIT}
        scale={UNIT / 100}
        turn={view.dinosaur.toppled ? 80 : view.dinosaur.leaning ? 8 : 0}
      />
      {view.boulders.map(({ letter, bones, place, pose }, boulder) => {
        if (place !== "rock" || !isHere(pose)) return null;
        const strike = () => strikeAt(view, boulder, [pose[0], pose[1], pose[2]]);
        return (
          // biome-ignore lint/a11y/useSemanticElements: SVG has no button; keys use the menu
          <g
            key={letter}
            class="dino-boulder"
            transform={at(pose)}
            role="button"
            tabindex={-1}
            aria-label={say("Boulder {boulder}", { boulder: letter })}
            aria-disabled={!hands.canStrike}
            onClick={() => hands.canStrike && hands.tap(boulder, strike())}
          >
            <Strokes of={boulderWith(bones.filter(Boolean).length)} scale={UNIT / 90} />
            {marked.includes(boulder) && (
              <rect class="dino-marked" x="-20" y="-20" width="40" height="40" rx="6" />
            )}
            <circle cx="13" cy="-13" r="8.5" fill={INK} />
            <text x="13" y="-8.5" class="dino-letter">
              {letter}
            </text>
          </g>
        );
      })}
      <g pointer-events="none">
        {isHere(aimed) && (
          <g transform={at(aimed)} fill="none">
            <circle r="27" stroke={INK} stroke-width="9" />
            <circle r="27" stroke="#ffc940" stroke-width="5" />
          </g>
        )}
        {hints.map(
          ({ aim: { pivot }, rank, isFault }) =>
            isHere(pivot) && (
              <g key={rank} transform={`${at(pivot)} translate(${(rank - 2) * 15} 12)`}>
                <circle
                  r="10"
                  fill={isFault ? "#b0202e" : "#ffc940"}
                  stroke={INK}
                  stroke-width="2"
                />
                <text y="5" style={{ fill: isFault ? "#fff" : INK }}>
                  {signOf({ rank, isFault })}
                </text>
              </g>
            ),
        )}
        {isHere(invited) && (
          <g transform={at(invited)}>
            <Invitation />
          </g>
        )}
      </g>
    </g>
  );
}
