import { disc, Strokes } from "../art/drawing";
import { boulderWith, INK, SQUARES, TIM } from "../art/pieces";
import { SKELETON } from "../art/skeleton";
import type { View } from "../types.gen";
import { type Aim, lineOf } from "./aim";

const UNIT = 44;
const FLOOR = 270;

/** The rock without WebGL: each row as seen from the front, and the track from above. */
export function FlatRock({ view, aim, notice }: { view: View; aim: Aim | null; notice: string }) {
  return (
    <div class="dino-flat">
      <svg viewBox="0 0 420 470" role="img" aria-label="The two rows of the rock, and Tim's track">
        <Row view={view} aim={aim} side={1} x={108} name="Front row" />
        <Row view={view} aim={aim} side={-1} x={312} name="Back row" />
        <g transform="translate(210 374)">
          <ellipse rx="196" ry="94" fill="#e8cb8f" />
          <rect x="-58" y="-24" width="116" height="48" rx="8" fill="#665950" />
          <text y="-5">back</text>
          <text y="17">front</text>
          {view.track.map(({ kind, position: [x, , z] }, square) => (
            <g key={square} transform={`translate(${x * 40} ${z * 17})`}>
              <path d={disc(0, 0, 15)} fill={SQUARES[kind].colour} stroke={INK} />
              <Strokes of={SQUARES[kind].picture} scale={0.25} />
            </g>
          ))}
          <Strokes
            of={TIM}
            x={(view.track[view.tim]?.position[0] ?? 0) * 40}
            y={(view.track[view.tim]?.position[2] ?? 0) * 17 - 16}
            scale={0.42}
          />
        </g>
      </svg>
      <p class="panel">{notice}</p>
    </div>
  );
}

interface RowProps {
  view: View;
  aim: Aim | null;
  /** 1 for the front row, -1 for the back. */
  side: number;
  x: number;
  name: string;
}

function Row({ view, aim, side, x, name }: RowProps) {
  const [width, height] = view.scene.pedestal;
  const [footX, footY] = view.dinosaur.pose;
  const line = aim && lineOf(aim);
  return (
    <g transform={`translate(${x} ${FLOOR})`}>
      <rect
        x={(-width / 2) * UNIT}
        y={-height * UNIT}
        width={width * UNIT}
        height={height * UNIT}
        rx="8"
        fill="#665950"
      />
      <text y="-26">{name}</text>
      <Strokes
        of={SKELETON}
        x={footX * UNIT}
        y={-footY * UNIT}
        scale={UNIT / 100}
        turn={view.dinosaur.toppled ? 80 : view.dinosaur.leaning ? 8 : 0}
      />
      {view.boulders.map(
        ({ letter, bones, place, pose }) =>
          place === "rock" &&
          pose &&
          pose[2] * side > 0 && (
            <g key={letter} transform={`translate(${pose[0] * UNIT} ${-pose[1] * UNIT})`}>
              <Strokes of={boulderWith(bones.filter(Boolean).length)} scale={UNIT / 90} />
              <circle cx="13" cy="-13" r="8.5" fill={INK} />
              <text x="13" y="-8.5" class="dino-letter">
                {letter}
              </text>
            </g>
          ),
      )}
      {line && line.point[2] * side > 0 && (
        <g transform={`translate(${line.point[0] * UNIT} ${-line.point[1] * UNIT})`} fill="none">
          <circle r="27" stroke={INK} stroke-width="9" />
          <circle r="27" stroke="#ffc940" stroke-width="5" />
        </g>
      )}
    </g>
  );
}
