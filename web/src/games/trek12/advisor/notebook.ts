/** A game on paper, as it has been tapped in. The device keeps it; the server only judges it. */
import { say } from "../../../language";
import { useSetting } from "../../../ui";
import type { Player } from "../../contract";
import type { View } from "../types.gen";

/** Yellow, then red. */
export type Roll = [number, number];

export interface Round {
  /** Which sheet of an Expedition it is on, so that a correction moves no roll to another. */
  stage: number;
  dice: Roll;
  /** What each seat wrote, in notation; "" until that is entered. */
  moves: string[];
}

export interface Plan {
  mode: View["mode"];
  sheet: string;
  uses: number;
  /** One for each seat; "" for a player who gave none. */
  names: string[];
}

export interface Notebook extends Plan {
  rounds: Round[];
  /** How many rounds stand. The next is the open one, and those after it wait for it. */
  settled: number;
  /** The seats whose move in the open round stands. */
  entered: number[];
  /** The table that it has been saved as, if nothing has changed since. */
  table?: string;
  /** The table that it was last saved as, whose results a corrected one replaces. */
  saved?: string;
}

export const blank = ({ mode, sheet, uses, names }: Plan): Notebook => ({
  mode,
  sheet,
  uses,
  names,
  rounds: [],
  settled: 0,
  entered: [],
});

/** The printed sheets have four boxes for each operation. */
const FIRST = blank({ mode: "quick-start", sheet: "dunai", uses: 4, names: [""] });

/** The first format held one player's single sheet, with one `move` in a round. */
type Stored = Partial<Omit<Notebook, "rounds">> & {
  rounds?: (Partial<Round> & { move?: string })[];
};

/** What the device kept, in either format, or a blank notebook if that is damaged. */
export function opened(stored: Stored): Notebook {
  if (!Array.isArray(stored.rounds)) return FIRST;
  const rounds = stored.rounds.map((round) => {
    const { stage = 0, dice, move = "", moves = [move] } = round ?? {};
    return { stage, dice: dice as Roll, moves };
  });
  const notebook = { ...FIRST, saved: stored.table, ...stored, rounds };
  const lists = [notebook.names, notebook.entered, ...rounds.flatMap((r) => [r.dice, r.moves])];
  return lists.every(Array.isArray) && notebook.settled <= rounds.length ? notebook : FIRST;
}

export function useNotebook(): [Notebook, (notebook: Notebook) => void] {
  const [stored, keep] = useSetting<Stored>("trek12.paper", FIRST);
  return [opened(stored), keep];
}

export const playersOf = ({ names }: Plan): Player[] =>
  names.map((name, seat) => ({
    name:
      name.trim() || (names.length > 1 ? say("Player {number}", { number: seat + 1 }) : say("You")),
    colour: seat,
    bot: null,
  }));

/** The seats whose move in the open round is still wanted. */
export const awaited = ({ names, entered }: Notebook) =>
  [...names.keys()].filter((seat) => !entered.includes(seat));

/** Every move from this round on has to be judged again. */
function rewritten(notebook: Notebook, from: number, rounds: Round[]): Notebook {
  const unsettled = from <= notebook.settled && { settled: from, entered: [] };
  return { ...notebook, rounds, ...unsettled, table: undefined };
}

/** Adds the next roll, or one that was forgotten. */
export function insert(notebook: Notebook, at: number, stage: number, dice: Roll): Notebook {
  const round = { stage, dice, moves: notebook.names.map(() => "") };
  return rewritten(notebook, at, notebook.rounds.toSpliced(at, 0, round));
}

/** Drops a roll that was entered by mistake. */
export const strikeOut = (notebook: Notebook, at: number): Notebook =>
  rewritten(notebook, at, notebook.rounds.toSpliced(at, 1));

/** Gives the open round other dice. */
export function reroll(notebook: Notebook, dice: Roll): Notebook {
  const { rounds, settled } = notebook;
  const round = { ...(rounds[settled] as Round), dice };
  return rewritten(notebook, settled, rounds.with(settled, round));
}

/** Notes a seat's move in the open round. The last seat's settles it. */
export function enter(notebook: Notebook, seat: number, move: string): Notebook {
  const { rounds, settled, names } = notebook;
  const round = rounds[settled] as Round;
  const entered = [...new Set([...notebook.entered, seat])];
  return {
    ...notebook,
    rounds: rounds.with(settled, { ...round, moves: round.moves.with(seat, move) }),
    ...(entered.length < names.length ? { entered } : { settled: settled + 1, entered: [] }),
    table: round.moves[seat] === move ? notebook.table : undefined,
  };
}

/** Goes back to a seat's move in the open round or an earlier one, to correct it. */
export function reopen(notebook: Notebook, at: number, seat: number): Notebook {
  const standing = at < notebook.settled ? [...notebook.names.keys()] : notebook.entered;
  return { ...notebook, settled: at, entered: standing.filter((other) => other !== seat) };
}

export const rename = (notebook: Notebook, names: string[]): Notebook => ({
  ...notebook,
  names,
  table: undefined,
});
