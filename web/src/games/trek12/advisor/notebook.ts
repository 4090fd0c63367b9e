/** A game on paper, as it has been tapped in. The device keeps it; the server only judges it. */
import { api } from "../../../api/client";
import type { Analysis } from "../../../api/types.gen";
import { useSetting } from "../../../ui";
import type { Choice, View } from "../types.gen";

export const GAME = "trek12";

/** Yellow, then red. */
export type Roll = [number, number];

export interface Round {
  dice: Roll;
  /** In notation. */
  move?: string;
}

export interface Notebook {
  sheet: string;
  uses: number;
  rounds: Round[];
  /** How many rounds stand. Those after them wait while an earlier one is corrected. */
  settled: number;
  /** The table that it has been saved as, if nothing has changed since. */
  table?: string;
}

/** The printed sheets have four boxes for each operation. */
export const blank = (sheet = "dunai", uses = 4): Notebook => ({
  sheet,
  uses,
  rounds: [],
  settled: 0,
});

export function useNotebook(): [Notebook, (notebook: Notebook) => void] {
  const [kept, keep] = useSetting("trek12.paper", blank());
  const isWhole =
    Array.isArray(kept.rounds) &&
    kept.rounds.every((round) => Array.isArray(round?.dice)) &&
    kept.settled <= kept.rounds.length;
  return [isWhole ? kept : blank(), keep];
}

/** The settled rounds and the roll after them, as the server takes a game. */
export const gameOf = ({ sheet, uses, rounds, settled }: Notebook) => ({
  game: GAME,
  options: { sheet, uses, dice: rounds.slice(0, settled + 1).map(({ dice }) => dice) },
  moves: rounds.slice(0, settled).map(({ move = "" }) => ({ move })),
});

export interface Judged {
  view: View;
  analysis: Analysis | null;
}

export async function judge(notebook: Notebook, analyse: boolean): Promise<Judged> {
  const { view, analysis } = await api.advice({ ...gameOf(notebook), analyse });
  return { view: view as View, analysis };
}

/** The operation and the circle of a move's notation. */
export const placement = (move: string) => move.split("/")[0] as string;

/** A move as it was written, or the only way to write the same if its ropes have changed. */
export function sameMove(choices: readonly Choice[], move = ""): Choice | undefined {
  const alike = choices.filter((choice) => placement(choice.move) === placement(move));
  return alike.length === 1 ? alike[0] : alike.find((choice) => choice.move === move);
}

/** Changes the round after the settled ones. */
export function amend(notebook: Notebook, changes: Partial<Round>): Notebook {
  const { rounds, settled } = notebook;
  const round = { ...rounds[settled], ...changes } as Round;
  return { ...notebook, rounds: rounds.toSpliced(settled, 1, round), table: undefined };
}

export function settle(notebook: Notebook, move: string): Notebook {
  return { ...amend(notebook, { move }), settled: notebook.settled + 1 };
}

/** After a correction, plays the later rounds again, up to the first that no longer fits. */
export async function catchUp(notebook: Notebook): Promise<Notebook> {
  const waiting = notebook.rounds[notebook.settled]?.move;
  if (!waiting) return notebook;
  const choice = sameMove((await judge(notebook, false)).view.choices, waiting);
  return choice ? catchUp(settle(notebook, choice.move)) : notebook;
}

/** Goes back to a round, to correct it. */
export const reopen = (notebook: Notebook, round: number): Notebook => ({
  ...notebook,
  settled: round,
});

/** Drops a roll that was entered by mistake. */
export const strikeOut = (notebook: Notebook, round: number): Notebook => ({
  ...notebook,
  rounds: notebook.rounds.toSpliced(round, 1),
  settled: Math.min(notebook.settled, round),
  table: undefined,
});
