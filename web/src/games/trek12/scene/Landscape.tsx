import { useId, useMemo } from "preact/hooks";
import { boxAround, type Point } from "../geometry";
import { climateOf } from "./climates";
import { apexesOver, beyond, carvePeak, ground, groundAt, range, whims } from "./relief";
import { Birds, Bunting, Cloud, Pennant, Yak } from "./scenery";
import "./scene.css";

interface LandscapeProps {
  name: string;
  centres: readonly Point[];
}

/** A mountain that holds the circles, and the country around it, far past any frame. */
export function Landscape({ name, centres }: LandscapeProps) {
  const id = useId();
  // Preact skips a subtree whose node it has seen, and this one is large.
  return useMemo(() => paint(id, name, centres), [id, name, centres]);
}

function paint(id: string, name: string, centres: readonly Point[]) {
  const climate = climateOf(name);
  const whim = whims(name);
  const box = boxAround(centres);
  const margin = beyond(centres);
  const span = { from: box.left - margin, to: box.right + margin, floor: box.bottom + margin };
  const apexes = apexesOver(centres);
  const summit = apexes[0] as Point;
  const middle = (box.top + box.bottom) / 2;
  // The sun and the birds keep to the side where there is most sky.
  const side = summit.x > (box.left + box.right) / 2 ? -1 : 1;
  const open = side > 0 ? box.right : box.left;
  const sun = { x: open - side * 70, y: box.top - 75 };
  const sky = { x: span.from, y: -margin, width: span.to - span.from, height: span.floor + margin };
  const stars = Array.from({ length: 150 }, () => {
    const x = box.left - 500 + whim() * (box.right - box.left + 1000);
    return `M${x.toFixed()} ${(middle - 60 - whim() * 800).toFixed()}h${(whim() * 1.2).toFixed(1)}`;
  });
  return (
    <g class={`trek-landscape ${climate.name}`}>
      <Fade id={`${id}sky`} kind="sky" from={box.top - 380} to={middle + 60} />
      <Fade id={`${id}rock`} kind="rock" from={box.top - 40} to={box.bottom + 60} />
      <rect {...sky} fill={`url(#${id}sky)`} />
      <path class="trek-stars" d={stars.join("")} />
      {[104, 72, 44].map((radius) => (
        <circle key={radius} class="trek-sun" cx={sun.x} cy={sun.y} r={radius} />
      ))}
      <Cloud x={sun.x - side * 55} y={sun.y + 52} size={0.85} />
      <Cloud x={summit.x - side * 190} y={summit.y + 25} size={0.7} />
      <Cloud x={summit.x + side * 150} y={summit.y - 110} size={1.1} />
      <Cloud x={open + side * 330} y={box.top} size={1.2} />
      <Birds x={(sun.x + summit.x) / 2} y={summit.y + 10} size={0.8} />
      <path class="trek-far" d={range({ ...span, level: middle - 30 }, 210, whim)} />
      <path class="trek-near" d={range({ ...span, level: middle + 90 }, 190, whim)} />
      <Pennant {...summit} />
      {apexes.toReversed().map((apex, index) => {
        const snow = Math.max(52, climate.snow - (apex.y - summit.y) * 0.45);
        const peak = carvePeak(apex, box.bottom, snow, whim);
        return (
          <g key={peak.body}>
            <clipPath id={`${id}peak${index}`}>
              <path d={peak.body} />
            </clipPath>
            <path d={peak.body} fill={`url(#${id}rock)`} />
            <path class="trek-snow" d={peak.snow} clip-path={`url(#${id}peak${index})`} />
            <path class="trek-shade" d={peak.shade} />
            <path class="trek-gullies" d={peak.gullies} />
          </g>
        );
      })}
      {foreground(name, centres, span)}
    </g>
  );
}

function Fade({ id, kind, from, to }: { id: string; kind: string; from: number; to: number }) {
  return (
    <linearGradient id={id} gradientUnits="userSpaceOnUse" x1={0} x2={0} y1={from} y2={to}>
      <stop offset={0} style={{ stopColor: `var(--${kind}-top)` }} />
      <stop offset={1} style={{ stopColor: `var(--${kind}-foot)` }} />
    </linearGradient>
  );
}

function foreground(name: string, centres: readonly Point[], span: Parameters<typeof ground>[0]) {
  const { Plant, Shelter } = climateOf(name);
  const whim = whims(name);
  const box = boxAround(centres);
  const [back, front, verge] = [
    groundAt(box.bottom + 40, 1),
    groundAt(box.bottom + 112, 3.4),
    groundAt(box.bottom + 190, 5),
  ];
  const isClear = (x: number, y: number) =>
    centres.every((centre) => Math.abs(centre.x - x) > 70 || centre.y < y - 125);
  // The camp is pitched under the end of the sheet that leaves it more room.
  const depthNear = (x: number) =>
    Math.max(...centres.map((centre) => (Math.abs(centre.x - x) < 190 ? centre.y : box.top)));
  const side = depthNear(box.left) < depthNear(box.right) ? 1 : -1;
  const camp = (side > 0 ? box.left : box.right) + side * 35;
  const plants = (at: (x: number) => number, size: number) =>
    Array.from({ length: 64 }, (_, index) => box.left - 700 + (index * (box.right + 1400)) / 64)
      .map((x) => x + whim() * 24)
      .filter((x) => Math.sin(x / 75 + size * 9) > 0.15 && isClear(x, at(x)))
      .filter((x) => size > 1 || Math.abs(x - camp - side * 100) > 175)
      .map((x) => <Plant key={x} x={x} y={at(x) + 8} size={size * (0.75 + whim() * 0.4)} />);
  const on = (offset: number) => ({ x: camp + side * offset, y: front(camp + side * offset) + 3 });
  return (
    <>
      <path class="trek-hill back" d={ground(span, back)} />
      {plants(back, 0.7)}
      <path class="trek-hill front" d={ground(span, front)} />
      {plants(front, 0.95)}
      <Bunting from={{ ...on(0), y: on(0).y - 46 }} to={{ ...on(170), y: on(170).y - 60 }} />
      <Shelter {...on(0)} size={1.1} />
      <Yak {...on(215)} />
      <path class="trek-hill verge" d={ground(span, verge)} />
      {plants(verge, 1.15).filter(({ props }) => Math.abs(props.x - camp - side * 100) > 175)}
    </>
  );
}
