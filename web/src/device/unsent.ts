/** Moves that the server has not answered yet. They are kept here so that they outlast the tab. */
import type { Move } from "../api/types.gen";
import { recall, remember } from "./storage";

const KEY = "unsent";
const MOST_MOVES = 50;

export interface UnsentMove {
  table: string;
  seat: number | null;
  request: Move;
}

const all = () => recall<UnsentMove[]>(KEY, []).filter((move) => move?.request);
const allBut = ({ request }: UnsentMove) => all().filter((move) => move.request.id !== request.id);

export const unsentAt = (table: string) => all().filter((move) => move.table === table);

export const keepUnsent = (move: UnsentMove) =>
  remember(KEY, [...allBut(move), move].slice(-MOST_MOVES));

export const forgetUnsent = (move: UnsentMove) => remember(KEY, allBut(move));
