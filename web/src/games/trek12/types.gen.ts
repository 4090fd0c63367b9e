// Written by `python -m cairn.server.typescript`. Change the Python models, not this.

export type View = Trek12View;
export type Event = Chose | Wrote | Finished | Rolled | Resigned;

export interface Schemas {
  View: View;
  Event: Event;
}
/**
 * The table, as one seat or a spectator sees it.
 */
export interface Trek12View {
  mode: "quick-start" | "expedition";
  /**
   * Boxes for each operation.
   */
  uses: number;
  /**
   * Whether best-score stars are only for the summit: alone, and under rules version 1.
   */
  best_needs_summit: boolean;
  /**
   * The bonus for a longest rope or largest zone, indexed by its number of circles.
   */
  bonuses: number[];
  /**
   * The current sheet, or the last one once the game is over.
   */
  sheet: Sheet;
  /**
   * The index of `sheet` in `route`.
   */
  stage: number;
  /**
   * The names of this game's sheets, in the reader's language: one, or an Expedition's three.
   */
  route: string[];
  /**
   * From 1 to the number of circles.
   */
  round: number;
  /**
   * Null once the game is over.
   */
  dice: Dice | null;
  /**
   * For low, high, diff, sum and product, free box or not. Empty once the game is over.
   */
  results: Result[];
  /**
   * For each seat.
   */
  climbers: Climber[];
  /**
   * The viewer's legal moves, in order.
   */
  choices: Choice[];
  pending: Pending | null;
  /**
   * The finished sheets in order, including the last one once it is full.
   */
  ascents: Ascent[];
}
/**
 * A blank sheet.
 */
export interface Sheet {
  format: number;
  name: string;
  /**
   * The score that wins a solo game, and earns `summit_stars` in an Expedition.
   */
  summit: number | null;
  summit_stars: number;
  best_score_stars: number;
  /**
   * The circles, which are numbered from 0 in this order.
   */
  cells: Cell[];
  /**
   * The pairs of circles that touch.
   */
  edges: [number, number][];
}
/**
 * One circle. A unit is a circle's diameter, and y grows downwards.
 */
export interface Cell {
  x: number;
  y: number;
  /**
   * The highest number that it takes. A circle with less than 12 is dangerous.
   */
  limit: number;
}
/**
 * One roll.
 */
export interface Dice {
  /**
   * 0 to 5.
   */
  yellow: number;
  /**
   * 1 to 6.
   */
  red: number;
}
/**
 * What one operation makes of the dice.
 */
export interface Result {
  operation: "low" | "high" | "diff" | "sum" | "product";
  /**
   * Up to 30. It becomes a frown in a circle whose limit is lower.
   */
  number: number;
}
/**
 * What everybody knows of one seat.
 */
export interface Climber {
  /**
   * On the current sheet, without a choice that is still hidden.
   */
  pad: Pad;
  /**
   * Whether the seat has yet to choose for this roll.
   */
  thinking: boolean;
  resigned: boolean;
  /**
   * Earned so far in an Expedition; otherwise 0.
   */
  stars: number;
  /**
   * Over all sheets so far, the current one included.
   */
  points: number;
}
/**
 * One player's sheet, scored as it stands.
 */
export interface Pad {
  /**
   * For each circle; null if it is empty or holds a frown.
   */
  numbers: (number | null)[];
  /**
   * The circles whose result was over their limit.
   */
  frowns: number[];
  /**
   * The circles whose number is in neither a rope nor a zone.
   */
  orphans: number[];
  ropes: Group[];
  zones: Group[];
  /**
   * The boxes ticked, for low, high, diff, sum and product.
   */
  ticks: number[];
  /**
   * The circle that was written last.
   */
  last_cell: number | null;
  /**
   * In circles; 0 without a rope.
   */
  longest_rope: number;
  rope_bonus: number;
  /**
   * In circles; 0 without a zone.
   */
  largest_zone: number;
  zone_bonus: number;
  /**
   * For frowns and orphans: 0 or less.
   */
  penalty: number;
  total: number;
}
/**
 * A rope or a zone: one line of the score.
 */
export interface Group {
  /**
   * A rope runs from its lowest number to its highest, each circle linked to the next.
   */
  cells: number[];
  /**
   * A rope's highest number, or a zone's number.
   */
  number: number;
  points: number;
}
/**
 * A legal move, and what it would do.
 */
export interface Choice {
  /**
   * Its notation.
   */
  move: string;
  operation: "low" | "high" | "diff" | "sum" | "product";
  cell: number;
  number: number;
  /**
   * Whether the number is over the circle's limit.
   */
  frown: boolean;
  /**
   * The neighbours that it is roped to, the lower number first.
   */
  links: number[];
  /**
   * The circles of the zone that it would be in, itself included; empty if none.
   */
  zone: number[];
  /**
   * What it adds to the pad's total; negative for a frown or an orphan.
   */
  gain: number;
}
/**
 * The viewer's own choice, while others are still thinking.
 */
export interface Pending {
  choice: Choice;
  /**
   * The viewer's pad with that choice written in.
   */
  pad: Pad;
}
/**
 * A sheet that has been played to its end.
 */
export interface Ascent {
  sheet: Sheet;
  /**
   * For each seat.
   */
  pads: Pad[];
  /**
   * Whether each seat reached the summit.
   */
  summits: boolean[];
  /**
   * What each seat earned here; all 0 outside an Expedition.
   */
  stars: number[];
}
/**
 * A seat has made its choice, which stays hidden for now.
 */
export interface Chose {
  /**
   * Who did it, or None for the table itself.
   */
  seat: number | null;
  /**
   * Plain words that follow the seat's name ("takes 2 coins"), or a sentence if no seat.
   */
  text: string;
  kind: "chose";
}
/**
 * A seat's choice is shown and written.
 */
export interface Wrote {
  /**
   * Who did it, or None for the table itself.
   */
  seat: number | null;
  /**
   * Plain words that follow the seat's name ("takes 2 coins"), or a sentence if no seat.
   */
  text: string;
  kind: "wrote";
  /**
   * The sheet that it was written on, which the view may already have left behind.
   */
  stage: number;
  choice: Choice;
}
/**
 * A seat's sheet is full.
 */
export interface Finished {
  /**
   * Who did it, or None for the table itself.
   */
  seat: number | null;
  /**
   * Plain words that follow the seat's name ("takes 2 coins"), or a sentence if no seat.
   */
  text: string;
  kind: "finished";
  stage: number;
  points: number;
  summit: boolean;
  stars: number;
}
/**
 * A new round begins.
 */
export interface Rolled {
  /**
   * Who did it, or None for the table itself.
   */
  seat: number | null;
  /**
   * Plain words that follow the seat's name ("takes 2 coins"), or a sentence if no seat.
   */
  text: string;
  kind: "rolled";
  dice: Dice;
}
/**
 * A seat leaves the game.
 */
export interface Resigned {
  /**
   * Who did it, or None for the table itself.
   */
  seat: number | null;
  /**
   * Plain words that follow the seat's name ("takes 2 coins"), or a sentence if no seat.
   */
  text: string;
  kind: "resigned";
}
