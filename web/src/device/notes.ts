/** How this device shows its latest tables. Losing any of it costs nothing. */
import { recall, remember } from "./storage";

const KEY = "notes";
const MOST_TABLES = 200;

export interface Notes {
  /** Whether it is a guided first game. */
  guided?: boolean;
  /** How many lines of its log hold no notice that is still to be read. */
  noticed?: number;
  /** How many of its messages have been read. */
  heard?: number;
}

const all = () => recall<(Notes & { id: string })[]>(KEY, []).filter((notes) => notes?.id);

export const notesOn = (id: string): Notes => all().find((notes) => notes.id === id) ?? {};

export function note(id: string, changes: Notes): void {
  const others = all().filter((notes) => notes.id !== id);
  remember(KEY, [{ ...notesOn(id), ...changes, id }, ...others].slice(0, MOST_TABLES));
}
