import { boxAround, PITCH, RADIUS, viewBoxOf } from "../geometry";
import { Circles } from "../sheet/Circles";
import { USUAL_LIMIT } from "../sheet/marks";

interface ExampleProps {
  /** What the circles hold, in a zigzag from the left; null is a frown. */
  numbers: readonly (number | null)[];
  rope?: readonly number[];
  zone?: readonly number[];
  lone?: readonly number[];
  dangerous?: readonly number[];
  caption: string;
}

/** A scrap of a sheet, drawn as the real one is. */
export function Example({ numbers, rope, zone, lone = [], dangerous, caption }: ExampleProps) {
  const cells = numbers.map((_, cell) => ({
    x: cell * PITCH * 0.92,
    y: cell % 2 ? 0 : PITCH * 0.4,
    limit: dangerous?.includes(cell) ? 6 : USUAL_LIMIT,
  }));
  const edges = cells.slice(1).map((_, cell): [number, number] => [cell, cell + 1]);
  const pad = {
    numbers: [...numbers],
    frowns: numbers.flatMap((number, cell) => (number === null ? [cell] : [])),
    orphans: [...lone],
    last_cell: null,
    ropes: rope ? [{ cells: rope }] : [],
    zones: zone ? [{ cells: zone, number: numbers[zone[0] ?? 0] ?? 0 }] : [],
  };
  return (
    <figure class="trek-example">
      <svg viewBox={viewBoxOf(boxAround(cells, RADIUS + 16))} aria-hidden="true">
        <Circles sheet={{ cells, edges }} centres={cells} pad={pad} />
      </svg>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
