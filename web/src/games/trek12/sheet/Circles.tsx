import { useId } from "preact/hooks";
import { type Point, pathThrough, RADIUS } from "../geometry";
import type { Choice, Pad, Sheet } from "../types.gen";
import { at, DangerRim, Frown, MIDDLE, Rope, USUAL_LIMIT, ZonePattern, zoneColour } from "./marks";
import "./sheet.css";

export type Writing = Pick<Pad, "numbers" | "frowns" | "orphans" | "last_cell"> & {
  ropes: readonly { cells: readonly number[] }[];
  zones: readonly Zone[];
};

interface Zone {
  cells: readonly number[];
  number: number;
}

interface CirclesProps {
  sheet: Pick<Sheet, "cells" | "edges">;
  centres: readonly Point[];
  pad: Writing;
  /** A move to pencil in. */
  preview?: Choice;
}

/** A sheet's circles and all that is written in them. It shows; `Targets` takes the taps. */
export function Circles({ sheet, centres, pad, preview }: CirclesProps) {
  const centre = (cell: number) => centres[cell] as Point;
  const joined = preview ? [...preview.links, ...preview.zone] : [];
  const zones = pad.zones.filter(
    ({ cells }) => !cells.some((cell) => preview?.zone.includes(cell)),
  );
  if (preview?.zone.length) zones.push({ cells: preview.zone, number: preview.number });
  return (
    <g class="trek-circles">
      <path
        class="trek-trails"
        d={sheet.edges.map((edge) => pathThrough(edge.map(centre))).join("")}
      />
      {sheet.cells.map(({ limit }, cell) => (
        <g key={cell} transform={at(centre(cell))}>
          <circle class="trek-circle-shadow" cy="4" r={RADIUS + 2} />
          {limit < USUAL_LIMIT && <DangerRim />}
          <circle class="trek-paper" r={limit < USUAL_LIMIT ? RADIUS - 4 : RADIUS} />
        </g>
      ))}
      {zones.map((zone) => (
        <ZonePatch key={zone.cells.join()} zone={zone} sheet={sheet} centres={centres} />
      ))}
      {pad.ropes.map(({ cells }) => (
        <Rope key={cells.join()} through={cells.map(centre)} />
      ))}
      {preview?.links.map((link) => (
        <Rope key={link} class="pencilled" through={[centre(link), centre(preview.cell)]} />
      ))}
      {centres.map((point, cell) => {
        const pencilled = preview?.cell === cell;
        const number = pencilled ? preview.number : pad.numbers[cell];
        const frown = pencilled ? preview.frown : pad.frowns.includes(cell);
        if (number === null && !frown) return null;
        const kind = pencilled ? "pencilled" : pad.last_cell === cell ? "latest" : "";
        return (
          <g key={cell} transform={at(point)}>
            <g class={`trek-entry ${kind}`}>
              {frown ? <Frown /> : <text dy="0.35em">{number}</text>}
            </g>
            {pad.orphans.includes(cell) && !joined.includes(cell) && (
              <circle class="trek-lone" r={MIDDLE + 2} />
            )}
          </g>
        );
      })}
    </g>
  );
}

function ZonePatch({ zone, sheet, centres }: { zone: Zone } & Omit<CirclesProps, "pad">) {
  const id = useId();
  const centre = (cell: number) => centres[cell] as Point;
  const necks = sheet.edges
    .filter((edge) => edge.every((cell) => zone.cells.includes(cell)))
    .map((edge) => pathThrough(edge.map(centre)));
  const layer = (paint: string, rim: number) => (
    <g fill={paint} stroke={paint}>
      <path d={necks.join("")} stroke-width={40 + 2 * rim} />
      {zone.cells.map((cell) => {
        const dangerous = (sheet.cells[cell]?.limit ?? USUAL_LIMIT) < USUAL_LIMIT;
        const { x, y } = centre(cell);
        return (
          <circle key={cell} cx={x} cy={y} r={RADIUS + rim - (dangerous ? 5 : 0)} stroke="none" />
        );
      })}
    </g>
  );
  return (
    <g class="trek-zone">
      <ZonePattern id={id} number={zone.number} />
      {layer(zoneColour(zone.number, 0.42), 3)}
      {layer(`url(#${id})`, 0)}
      {zone.cells.map((cell) => (
        <circle key={cell} class="trek-paper" transform={at(centre(cell))} r={MIDDLE - 1} />
      ))}
    </g>
  );
}
