// Written by `python -m cairn.server.typescript`. Change the Python models, not this.

export type ServerMessage = Update | PresenceChange | Preparing | Chat | Pong | Refusal;
export type ReviewMessage = ReviewProgress | ReviewResult | Refusal;

export interface Schemas {
  League: League;
  ClubMember: ClubMember;
  Club: Club;
  Fixture: Fixture;
  Fixtures: Fixtures;
  Standing: Standing;
  Standings: Standings;
  Hint: Hint;
  AdvisedPosition: AdvisedPosition;
  JudgedAttempt: JudgedAttempt;
  Par: Par;
  ReviewProgress: ReviewProgress;
  ReviewResult: ReviewResult;
  Problem: Problem;
  Choice: Choice;
  FaultySet: FaultySet;
  OptionField: OptionField;
  GameOffer: GameOffer;
  Wish: Wish;
  Fit: Fit;
  Host: Host;
  Health: Health;
  QrRequest: QrRequest;
  QrCode: QrCode;
  Hello: Hello;
  Ping: Ping;
  Pong: Pong;
  Update: Update;
  PresenceChange: PresenceChange;
  Preparing: Preparing;
  ChatLine: ChatLine;
  Chat: Chat;
  Refusal: Refusal;
  Rating: Rating;
  Member: Member;
  Me: Me;
  SignedIn: SignedIn;
  PlayerLink: PlayerLink;
  OwnTable: OwnTable;
  OwnTables: OwnTables;
  OwnSeats: OwnSeats;
  HandedOver: HandedOver;
  ResultDetails: ResultDetails;
  GameResult: GameResult;
  GameResults: GameResults;
  Tally: Tally;
  Career: Career;
  Progress: Progress;
  Entrant: Entrant;
  Board: Board;
  DailyBoard: DailyBoard;
  ChallengeBoard: ChallengeBoard;
  Body: Body;
  GivenMove: GivenMove;
  Guest: Guest;
  Sitter: Sitter;
  NewTable: NewTable;
  Join: Join;
  Move: Move;
  Undo: Undo;
  BotRequest: BotRequest;
  Retry: Retry;
  Attempt: Attempt;
  SummariesRequest: SummariesRequest;
  AdviceRequest: AdviceRequest;
  Say: Say;
  PlayerChange: PlayerChange;
  LinkKey: LinkKey;
  Climber: Climber;
  KeptTable: KeptTable;
  KeptLoss: KeptLoss;
  KeptResult: KeptResult;
  Handover: Handover;
  Naming: Naming;
  Evening: Evening;
  Pause: Pause;
  HeldSeat: HeldSeat;
  CreatedTable: CreatedTable;
  Player: Player;
  TableSummary: TableSummary;
  ListedTable: ListedTable;
  Summaries: Summaries;
  Presence: Presence;
  TableFacts: TableFacts;
  TableState: TableState;
  LogLine: LogLine;
  Log: Log;
  Rematch: Rematch;
  Position: Position;
  PlayedMove: PlayedMove;
  ReplayStep: ReplayStep;
  ServerMessage: ServerMessage;
  ReviewMessage: ReviewMessage;
}
/**
 * A run of tables whose results add up.
 */
export interface League {
  /**
   * Lets one read its standings.
   */
  id: string;
  name: string;
}
/**
 * A player who has a name or a table.
 */
export interface ClubMember {
  id: string;
  name: string;
  games: number;
  /**
   * Null if they are signed in nowhere.
   */
  seen_at: number | null;
}
/**
 * The server's leagues and players, the latest first.
 */
export interface Club {
  leagues: League[];
  /**
   * At most 200. `?name=` finds others.
   */
  members: ClubMember[];
}
/**
 * A league's table.
 */
export interface Fixture {
  id: string;
  game: string;
  status: "waiting" | "playing" | "over";
  players: Player[];
  /**
   * Empty in the waiting room and after the end.
   */
  to_move: number[];
  scores: number[];
  winners: number[];
  is_over: boolean;
  ending: string | null;
  /**
   * The number of moves that stand. An undo lowers it.
   */
  step: number;
  marks: ("seed" | "dice" | "file" | "entered" | "challenge" | "retry" | "daily")[];
  /**
   * The rematch's table, once there is one. This table's tokens hold the same seats there.
   */
  rematch: string | null;
  /**
   * How many games led to this one, from rematch to rematch.
   */
  earlier_games: number;
  /**
   * Seconds since 1970.
   */
  updated_at: number;
  number: number;
  /**
   * While a seat is open.
   */
  invite: string | null;
  present: number[];
  turn_seconds: number | null;
  is_paused: boolean;
}
/**
 * Who is in a seat.
 */
export interface Player {
  name: string;
  /**
   * The id of the player who earns its result.
   */
  player: string | null;
  /**
   * 0 to 11.
   */
  colour: number;
  /**
   * Nobody has taken the seat yet.
   */
  open: boolean;
  /**
   * The bot whose seat this is.
   */
  bot: string | null;
  /**
   * The bot that plays for this person until they return.
   */
  stand_in: string | null;
  hints_used: number;
  /**
   * In this game and those that it is a rematch of.
   */
  wins: number;
  resigned: boolean;
}
/**
 * A league's last 200 tables, the latest first.
 */
export interface Fixtures {
  tables: Fixture[];
}
/**
 * A player's line in a league.
 */
export interface Standing {
  place: number;
  name: string;
  played: number;
  won: number;
  /**
   * For each game, the share of rivals left behind, with a tie as half.
   */
  points: number;
}
/**
 * A league's table of players, the best first.
 */
export interface Standings {
  /**
   * Lets one read its standings.
   */
  id: string;
  name: string;
  standings: Standing[];
}
/**
 * The best few moves of the asking seat.
 */
export interface Hint {
  /**
   * Expected final score, or chance of winning from 0 to 1.
   */
  unit: "points" | "chance";
  /**
   * Best first. At least the best few, and the move that was asked about.
   */
  moves: Advice[];
  /**
   * One line on what the figures count and the advice plays for.
   */
  aim: string;
  /**
   * False for components that the game has yet to learn: the values then only rank the moves.
   */
  is_calibrated: boolean;
  /**
   * The decision that it is about. Drop the hint if the seat has moved on.
   */
  decision: number;
}
/**
 * One move, judged on what the seat knows.
 */
export interface Advice {
  /**
   * Its notation.
   */
  move: string;
  /**
   * The expected result after it, in the analysis's unit.
   */
  value: number;
  /**
   * The standard error of its difference from the best move's value; 0 if that is exact.
   */
  noise: number;
  /**
   * One line on why, drawn from the position.
   */
  reason: string;
  /**
   * The move in plain words. The coach fills it in.
   */
  text: string;
  /**
   * Where values are points but the advice plays to win: the chance of that, for every move.
   */
  chance: number | null;
  /**
   * The chance that it loses the game on the spot, a fault even when the game is all but lost.
   */
  forfeit: number;
  /**
   * For the move asked about, unless it is the best: one line on what is wrong with it.
   */
  fault: string;
  /**
   * The places on the board that `fault` speaks of, as the game's notation names them.
   */
  marks: string[];
  /**
   * What to do differently in general. Faults of one kind share the very same sentence.
   */
  habit: string;
}
/**
 * A position, with what the seat can do there.
 */
export interface AdvisedPosition {
  step: number;
  seat: number | null;
  view: unknown;
  /**
   * Of the move that led here.
   */
  events: unknown[];
  to_move: number[];
  scores: number[];
  winners: number[];
  is_over: boolean;
  legal_moves: string[];
  /**
   * Null if it was not asked for, or the seat has no move.
   */
  analysis: Analysis | null;
}
/**
 * A decision as the advisor sees it.
 */
export interface Analysis {
  /**
   * Expected final score, or chance of winning from 0 to 1.
   */
  unit: "points" | "chance";
  /**
   * Best first. At least the best few, and the move that was asked about.
   */
  moves: Advice[];
  /**
   * One line on what the figures count and the advice plays for.
   */
  aim: string;
  /**
   * False for components that the game has yet to learn: the values then only rank the moves.
   */
  is_calibrated: boolean;
}
/**
 * The position that an attempt has reached, or the one before the move that settled it.
 */
export interface JudgedAttempt {
  step: number;
  seat: number | null;
  view: unknown;
  /**
   * Of the move that led here.
   */
  events: unknown[];
  to_move: number[];
  scores: number[];
  winners: number[];
  is_over: boolean;
  legal_moves: string[];
  /**
   * Of the last move, if it is faulted or cannot be undone. Until then the attempt goes on.
   */
  judgement: Judgement | null;
}
/**
 * A move beside the best one.
 */
export interface Judgement {
  /**
   * How many moves came before it: `game.at(step)` is the position.
   */
  step: number;
  move: string;
  /**
   * The move in plain words.
   */
  move_text: string;
  /**
   * What was wrong with it; empty if nothing was.
   */
  fault: string;
  /**
   * The places on the board that `fault` speaks of.
   */
  marks: string[];
  /**
   * How to avoid faults of this kind.
   */
  habit: string;
  /**
   * Empty if the seat resigned out of turn.
   */
  best: string;
  best_text: string;
  /**
   * Why the best move is good.
   */
  reason: string;
  /**
   * With the best move.
   */
  before: number;
  /**
   * What the move put out of reach; 0 if that is within the estimate's noise.
   */
  loss: number;
  /**
   * `before` minus `loss`.
   */
  after: number;
  verdict: "best" | "good" | "inaccuracy" | "mistake" | "blunder";
}
/**
 * What the strongest bot scores with a finished table's chance.
 */
export interface Par {
  bot: string;
  score: number;
}
/**
 * How far a review is. Both numbers are 0 while it waits for its turn.
 */
export interface ReviewProgress {
  type: "progress";
  done: number;
  total: number;
  /**
   * The latest few faults, and the decision that was judged last.
   */
  found: Decision[];
}
/**
 * One choice of one seat. The previous one's `after` plus these three is its `before`.
 */
export interface Decision {
  /**
   * How many moves came before it: `game.at(step)` is the position.
   */
  step: number;
  move: string;
  /**
   * The move in plain words.
   */
  move_text: string;
  /**
   * What was wrong with it; empty if nothing was.
   */
  fault: string;
  /**
   * The places on the board that `fault` speaks of.
   */
  marks: string[];
  /**
   * How to avoid faults of this kind.
   */
  habit: string;
  /**
   * Empty if the seat resigned out of turn.
   */
  best: string;
  best_text: string;
  /**
   * Why the best move is good.
   */
  reason: string;
  /**
   * With the best move.
   */
  before: number;
  /**
   * What the move put out of reach; 0 if that is within the estimate's noise.
   */
  loss: number;
  /**
   * `before` minus `loss`.
   */
  after: number;
  verdict: "best" | "good" | "inaccuracy" | "mistake" | "blunder";
  luck: number;
  rivals: number;
  error: number;
}
/**
 * The last message of a review.
 */
export interface ReviewResult {
  type: "review";
  review: Review;
}
/**
 * A game's decisions, each judged only on what the player could know then.
 */
export interface Review {
  /**
   * Expected final score, or chance of winning from 0 to 1.
   */
  unit: "points" | "chance";
  /**
   * False for components that the game has yet to learn: only the verdicts then hold.
   */
  is_calibrated: boolean;
  /**
   * The seats asked about, but for any that never had a choice.
   */
  seats: SeatReview[];
}
/**
 * One seat's game: `start` + `luck` + `rivals` - `lost` + `error` = `result`.
 */
export interface SeatReview {
  seat: number;
  /**
   * 0 to 100.
   */
  accuracy: number;
  /**
   * The few that decided the game, in order.
   */
  moments: Moment[];
  /**
   * The one to change: that of the kind of fault which cost most. Empty if there was none.
   */
  habit: string;
  start: number;
  /**
   * At each roll, draw, flip or tremor: the value after it, minus the mean of what might be.
   */
  luck: number;
  /**
   * What the rivals' choices changed.
   */
  rivals: number;
  lost: number;
  /**
   * What the coach's estimates got wrong.
   */
  error: number;
  /**
   * What happened; in an unfinished game, what is expected now.
   */
  result: number;
  decisions: Decision[];
}
/**
 * A move that swung the game.
 */
export interface Moment {
  /**
   * How many moves came before it.
   */
  step: number;
  cause: "decision" | "luck" | "rivals";
  change: number;
  /**
   * Whose name `text` follows, or None if it is a sentence.
   */
  seat: number | null;
  text: string;
}
/**
 * The body of every refusal.
 */
export interface Problem {
  /**
   * For programs, such as "illegal_move". The codes are listed in docs/api.md.
   */
  code: string;
  /**
   * For people.
   */
  message: string;
}
/**
 * One value that an option takes.
 */
export interface Choice {
  value: unknown;
  label: string;
}
/**
 * A host's component file that cannot be played.
 */
export interface FaultySet {
  value: string;
  label: string;
  fault: string;
}
/**
 * An option as a set-up form shows it.
 */
export interface OptionField {
  name: string;
  title: string;
  description: string;
  /**
   * Kind "seat" takes a seat's number, and "per-seat" a list of one of `choices` a seat.
   */
  kind: "choice" | "seat" | "per-seat" | "flag" | "number" | "text";
  default: unknown;
  /**
   * For the option that picks components: the built-in sets, then the host's.
   */
  choices: Choice[];
  /**
   * For that option too: the host's files that are not among `choices`, and why.
   */
  faulty: FaultySet[];
}
/**
 * A game that this server plays.
 */
export interface GameOffer {
  name: string;
  title: string;
  summary: string;
  min_players: number;
  max_players: number;
  default_players: number;
  /**
   * The built-in levels, weakest first, then the host's own bots.
   */
  bots: string[];
  /**
   * The levels' fixed ratings.
   */
  bot_ratings: {
    [k: string]: number;
  };
  /**
   * Whether the daily climb is a game of it.
   */
  has_daily: boolean;
  /**
   * Without those that tell the future, such as given dice, which the API takes all the same.
   */
  options: OptionField[];
  /**
   * The name of the option that picks components, if one does.
   */
  component_option: string | null;
  /**
   * Whether it has hints, reviews and advice.
   */
  has_coach: boolean;
  /**
   * False until its rules are loaded. A new table waits for that: the first time, a while.
   */
  ready: boolean;
}
/**
 * A set-up that may not fit together.
 */
export interface Wish {
  players: number;
  options: {
    [k: string]: unknown;
  };
}
/**
 * The nearest set-up that a table can have. The seats come first, then each option in turn.
 */
export interface Fit {
  /**
   * The wish, with another choice wherever the wished one cannot be had.
   */
  options: {
    [k: string]: unknown;
  };
  /**
   * For each option, the choices that cannot go with the seats and the options before it.
   */
  ruled_out: {
    [k: string]: unknown[];
  };
}
/**
 * How others reach this server.
 */
export interface Host {
  version: string;
  /**
   * What links for other devices start with, if the page's own address is a loopback one.
   */
  address: string | null;
  /**
   * True if no other device can connect until it is restarted with `--host 0.0.0.0`.
   */
  loopback_only: boolean;
}
/**
 * The server is up, and can write to its database.
 */
export interface Health {
  status: "ok";
  tables_in_memory: number;
}
/**
 * A link to draw. It travels in the body because links hold secrets.
 */
export interface QrRequest {
  text: string;
}
/**
 * A QR code: fill `path` in black on white, in a `viewBox` of `0 0 size size`.
 */
export interface QrCode {
  size: number;
  path: string;
}
/**
 * The client's first message. Without a token it watches.
 */
export interface Hello {
  token?: string | null;
  /**
   * The other seats of a shared device.
   */
  other_tokens?: string[];
  /**
   * Lets an update's `view` leave out the fields that are as in the last one.
   */
  changes_only?: boolean;
}
/**
 * Asks for a `Pong`, to learn whether the connection is alive.
 */
export interface Ping {
  type?: "ping";
}
/**
 * Answers a `Ping`.
 */
export interface Pong {
  type: "pong";
}
/**
 * The table has changed. Every move has an update of its own, in order.
 */
export interface Update {
  type: "update";
  /**
   * A connection starts with "sync"; "table" is any change but a move or undo, such as a join.
   */
  cause: "sync" | "move" | "undo" | "table";
  /**
   * The seat that moved or took a move back.
   */
  actor: number | null;
  /**
   * The game's own events, for a move.
   */
  events: unknown[];
  /**
   * The log's new lines; for "sync", all of it.
   */
  log: LogLine[];
  /**
   * For `token`, or for a spectator.
   */
  state: TableState;
  /**
   * For `other_tokens`, in their order.
   */
  other_states: TableState[];
}
/**
 * A line of the table's log, which only ever grows.
 */
export interface LogLine {
  /**
   * The number of moves that stood after it.
   */
  step: number;
  seat: number | null;
  /**
   * Words that follow the seat's name, or a sentence if there is no seat.
   */
  text: string;
  /**
   * Whether it tells what no board shows, such as a time-out, a stand-in or a resignation.
   */
  is_notice: boolean;
}
/**
 * A table as one seat, or a spectator, sees it.
 */
export interface TableState {
  id: string;
  game: string;
  status: "waiting" | "playing" | "over";
  players: Player[];
  /**
   * Empty in the waiting room and after the end.
   */
  to_move: number[];
  scores: number[];
  winners: number[];
  is_over: boolean;
  ending: string | null;
  /**
   * The number of moves that stand. An undo lowers it.
   */
  step: number;
  marks: ("seed" | "dice" | "file" | "entered" | "challenge" | "retry" | "daily")[];
  /**
   * The rematch's table, once there is one. This table's tokens hold the same seats there.
   */
  rematch: string | null;
  /**
   * How many games led to this one, from rematch to rematch.
   */
  earlier_games: number;
  /**
   * Rises with every change of the table. Ignore a state older than the one you have.
   */
  version: number;
  host: number;
  options: {
    [k: string]: unknown;
  };
  /**
   * Whether players may ask the coach.
   */
  hints: boolean;
  turn_seconds: number | null;
  /**
   * For each seat whose timer runs, the time until a bot moves for it. None runs for a player
   * who has yet to see the game.
   */
  seconds_left: (number | null)[];
  presence: Presence;
  /**
   * The table that this challenge or second try came from.
   */
  source: string | null;
  /**
   * Whether its chance can be had again, for `par` and `challenge`. A finished file's cannot.
   */
  repeatable: boolean;
  /**
   * Empty for a rated game.
   */
  unrated: ("chance" | "hints" | "assist" | "components" | "stand-in" | "alone")[];
  /**
   * Whether an organiser has stopped the timers.
   */
  is_paused: boolean;
  league: string | null;
  /**
   * Whether it has the dice of a daily climb that others may still play.
   */
  is_sealed: boolean;
  /**
   * Whether it is a player's one try at a board. No bot stands in, and it cannot be deleted.
   */
  is_counted: boolean;
  seat: number | null;
  /**
   * The game's own view for this seat; null in the waiting room.
   */
  view: unknown;
  legal_moves: string[];
  /**
   * Counts per seat and never repeats; null for a spectator.
   */
  decision: number | null;
  can_undo: boolean;
  /**
   * Only for the host, in the waiting room.
   */
  invite: string | null;
}
/**
 * Who is connected.
 */
export interface Presence {
  seats: number[];
  spectators: number;
}
/**
 * Somebody came or went.
 */
export interface PresenceChange {
  seats: number[];
  spectators: number;
  type: "presence";
}
/**
 * Somebody waits for code to be loaded or compiled. The next update ends the wait.
 */
export interface Preparing {
  type: "preparing";
  message: string;
}
/**
 * What a seat said to the others.
 */
export interface ChatLine {
  seat: number;
  text: string;
}
/**
 * For seats only: a new message, or after the sync the last hundred if there are any.
 */
export interface Chat {
  type: "chat";
  lines: ChatLine[];
  /**
   * How many messages the table has had, these included.
   */
  total: number;
}
/**
 * The last message before the server closes the connection.
 */
export interface Refusal {
  /**
   * For programs, such as "illegal_move". The codes are listed in docs/api.md.
   */
  code: string;
  /**
   * For people.
   */
  message: string;
  type: "error";
  /**
   * Whether connecting again later may help. False for a deleted table or a wrong token.
   */
  retry: boolean;
}
/**
 * A player's strength at one game.
 */
export interface Rating {
  rating: number;
  games: number;
  /**
   * Whether it rests on fewer than ten games.
   */
  is_provisional: boolean;
}
/**
 * A player.
 */
export interface Member {
  /**
   * No secret: by itself it opens nothing.
   */
  id: string;
  name: string | null;
  colour: number | null;
  /**
   * By game, for those with a rated result.
   */
  ratings: {
    [k: string]: Rating;
  };
}
/**
 * The asking device.
 */
export interface Me {
  /**
   * Tables belong to the first, unless a request names another.
   */
  players: Member[];
  is_organiser: boolean;
}
/**
 * A device that a player is signed in on.
 */
export interface SignedIn {
  id: string;
  label: string;
  seen_at: number;
  is_this: boolean;
}
/**
 * Signs a player in on one more device, once.
 */
export interface PlayerLink {
  key: string;
  until: number;
}
/**
 * A table at which the device holds seats.
 */
export interface OwnTable {
  id: string;
  game: string;
  status: "waiting" | "playing" | "over";
  players: Player[];
  /**
   * Empty in the waiting room and after the end.
   */
  to_move: number[];
  scores: number[];
  winners: number[];
  is_over: boolean;
  ending: string | null;
  /**
   * The number of moves that stand. An undo lowers it.
   */
  step: number;
  marks: ("seed" | "dice" | "file" | "entered" | "challenge" | "retry" | "daily")[];
  /**
   * The rematch's table, once there is one. This table's tokens hold the same seats there.
   */
  rematch: string | null;
  /**
   * How many games led to this one, from rematch to rematch.
   */
  earlier_games: number;
  /**
   * Seconds since 1970.
   */
  updated_at: number;
  seats: number[];
  /**
   * How many have finished its challenge.
   */
  answers: number;
}
/**
 * A page of tables, newest first.
 */
export interface OwnTables {
  items: OwnTable[];
  /**
   * Pass it as `after` for the next page.
   */
  next: string | null;
}
/**
 * The device's seats at a table. Their tokens work only beside its cookie.
 */
export interface OwnSeats {
  seats: HeldSeat[];
}
/**
 * A seat and its secret. Whoever has the token has the seat.
 */
export interface HeldSeat {
  seat: number;
  token: string;
}
/**
 * What became of a `Handover`.
 */
export interface HandedOver {
  /**
   * Tables that exist but cannot be opened just now. Keep their tokens.
   */
  left: string[];
}
/**
 * The part of a result that nothing is looked up by.
 */
export interface ResultDetails {
  /**
   * The seat's.
   */
  name: string;
  rivals: string[];
  /**
   * From 1; null for a result that a browser handed over.
   */
  place: number | null;
  marks: ("resigned" | "cut short" | "stand-in" | "paper" | "daily" | "challenge")[];
  unrated: ("chance" | "hints" | "assist" | "components" | "stand-in" | "alone")[];
}
/**
 * How one player did in one game.
 */
export interface GameResult {
  /**
   * The seat's.
   */
  name: string;
  rivals: string[];
  /**
   * From 1; null for a result that a browser handed over.
   */
  place: number | null;
  marks: ("resigned" | "cut short" | "stand-in" | "paper" | "daily" | "challenge")[];
  unrated: ("chance" | "hints" | "assist" | "components" | "stand-in" | "alone")[];
  /**
   * The table's.
   */
  id: string;
  has_table: boolean;
  seat: number;
  player: string;
  game: string;
  /**
   * The set-up, in words. Only scores of one variant are compared.
   */
  variant: string;
  ended_at: number;
  score: number;
  won: boolean;
  /**
   * Whether the score is part of averages and bests.
   */
  counts: boolean;
  /**
   * After the game, if it was rated.
   */
  rating: number | null;
  rating_change: number | null;
  /**
   * This and what the decisions `lost` are known once the game has been reviewed.
   */
  accuracy: number | null;
  lost: number | null;
  lost_unit: ("points" | "chance") | null;
}
/**
 * A page of results, newest first.
 */
export interface GameResults {
  items: GameResult[];
  /**
   * Pass it as `after` for the next page.
   */
  next: string | null;
}
/**
 * A player's scores in one variant. Lists hold the last 100, oldest first.
 */
export interface Tally {
  variant: string;
  best: number;
  average: number;
  scores: number[];
  /**
   * The best ever, as it stood after each of `scores`.
   */
  bests: number[];
}
/**
 * A player's past at one game. Lists hold the last 100, oldest first.
 */
export interface Career {
  game: string;
  played: number;
  won: number;
  ratings: number[];
  accuracies: number[];
  /**
   * The latest variant first.
   */
  tallies: Tally[];
}
/**
 * A player's past, the latest game first.
 */
export interface Progress {
  games: Career[];
}
/**
 * A line of a board.
 */
export interface Entrant {
  name: string;
  score: number;
  place: number;
  bot: string | null;
  is_you: boolean;
  /**
   * Only for those who have finished these dice themselves.
   */
  table: string | null;
  seat: number;
}
/**
 * Those who have finished one run of dice.
 */
export interface Board {
  game: string;
  variant: string;
  /**
   * The best hundred, and the asking player. One who resigned is left out.
   */
  scores: Entrant[];
  /**
   * Where the asking player has met these dice.
   */
  own_table: string | null;
  has_finished: boolean;
}
/**
 * The day's climb, with the strongest bot among the scores.
 */
export interface DailyBoard {
  game: string;
  variant: string;
  /**
   * The best hundred, and the asking player. One who resigned is left out.
   */
  scores: Entrant[];
  /**
   * Where the asking player has met these dice.
   */
  own_table: string | null;
  has_finished: boolean;
  date: string;
  /**
   * The days in a row that the asking player has climbed, up to today or yesterday.
   */
  streak: number;
}
/**
 * A challenge, with the people of its first table among the scores.
 */
export interface ChallengeBoard {
  game: string;
  variant: string;
  /**
   * The best hundred, and the asking player. One who resigned is left out.
   */
  scores: Entrant[];
  /**
   * Where the asking player has met these dice.
   */
  own_table: string | null;
  has_finished: boolean;
  code: string;
  sender: string;
}
/**
 * What a client sends.
 */
export interface Body {}
/**
 * A move that was played elsewhere, such as on paper.
 */
export interface GivenMove {
  seat?: number;
  move: string;
}
/**
 * A person who sits down.
 */
export interface Guest {
  /**
   * By default "Player" and the seat's number, from 1. One that is taken gets a number.
   */
  name?: string | null;
  /**
   * A wish: if it is taken or left out, the seat gets a free one.
   */
  colour?: number | null;
}
/**
 * A person who takes a seat. A name or colour that is left out is their player's.
 */
export interface Sitter {
  /**
   * By default "Player" and the seat's number, from 1. One that is taken gets a number.
   */
  name?: string | null;
  /**
   * A wish: if it is taken or left out, the seat gets a free one.
   */
  colour?: number | null;
  /**
   * Which of the cookie's players earns the result: by default the first, but for companions.
   * A "guest" earns none, and neither does a player's second seat.
   */
  player?: string | "guest" | null;
}
/**
 * A new table. The caller takes the first human seat and is its host.
 */
export interface NewTable {
  /**
   * By default "Player" and the seat's number, from 1. One that is taken gets a number.
   */
  name?: string | null;
  /**
   * A wish: if it is taken or left out, the seat gets a free one.
   */
  colour?: number | null;
  /**
   * Which of the cookie's players earns the result: by default the first, but for companions.
   * A "guest" earns none, and neither does a player's second seat.
   */
  player?: string | "guest" | null;
  game: string;
  options?: {
    [k: string]: unknown;
  };
  /**
   * For each seat, "human" or the name of a bot. At least one is human.
   */
  seats: string[];
  /**
   * People who share the caller's device. They take the next human seats.
   */
  companions?: Sitter[];
  /**
   * Whether players may ask the coach.
   */
  hints?: boolean;
  /**
   * How long a player may think before a bot moves for them.
   */
  turn_seconds?: number | null;
  /**
   * Fixes all chance, as in `cairn.new`. The table is marked.
   */
  seed?: number | null;
  /**
   * Moves to start with, as for advice. The table is marked.
   */
  moves?: GivenMove[];
  /**
   * An earlier entry of the same paper game, whose results give way to this table's.
   */
  corrects?: string | null;
}
/**
 * Takes an open seat.
 */
export interface Join {
  /**
   * By default "Player" and the seat's number, from 1. One that is taken gets a number.
   */
  name?: string | null;
  /**
   * A wish: if it is taken or left out, the seat gets a free one.
   */
  colour?: number | null;
  /**
   * Which of the cookie's players earns the result: by default the first, but for companions.
   * A "guest" earns none, and neither does a player's second seat.
   */
  player?: string | "guest" | null;
  invite: string;
  /**
   * By default the first open one.
   */
  seat?: number | null;
}
/**
 * A move for the token's seat.
 */
export interface Move {
  /**
   * Its notation, or "resign".
   */
  move: string;
  /**
   * Chosen by the client, new for each move. Sending the same again changes nothing.
   */
  id: string | number;
  /**
   * The state's `decision` that this answers. If that has passed, the move is refused.
   */
  decision?: number | null;
}
/**
 * Takes back the last move of the token's seat.
 */
export interface Undo {
  /**
   * As for a move: with it, a request that is sent twice takes back only one.
   */
  decision?: number | null;
}
/**
 * Gives a seat to a bot.
 */
export interface BotRequest {
  /**
   * By default "skilled", or the nearest level that the game has.
   */
  bot?: string | null;
}
/**
 * Plays on from a step of a finished game, at a new table.
 */
export interface Retry {
  /**
   * How many moves stand.
   */
  step: number;
  /**
   * The caller's seat. Bots keep theirs, and take those of other people.
   */
  seat?: number;
}
/**
 * Moves to try instead of those that a finished game had.
 */
export interface Attempt {
  /**
   * How many moves stand.
   */
  step: number;
  seat?: number;
  moves?: string[];
}
/**
 * Tables to look up.
 */
export interface SummariesRequest {
  ids: string[];
}
/**
 * A position, given as the moves that lead to it. The server keeps nothing.
 */
export interface AdviceRequest {
  game: string;
  options?: {
    [k: string]: unknown;
  };
  players?: number;
  moves?: GivenMove[];
  seat?: number;
  /**
   * Decides the chance that `options` leave open.
   */
  seed?: number;
  /**
   * False skips the coach, for a quicker answer.
   */
  analyse?: boolean;
}
/**
 * A message to the table's other seats.
 */
export interface Say {
  text: string;
}
/**
 * Changes what it gives.
 */
export interface PlayerChange {
  /**
   * By default "Player" and the seat's number, from 1. One that is taken gets a number.
   */
  name?: string | null;
  /**
   * A wish: if it is taken or left out, the seat gets a free one.
   */
  colour?: number | null;
  /**
   * Makes the player this device's first.
   */
  is_first?: boolean;
}
/**
 * The secret of a link.
 */
export interface LinkKey {
  key: string;
}
/**
 * Who takes a counted try.
 */
export interface Climber {
  /**
   * By default the device's first.
   */
  player?: string | null;
}
/**
 * Tokens for seats at a table.
 */
export interface KeptTable {
  id: string;
  tokens: string[];
  /**
   * A rematch that is not to be taken over with it.
   */
  rematch?: string | null;
}
/**
 * What a seat's decisions cost.
 */
export interface KeptLoss {
  amount: number;
  unit: "points" | "chance";
}
/**
 * A result as a browser kept it.
 */
export interface KeptResult {
  table: string;
  seat: number;
  game: string;
  name: string;
  time: number;
  score: number;
  unit: string;
  won: boolean;
  resigned: boolean;
  rivals: string[];
  lost?: KeptLoss | null;
}
/**
 * Gives seats and results to the device's players, by name. Sending it again does nothing.
 */
export interface Handover {
  tables?: KeptTable[];
  results?: KeptResult[];
}
/**
 * A name for a league or a player.
 */
export interface Naming {
  name: string;
}
/**
 * Tables of one game for a league.
 */
export interface Evening {
  game: string;
  options?: {
    [k: string]: unknown;
  };
  /**
   * For each seat of each table: a player's id, a bot, or "human" to leave it open.
   */
  tables: string[][];
  hints?: boolean;
  turn_seconds?: number | null;
}
/**
 * Stops a table's timers, or lets them run on.
 */
export interface Pause {
  is_paused: boolean;
}
/**
 * A new table, and the host's seat at it.
 */
export interface CreatedTable {
  seat: number;
  token: string;
  /**
   * Lets one watch.
   */
  id: string;
  /**
   * Lets one sit.
   */
  invite: string;
  /**
   * The other seats that the caller's device holds.
   */
  companions: HeldSeat[];
}
/**
 * The public facts of a table.
 */
export interface TableSummary {
  id: string;
  game: string;
  status: "waiting" | "playing" | "over";
  players: Player[];
  /**
   * Empty in the waiting room and after the end.
   */
  to_move: number[];
  scores: number[];
  winners: number[];
  is_over: boolean;
  ending: string | null;
  /**
   * The number of moves that stand. An undo lowers it.
   */
  step: number;
  marks: ("seed" | "dice" | "file" | "entered" | "challenge" | "retry" | "daily")[];
  /**
   * The rematch's table, once there is one. This table's tokens hold the same seats there.
   */
  rematch: string | null;
  /**
   * How many games led to this one, from rematch to rematch.
   */
  earlier_games: number;
}
/**
 * A table in a list.
 */
export interface ListedTable {
  id: string;
  game: string;
  status: "waiting" | "playing" | "over";
  players: Player[];
  /**
   * Empty in the waiting room and after the end.
   */
  to_move: number[];
  scores: number[];
  winners: number[];
  is_over: boolean;
  ending: string | null;
  /**
   * The number of moves that stand. An undo lowers it.
   */
  step: number;
  marks: ("seed" | "dice" | "file" | "entered" | "challenge" | "retry" | "daily")[];
  /**
   * The rematch's table, once there is one. This table's tokens hold the same seats there.
   */
  rematch: string | null;
  /**
   * How many games led to this one, from rematch to rematch.
   */
  earlier_games: number;
  /**
   * Seconds since 1970.
   */
  updated_at: number;
}
/**
 * Tables as they stand. An id in neither list has been deleted, or is another's daily climb.
 */
export interface Summaries {
  tables: ListedTable[];
  damaged: string[];
}
/**
 * What is the same for all at a table.
 */
export interface TableFacts {
  id: string;
  game: string;
  status: "waiting" | "playing" | "over";
  players: Player[];
  /**
   * Empty in the waiting room and after the end.
   */
  to_move: number[];
  scores: number[];
  winners: number[];
  is_over: boolean;
  ending: string | null;
  /**
   * The number of moves that stand. An undo lowers it.
   */
  step: number;
  marks: ("seed" | "dice" | "file" | "entered" | "challenge" | "retry" | "daily")[];
  /**
   * The rematch's table, once there is one. This table's tokens hold the same seats there.
   */
  rematch: string | null;
  /**
   * How many games led to this one, from rematch to rematch.
   */
  earlier_games: number;
  /**
   * Rises with every change of the table. Ignore a state older than the one you have.
   */
  version: number;
  host: number;
  options: {
    [k: string]: unknown;
  };
  /**
   * Whether players may ask the coach.
   */
  hints: boolean;
  turn_seconds: number | null;
  /**
   * For each seat whose timer runs, the time until a bot moves for it. None runs for a player
   * who has yet to see the game.
   */
  seconds_left: (number | null)[];
  presence: Presence;
  /**
   * The table that this challenge or second try came from.
   */
  source: string | null;
  /**
   * Whether its chance can be had again, for `par` and `challenge`. A finished file's cannot.
   */
  repeatable: boolean;
  /**
   * Empty for a rated game.
   */
  unrated: ("chance" | "hints" | "assist" | "components" | "stand-in" | "alone")[];
  /**
   * Whether an organiser has stopped the timers.
   */
  is_paused: boolean;
  league: string | null;
  /**
   * Whether it has the dice of a daily climb that others may still play.
   */
  is_sealed: boolean;
  /**
   * Whether it is a player's one try at a board. No bot stands in, and it cannot be deleted.
   */
  is_counted: boolean;
}
/**
 * All that has happened at a table, in words.
 */
export interface Log {
  lines: LogLine[];
}
/**
 * Where play goes on. Tokens hold the same seats there.
 */
export interface Rematch {
  id: string;
}
/**
 * A game at one step, as a seat or a spectator saw it.
 */
export interface Position {
  step: number;
  seat: number | null;
  view: unknown;
  /**
   * Of the move that led here.
   */
  events: unknown[];
  to_move: number[];
  scores: number[];
  winners: number[];
  is_over: boolean;
}
/**
 * A move of a finished game.
 */
export interface PlayedMove {
  seat: number;
  move: string;
}
/**
 * A step of a finished game.
 */
export interface ReplayStep {
  step: number;
  seat: number | null;
  view: unknown;
  /**
   * Of the move that led here.
   */
  events: unknown[];
  to_move: number[];
  scores: number[];
  winners: number[];
  is_over: boolean;
  /**
   * The last step.
   */
  steps: number;
  /**
   * The move that led here; null at step 0.
   */
  played: PlayedMove | null;
}
