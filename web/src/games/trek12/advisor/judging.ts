/** What the server makes of a notebook: every score, star and legal move comes from there. */
import { api } from "../../../api/client";
import type { Analysis, CreatedTable } from "../../../api/types.gen";
import { sittersFor } from "../../../device/players";
import type { Choice, View } from "../types.gen";
import { awaited, enter, type Notebook } from "./notebook";

export const GAME = "trek12";

/**
 * The settled rounds and the roll after them. Moves of the open round are left out: they are still
 * hidden from the other seats, and so can be entered and changed in any order.
 */
export const gameOf = ({ mode, sheet, uses, rounds, settled }: Notebook) => ({
  game: GAME,
  options: {
    mode,
    ...(mode === "expedition" ? {} : { sheet }),
    uses,
    dice: rounds.slice(0, settled + 1).map(({ dice }) => dice),
  },
  moves: rounds
    .slice(0, settled)
    .flatMap(({ moves }) => moves.map((move, seat) => ({ seat, move }))),
});

export interface Judged {
  view: View;
  analysis: Analysis | null;
  winners: number[];
  /** How many rounds `view` holds. */
  settled: number;
}

export async function judge(notebook: Notebook, seat = 0, analyse = false): Promise<Judged> {
  const question = { ...gameOf(notebook), players: notebook.names.length, seat, analyse };
  const { view, analysis, winners } = await api.advice(question);
  return { view: view as View, analysis, winners, settled: notebook.settled };
}

/** Makes a finished table of a full notebook, with every seat held by this device. */
export async function asTable(notebook: Notebook): Promise<CreatedTable> {
  const people = notebook.names.map((name) => ({ name, colour: null }));
  const [host, ...companions] = (await sittersFor(people)).map((sitter, colour) => ({
    ...sitter,
    colour,
  }));
  const seats = notebook.names.map(() => "human") as ["human"];
  return api.createTable({
    ...gameOf(notebook),
    ...host,
    companions,
    seats,
    corrects: notebook.saved,
  });
}

/** The operation and the circle of a move's notation. */
export const placement = (move: string) => move.split("/")[0] as string;

/** A move as it was written, or the only way to write the same if its ropes have changed. */
export function sameMove(choices: readonly Choice[], move = ""): Choice | undefined {
  const alike = choices.filter((choice) => placement(choice.move) === placement(move));
  return alike.length === 1 ? alike[0] : alike.find((choice) => choice.move === move);
}

/** After a correction, plays the later moves again, up to the first round that has a misfit. */
export async function catchUp(notebook: Notebook): Promise<Notebook> {
  const round = notebook.rounds[notebook.settled];
  if (!round) return notebook;
  const seats = awaited(notebook).filter((seat) => round.moves[seat]);
  const judged = await Promise.all(seats.map((seat) => judge(notebook, seat)));
  const next = seats.reduce((partial, seat, index) => {
    const { stage, choices } = (judged[index] as Judged).view;
    const choice = stage === round.stage && sameMove(choices, round.moves[seat]);
    return choice ? enter(partial, seat, choice.move) : partial;
  }, notebook);
  return next.settled > notebook.settled ? catchUp(next) : next;
}
