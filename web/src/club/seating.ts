import { HUMAN } from "../lobby/draft";

/** Deals people round the tables by lot, and leaves the other seats open. */
export function seating(people: readonly string[], tables: number, seats: number): string[][] {
  const drawn = people
    .map((id) => ({ id, lot: Math.random() }))
    .sort((one, other) => one.lot - other.lot);
  return Array.from({ length: tables }, (_, table) =>
    Array.from({ length: seats }, (_, seat) => drawn[seat * tables + table]?.id ?? HUMAN),
  );
}

/** Without the open seats that a table can do without, so that it starts at once. */
export const closedUp = (table: string[], fewest: number) =>
  table.filter((kind, seat) => kind !== HUMAN || seat < fewest);
