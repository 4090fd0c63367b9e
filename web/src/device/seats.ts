/** The seats that this device holds. They are all there is in place of an account. */
import type { CreatedTable, HeldSeat } from "../api/types.gen";
import { recall, remember } from "./storage";

export const TABLES_KEY = "tables";
/** As many as the server summarises at once. */
const MOST_TABLES = 200;

export interface KeptTable {
  id: string;
  seats: HeldSeat[];
  /** Whether it is a guided first game. */
  guided?: boolean;
  /** The rematch whose seats have been taken up, so that one that is forgotten stays so. */
  rematch?: string;
  /** How many lines of its log hold no notice that is still to be read. */
  noticed?: number;
}

/** Newest first. */
export const keptTables = () =>
  recall<KeptTable[]>(TABLES_KEY, []).filter((table) => Array.isArray(table?.seats));

export const keptTable = (id: string) => keptTables().find((table) => table.id === id);

/** Adds seats to those held at a table. */
export function keepSeats(id: string, seats: readonly HeldSeat[], guided?: boolean): void {
  const before = keptTable(id);
  const others = before?.seats.filter((old) => !seats.some(({ seat }) => seat === old.seat)) ?? [];
  const all = [...others, ...seats].sort((one, other) => one.seat - other.seat);
  const table = { ...before, id, seats: all, guided: guided ?? before?.guided };
  const rest = keptTables().filter((other) => other.id !== id);
  remember(TABLES_KEY, [table, ...rest].slice(0, MOST_TABLES));
}

export function keepCreated({ id, seat, token, companions }: CreatedTable, guided?: boolean): void {
  keepSeats(id, [{ seat, token }, ...companions], guided);
}

export function amendKept(id: string, changes: Partial<KeptTable>): void {
  remember(
    TABLES_KEY,
    keptTables().map((table) => (table.id === id ? { ...table, ...changes } : table)),
  );
}

/** A table's tokens hold the same seats at its rematch. */
export function keepRematch(id: string, rematch: string): void {
  const seats = keptTable(id)?.seats;
  if (!seats) return;
  amendKept(id, { rematch });
  keepSeats(rematch, seats);
}

/** Forgets one seat, or the whole table. */
export function forgetSeats(id: string, seat?: number): void {
  const keeps = (held: HeldSeat) => seat !== undefined && held.seat !== seat;
  const tables = keptTables().map((table) =>
    table.id === id ? { ...table, seats: table.seats.filter(keeps) } : table,
  );
  remember(
    TABLES_KEY,
    tables.filter(({ seats }) => seats.length > 0),
  );
}
