// Written by `python -m cairn.server.typescript`. Change the Python models, not this.

export type View = RelicHuntersView;
export type Event =
  | Played
  | Walked
  | Flipped
  | Dug
  | RelicTaken
  | Drew
  | CardMoved
  | Stopped
  | Stayed
  | Returned
  | Explorers
  | Shuffled
  | TurnBegan
  | Resigned
  | Ended;

export interface Schemas {
  View: View;
  Event: Event;
}
/**
 * The table as one seat, or a spectator, sees it.
 */
export interface RelicHuntersView {
  seat: number | null;
  set_name: string;
  /**
   * What the component set says of its own origin.
   */
  set_note: string;
  cards: CardFace[];
  spaces: Space[];
  relics_to_win: number;
  full_hand: number;
  /**
   * The most cards that may be kept before drawing.
   */
  keep_limit: number;
  /**
   * From 1.
   */
  round: number;
  round_limit: number;
  first: number;
  mover: number | null;
  phase: "act" | "arrange" | "decide" | "rescue" | "shop" | "over";
  /**
   * The mover's unspent Move, Dig, Remove and Rest.
   */
  pools: Effects;
  players: Player[];
  supply: Supply;
  /**
   * The viewer's own, sorted; None for a spectator.
   */
  hand: string[] | null;
  /**
   * Only in the mover's view.
   */
  choices: Choices | null;
  ending: ("relics" | "no explorers" | "round limit" | "resignation") | null;
  winners: number[];
}
/**
 * What is printed on one kind of card.
 */
export interface CardFace {
  /**
   * Its name in notation, such as "assistant-lizard".
   */
  id: string;
  name: string;
  pile: "starting" | "explorer" | "sisters" | "elephant";
  /**
   * Its price, if it is ever on sale.
   */
  cost: number | null;
  /**
   * Playing it gives one of these.
   */
  options: Effects[];
  /**
   * The terrain on which it waives one entry cost or one Dig cost.
   */
  specialist: ("field" | "forest" | "river" | "mountain" | "desert") | null;
  /**
   * What it does, in words: "2 Dig or 2 Recruit".
   */
  text: string;
}
/**
 * So much of each effect. Most cards and tiles give one kind, but any may be combined.
 */
export interface Effects {
  move: number;
  dig: number;
  coin: number;
  recruit: number;
  remove: number;
  rest: number;
}
/**
 * One hexagon of the island, pointy side up.
 */
export interface Space {
  /**
   * Its name in notation: "camp", or a row letter and a number, such as "b3".
   */
  id: string;
  /**
   * 0 is the far north.
   */
  row: number;
  /**
   * Doubled: neighbours are at column ±2, and at row ±1 with column ±1.
   */
  column: number;
  kind: "camp" | "volcano" | "tile";
  terrain: ("field" | "forest" | "river" | "mountain" | "desert") | null;
  /**
   * 1 to 3; 0 for the camp and volcanoes.
   */
  level: number;
  /**
   * The Move that it takes to enter now; None for a volcano.
   */
  cost: number | null;
  /**
   * None until it is flipped.
   */
  back: TileBack | null;
  /**
   * For an unflipped tile, the chance that it hides a relic, as anybody could work out.
   */
  relic_chance: number;
  /**
   * Whether it has been dug in this turn.
   */
  dug: boolean;
  /**
   * All of the above in words.
   */
  text: string;
}
/**
 * The side of a tile that flipping shows.
 */
export interface TileBack {
  kind: "chest" | "dig" | "relic" | "blank";
  /**
   * What digging costs; 0 for a chest or a blank.
   */
  dig: number;
  reward: Effects;
  /**
   * True for a chest, which paid as it was flipped, and for a relic that has been taken.
   */
  spent: boolean;
}
/**
 * What everybody knows of one seat.
 */
export interface Player {
  space: string;
  coins: number;
  /**
   * The terrain of each relic taken.
   */
  relics: ("field" | "forest" | "river" | "mountain" | "desert")[];
  hand_size: number;
  /**
   * Face-down and rested cards together.
   */
  deck_size: number;
  /**
   * The face-up cards under the deck; the first is drawn first.
   */
  rested: string[];
  /**
   * Sorted, all the seat's cards: its hand, deck and discards together.
   */
  team: string[];
  /**
   * Sorted, the viewer's own face-down deck; None for any other seat.
   */
  unseen: string[] | null;
  /**
   * Sorted. Purchases lie here until the shuffle.
   */
  discards: string[];
  removed: string[];
  resigned: boolean;
}
/**
 * The cards that nobody owns.
 */
export interface Supply {
  /**
   * Each pile keeps its place; None is a gap.
   */
  market: (Stack | null)[];
  /**
   * Always on sale, until the count is 0. Empty in solo.
   */
  sisters: Stack[];
  elephants: number;
  /**
   * Cards in the Explorer deck, rescued ones included.
   */
  deck_size: number;
  /**
   * Sorted, the face-down cards of the Explorer deck.
   */
  unseen: string[];
  /**
   * Solo: the cards that may be rescued now.
   */
  turned_up: string[];
  /**
   * Solo: the cards under the Explorer deck; the first comes up first.
   */
  rescued: string[];
  /**
   * Solo: the Explorers that have left the game.
   */
  burnt: string[];
}
/**
 * Copies of one card on sale.
 */
export interface Stack {
  card: string;
  count: number;
}
/**
 * Every legal move of the mover, sorted by kind. What the phase does not allow is empty.
 */
export interface Choices {
  goals: Goals;
  plays: PlayChoice[];
  routes: Route[];
  free_steps: WaiverChoice[];
  dig: Choice | null;
  free_digs: WaiverChoice[];
  removes: CardChoice[];
  rests: CardChoice[];
  /**
   * Leads from "act" to "arrange".
   */
  end: Choice | null;
  discards: CardChoice[];
  /**
   * How many more cards must go before `draw` is offered.
   */
  must_discard: number;
  /**
   * Fills the hand, and leads to "decide".
   */
  draw: Choice | null;
  stay: Choice | null;
  /**
   * The Return. It leads to "shop", in solo by way of "rescue".
   */
  go_back: Choice | null;
  rescues: CardChoice[];
  /**
   * Lets the other turned-up cards go, and leads to "shop".
   */
  burn: Choice | null;
  buys: CardChoice[];
  /**
   * Shuffles, draws a hand and ends the turn.
   */
  done: Choice | null;
}
/**
 * What the mover can aim for, with the cards that it takes. `Choices.routes` has the walks.
 */
export interface Goals {
  /**
   * The most Move, Dig and coins that the mover can raise, each by itself, without drawing.
   */
  means: Effects;
  /**
   * The Move that it takes to each space that known ground leads to, but that is out of reach.
   */
  far: {
    [k: string]: number;
  };
  /**
   * What digging the pawn's tile takes, if it may be dug in this turn.
   */
  dig_cost: number | null;
  dig: Plan | null;
  rests: CardPlan[];
  removes: CardPlan[];
  /**
   * In company: ends the turn with a Return, and buys a card.
   */
  hires: CardPlan[];
  finish: Finish | null;
  /**
   * Plays every card that gives coins, and finishes.
   */
  cash_in: Finish | null;
}
/**
 * A goal, and the moves that reach it.
 */
export interface Plan {
  text: string;
  /**
   * The cards that it plays from the hand.
   */
  cards: string[];
  /**
   * Play these in order.
   */
  moves: string[];
}
/**
 * A plan that ends with a move about one card.
 */
export interface CardPlan {
  text: string;
  /**
   * The cards that it plays from the hand.
   */
  cards: string[];
  /**
   * Play these in order.
   */
  moves: string[];
  card: string;
}
/**
 * Stops acting, and goes on through each step that holds no choice.
 */
export interface Finish {
  text: string;
  /**
   * The cards that it plays from the hand.
   */
  cards: string[];
  /**
   * Play these in order.
   */
  moves: string[];
  /**
   * What its cards pay.
   */
  coins: number;
  /**
   * Whether it goes as far as the Return, as no cards are left for this trip.
   */
  returns: boolean;
  /**
   * What the turn could still gain. If there is any, the plan stops short of the draw.
   */
  unused: string | null;
}
/**
 * Playing a card for one of its options.
 */
export interface PlayChoice {
  /**
   * Its notation.
   */
  move: string;
  /**
   * The move in words, fit for a button.
   */
  text: string;
  /**
   * What to say before it is played: points would be wasted, or a solo game may be lost.
   */
  warning: string | null;
  card: string;
  option: number;
  effects: Effects;
}
/**
 * The cheapest walk to a space. Only its last step may flip a tile.
 */
export interface Route {
  space: string;
  cost: number;
  /**
   * The spaces entered, ending with `space`.
   */
  path: string[];
  /**
   * Cards from the hand that make up the Move that the pool lacks; empty if it suffices.
   */
  cards: string[];
  /**
   * Whether one of them could be played for something else.
   */
  forgoes: boolean;
  /**
   * Play these in order: the cards, then the steps. In solo, "decide" has routes too, which
   * start with `stay`.
   */
  moves: string[];
}
/**
 * A specialist's free entry to a neighbouring tile, or free dig on the pawn's own.
 */
export interface WaiverChoice {
  /**
   * Its notation.
   */
  move: string;
  /**
   * The move in words, fit for a button.
   */
  text: string;
  /**
   * What to say before it is played: points would be wasted, or a solo game may be lost.
   */
  warning: string | null;
  card: string;
  space: string;
}
/**
 * One legal move.
 */
export interface Choice {
  /**
   * Its notation.
   */
  move: string;
  /**
   * The move in words, fit for a button.
   */
  text: string;
  /**
   * What to say before it is played: points would be wasted, or a solo game may be lost.
   */
  warning: string | null;
}
/**
 * A move that is about one card.
 */
export interface CardChoice {
  /**
   * Its notation.
   */
  move: string;
  /**
   * The move in words, fit for a button.
   */
  text: string;
  /**
   * What to say before it is played: points would be wasted, or a solo game may be lost.
   */
  warning: string | null;
  card: string;
}
/**
 * A card is played for its effects.
 */
export interface Played {
  /**
   * Who did it, or None for the table itself.
   */
  seat: number | null;
  /**
   * Plain words that follow the seat's name ("takes 2 coins"), or a sentence if no seat.
   */
  text: string;
  kind: "played";
  card: string;
  effects: Effects;
}
/**
 * A pawn takes one step.
 */
export interface Walked {
  /**
   * Who did it, or None for the table itself.
   */
  seat: number | null;
  /**
   * Plain words that follow the seat's name ("takes 2 coins"), or a sentence if no seat.
   */
  text: string;
  kind: "walked";
  origin: string;
  space: string;
  cost: number;
  /**
   * The card that made it free.
   */
  specialist: string | null;
}
/**
 * A tile is turned over. A chest pays `back.reward` at once.
 */
export interface Flipped {
  /**
   * Who did it, or None for the table itself.
   */
  seat: number | null;
  /**
   * Plain words that follow the seat's name ("takes 2 coins"), or a sentence if no seat.
   */
  text: string;
  kind: "flipped";
  space: string;
  back: TileBack;
}
/**
 * A dig site or a relic is dug.
 */
export interface Dug {
  /**
   * Who did it, or None for the table itself.
   */
  seat: number | null;
  /**
   * Plain words that follow the seat's name ("takes 2 coins"), or a sentence if no seat.
   */
  text: string;
  kind: "dug";
  space: string;
  cost: number;
  specialist: string | null;
  reward: Effects;
}
/**
 * A relic token goes to its digger, and Elephants to their discards.
 */
export interface RelicTaken {
  /**
   * Who did it, or None for the table itself.
   */
  seat: number | null;
  /**
   * Plain words that follow the seat's name ("takes 2 coins"), or a sentence if no seat.
   */
  text: string;
  kind: "relic";
  space: string;
  terrain: "field" | "forest" | "river" | "mountain" | "desert";
  elephants: number;
}
/**
 * Cards go from a deck to a hand.
 */
export interface Drew {
  /**
   * Who did it, or None for the table itself.
   */
  seat: number | null;
  /**
   * Plain words that follow the seat's name ("takes 2 coins"), or a sentence if no seat.
   */
  text: string;
  kind: "drew";
  count: number;
  /**
   * Those of them that lay face up.
   */
  rested: string[];
}
/**
 * One card is removed, rested, discarded unplayed, bought or rescued.
 */
export interface CardMoved {
  /**
   * Who did it, or None for the table itself.
   */
  seat: number | null;
  /**
   * Plain words that follow the seat's name ("takes 2 coins"), or a sentence if no seat.
   */
  text: string;
  kind: "removed" | "rested" | "discarded" | "bought" | "rescued";
  card: string;
  price: number;
}
/**
 * The mover has finished acting.
 */
export interface Stopped {
  /**
   * Who did it, or None for the table itself.
   */
  seat: number | null;
  /**
   * Plain words that follow the seat's name ("takes 2 coins"), or a sentence if no seat.
   */
  text: string;
  kind: "stopped";
  wasted: Effects;
}
/**
 * The pawn stays where it is for the next turn.
 */
export interface Stayed {
  /**
   * Who did it, or None for the table itself.
   */
  seat: number | null;
  /**
   * Plain words that follow the seat's name ("takes 2 coins"), or a sentence if no seat.
   */
  text: string;
  kind: "stayed";
  space: string;
}
/**
 * The pawn goes back to camp.
 */
export interface Returned {
  /**
   * Who did it, or None for the table itself.
   */
  seat: number | null;
  /**
   * Plain words that follow the seat's name ("takes 2 coins"), or a sentence if no seat.
   */
  text: string;
  kind: "returned";
  origin: string;
}
/**
 * Explorers leave the game, are turned up for rescue, or refill the market.
 */
export interface Explorers {
  /**
   * Who did it, or None for the table itself.
   */
  seat: number | null;
  /**
   * Plain words that follow the seat's name ("takes 2 coins"), or a sentence if no seat.
   */
  text: string;
  kind: "burnt" | "turned-up" | "refilled";
  cards: string[];
}
/**
 * All of a seat's cards become a new deck, and a hand is drawn from it.
 */
export interface Shuffled {
  /**
   * Who did it, or None for the table itself.
   */
  seat: number | null;
  /**
   * Plain words that follow the seat's name ("takes 2 coins"), or a sentence if no seat.
   */
  text: string;
  kind: "shuffled";
  cards: number;
}
/**
 * The turn passes to `seat`.
 */
export interface TurnBegan {
  /**
   * Who did it, or None for the table itself.
   */
  seat: number | null;
  /**
   * Plain words that follow the seat's name ("takes 2 coins"), or a sentence if no seat.
   */
  text: string;
  kind: "turn";
  round: number;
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
/**
 * The game is over.
 */
export interface Ended {
  /**
   * Who did it, or None for the table itself.
   */
  seat: number | null;
  /**
   * Plain words that follow the seat's name ("takes 2 coins"), or a sentence if no seat.
   */
  text: string;
  kind: "ended";
  ending: "relics" | "no explorers" | "round limit" | "resignation";
  winners: number[];
}
