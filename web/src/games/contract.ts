/** What a game's folder gives the shell, and what the shell gives its board. */
import type { ComponentType, FunctionComponent } from "preact";

export interface Player {
  name: string;
  /** 0 to 11. Draw it with `--seat-N` and `SeatMark`, whose shape also tells seats apart. */
  colour: number;
  /** The level of the bot in this seat, if a bot plays it. */
  bot: string | null;
}

/** One of the coach's suggestions, to be marked on the board. */
export interface Hint {
  move: string;
  /** Its expected result, ready to show: "91.4" or "62%". */
  label: string;
  /** Instead, a move that was played and that the coach faults. It comes alone. */
  isFault?: boolean;
  /** The places that the fault speaks of, as the game's notation names them. */
  marks?: readonly string[];
}

export interface BoardProps<View, Event> {
  view: View;
  /** Whose view this is; null for a spectator. */
  seat: number | null;
  players: readonly Player[];
  toMove: readonly number[];
  /** In notation. Empty when this seat may not move, in a replay, and while updates are queued. */
  legalMoves: readonly string[];
  isOver: boolean;
  /** Whether this is a past position, in a replay or a review, where nobody is waited for. */
  isReplay: boolean;
  winners: readonly number[];
  /** Changes with every move and undo that the board is shown. */
  step: number;
  /** The events of the move that led here. Empty after a reload, an undo or a skip: just draw. */
  events: readonly Event[];
  /** Resolves to false if the move was refused, once the shell has said why. */
  play(move: string): Promise<boolean>;
  /** Takes back this seat's last move; null when that is not allowed. The board has the button. */
  undo: (() => Promise<boolean>) | null;
  /** Best first. Empty unless the player asked for a hint or is looking at a review. */
  hints: readonly Hint[];
  /** A selector for what a lesson points at. A board that pans brings it into sight. */
  pointed?: string;
  /** The lesson in sight, for a board that reads aloud. */
  lesson?: Pick<Lesson<View>, "title" | "text">;
}

/**
 * One thing the guided first game says, once, when it first applies. It waits while any of the
 * board is `aria-busy`, and until all that it points at is drawn.
 */
export interface Lesson<View> {
  title: string;
  text: string;
  when(view: View, seat: number): boolean;
  /** A CSS selector for each part of the board that it speaks of. Each gets a ring. */
  points: readonly string[];
}

export interface Tutorial<View> {
  options: Record<string, unknown>;
  seats: readonly string[];
  seed: number;
  lessons: readonly Lesson<View>[];
}

export interface GamePage<View, Event> {
  /** Fills the space under the shell's bar, and shows the players, their scores and whose turn. */
  Board: ComponentType<BoardProps<View, Event>>;
  /** The rules in our own words, with pictures. */
  Rules: ComponentType;
  /** How one seat's result came about, for the ranking at the end. */
  Breakdown: ComponentType<{ view: View; seat: number }>;
  /**
   * Why the game ended, as a sentence. The shell words a resignation and the limit of rounds.
   * `you` is the reader's seat, on a device that holds just one.
   */
  ending(view: View, nameOf: (seat: number) => string, you: number | null): string;
  /** One of this view's `scores` in words: "61 points", "1 star". */
  score(view: View, count: number): string;
  /** What decides between equal scores, for each seat, and a figure in words. The higher is ahead. */
  tieBreak?(view: View): { figures: number[]; worded(count: number): string };
  /**
   * Milliseconds that the board needs to show these events. The shell holds the next update, the
   * hand-over screen and the ranking back for that long, unless the player skips.
   */
  duration(events: readonly Event[], ownMove: boolean): number;
  /** Whether a shared device needs a hand-over screen between seats. */
  hidesHands: boolean;
  /**
   * To offer, at the end, the master's score on the same dice and a link to try them: the dice that
   * lie in a view, and a seat's sheet in small, for laying two side by side.
   */
  sameDice?: {
    Roll: ComponentType<{ view: View }>;
    Sheet: ComponentType<{ view: View; seat: number }>;
  };
  tutorial: Tutorial<View>;
}

/**
 * A screen of a game's own, at /games/<game>/<slug>. A folder's screens.ts default-exports a list
 * of them. The lobby loads that file, so it imports nothing but types.
 */
export interface Screen {
  slug: string;
  title: string;
  /** One line for the lobby. */
  blurb: string;
  /** The component draws its own `Page`, and so chooses the bar's tools. */
  load(): Promise<{ default: FunctionComponent }>;
}
