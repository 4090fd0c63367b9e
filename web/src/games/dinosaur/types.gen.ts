// Written by `python -m cairn.server.typescript`. Change the Python models, not this.

export type View = DinosaurView;
export type Event = Rolled | Struck | Explored | Declined | Ended;

export interface Schemas {
  View: View;
  Event: Event;
}
/**
 * A game of Dinosaur Expedition. Boulders are numbered by their place in `boulders`.
 */
export interface DinosaurView {
  mode: "basic" | "expert";
  scene: Scene;
  hammer: Tool;
  chisel: Tool;
  die_faces: number[];
  /**
   * Clockwise.
   */
  track: Square[];
  /**
   * The square that he stands on.
   */
  tim: number;
  boulders: BoulderView[];
  dinosaur: DinosaurFigure;
  /**
   * Oldest first.
   */
  deposit: number[];
  seats: SeatView[];
  /**
   * From 1.
   */
  round: number;
  round_limit: number;
  /**
   * Whose turn it is; None once the game is over.
   */
  turn: number | null;
  /**
   * The "reroll" phase follows a magnifying glass at an empty deposit: roll again, or stop.
   */
  phase: "roll" | "excavate" | "explore" | "reroll" | "over";
  /**
   * The latest roll.
   */
  die: number | null;
  /**
   * While excavating.
   */
  tool: ("hammer" | "chisel") | null;
  strikes_left: number;
  /**
   * In this excavation.
   */
  strikes_made: number;
  /**
   * Only in the view of the seat whose turn it is.
   */
  choices: Choices | null;
  /**
   * Whether the game ends if the mover renounces now.
   */
  renouncing_ends: boolean;
  ending: ("toppled" | "renounced" | "rock bare" | "round limit" | "resignation") | null;
  toppled_by: number | null;
  winners: number[];
}
/**
 * Sizes and limits that never change. One unit is a boulder's edge; Y is up from the floor.
 */
export interface Scene {
  /**
   * Its size. It stands on the floor, centred on the origin.
   *
   * @minItems 3
   * @maxItems 3
   */
  pedestal: [number, number, number];
  /**
   * The radius of a boulder's edges.
   */
  boulder_rounding: number;
  dinosaur: DinosaurPart[];
  track_radius: number;
  tim_radius: number;
  tim_height: number;
  /**
   * The least speed of a strike, in units a second.
   */
  slowest: number;
  fastest: number;
  /**
   * A strike may point any way but upwards by more than this many degrees.
   */
  steepest_rise: number;
}
/**
 * One of the boxes that the physics takes the dinosaur for.
 */
export interface DinosaurPart {
  name: string;
  /**
   * In the dinosaur's own frame, whose origin is the middle of the foot's underside.
   *
   * @minItems 3
   * @maxItems 3
   */
  centre: [number, number, number];
  /**
   * @minItems 3
   * @maxItems 3
   */
  size: [number, number, number];
}
/**
 * The hammer, or the chisel that it drives.
 */
export interface Tool {
  /**
   * Of the striking face, which is held level.
   */
  width: number;
  height: number;
  mass: number;
  /**
   * How fast a full blow sets the dinosaur rocking, in radians a second.
   */
  shake: number;
  tremor: Tremor;
}
/**
 * The standard deviations of a hand's error.
 */
export interface Tremor {
  /**
   * Across the line of the strike, in boulder edges.
   */
  position: number;
  /**
   * In degrees.
   */
  angle: number;
  /**
   * As a share of the speed that was meant.
   */
  speed: number;
}
/**
 * A square of Tim's track.
 */
export interface Square {
  kind: "hammer" | "chisel" | "glass";
  /**
   * @minItems 3
   * @maxItems 3
   */
  position: [number, number, number];
}
/**
 * One of the 24 boulders, wherever it is.
 */
export interface BoulderView {
  /**
   * Its name, A to X.
   */
  letter: string;
  /**
   * Whether each face has a bone, in its own frame: +X, -X, +Y, -Y, +Z, -Z.
   */
  bones: boolean[];
  /**
   * On the ground lie those that fell with the dinosaur, and belong to nobody.
   */
  place: "rock" | "deposit" | "pile" | "ground";
  /**
   * x, y, z and a quaternion x, y, z, w; only in the rock or on the ground.
   */
  pose: [number, number, number, number, number, number, number] | null;
}
/**
 * The dinosaur.
 */
export interface DinosaurFigure {
  /**
   * @minItems 7
   * @maxItems 7
   */
  pose: [number, number, number, number, number, number, number];
  /**
   * Whether it tilts enough to warn of.
   */
  leaning: boolean;
  toppled: boolean;
}
/**
 * One player.
 */
export interface SeatView {
  /**
   * The boulders they have kept, oldest first.
   */
  pile: number[];
  /**
   * From 0 (none) to 3 (full).
   */
  assist: number;
  /**
   * The share of the tool's tremor that their assist takes away, from 0 to 1.
   */
  steadiness: number;
  /**
   * Whether they have renounced since the die was last rolled.
   */
  renounced: boolean;
  resigned: boolean;
}
/**
 * What the seat may do now. Each of the first three is a notation, if that move is legal.
 */
export interface Choices {
  roll: string | null;
  renounce: string | null;
  stop: string | null;
  explore: ExploreChoice[];
  /**
   * The menu. While it is not empty, any strike whose line meets a boulder is legal too.
   */
  strikes: StrikeChoice[];
  /**
   * With assist, one for each boulder in the rock.
   */
  suggestions: Suggestion[];
}
/**
 * A boulder of the deposit that may be rolled.
 */
export interface ExploreChoice {
  move: string;
  boulder: number;
  /**
   * Of a bone on top.
   */
  chance: number;
}
/**
 * A strike that is ready to play.
 */
export interface StrikeChoice {
  /**
   * Its notation.
   */
  move: string;
  /**
   * It in plain words.
   */
  text: string;
  /**
   * The boulder that it hits.
   */
  boulder: number;
  /**
   * Where it drives the boulder: left is -X, right +X, back -Z, front +Z.
   */
  heading: "left" | "right" | "back" | "front";
  strength: "gentle" | "firm" | "hard";
  /**
   * @minItems 3
   * @maxItems 3
   */
  point: [number, number, number];
  /**
   * @minItems 3
   * @maxItems 3
   */
  direction: [number, number, number];
  speed: number;
}
/**
 * What a tap on a boulder sets up for a seat with assist.
 */
export interface Suggestion {
  tapped: number;
  /**
   * It hits a loose boulder nearby instead, if the tapped one cannot come out alone.
   */
  strike: StrikeChoice;
}
/**
 * The green die is rolled, and Tim moves.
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
  die: number;
  /**
   * The squares that Tim hops on, from the one he leaves to the one he reaches.
   */
  path: number[];
  square: "hammer" | "chisel" | "glass";
}
/**
 * A strike, and what came of it.
 */
export interface Struck {
  /**
   * Who did it, or None for the table itself.
   */
  seat: number | null;
  /**
   * Plain words that follow the seat's name ("takes 2 coins"), or a sentence if no seat.
   */
  text: string;
  kind: "struck";
  tool: "hammer" | "chisel";
  /**
   * Where the middle of the tool's face was when it landed, or passed by.
   *
   * @minItems 3
   * @maxItems 3
   */
  point: [number, number, number];
  /**
   * A unit vector. This and the speed are after tremor.
   *
   * @minItems 3
   * @maxItems 3
   */
  direction: [number, number, number];
  speed: number;
  /**
   * None for a miss, and in a resampled game.
   */
  frames: Frames | null;
  fallen: Fallen[];
  /**
   * After "bone" the boulder goes to the seat's pile; after "no bone", "landslide" and
   * "tim hit" all that fell go to the deposit. After "nothing" and "miss" none fell.
   */
  result: "toppled" | "tim hit" | "landslide" | "bone" | "no bone" | "nothing" | "miss";
  turn_over: boolean;
}
/**
 * A strike's motion, for display only. Time 0 is when the tool lands.
 */
export interface Frames {
  duration: number;
  /**
   * Bodies that are not listed stay where they were.
   */
  motions: Motion[];
  knocks: Knock[];
  tim_hit_at: number | null;
}
/**
 * How one body moved.
 */
export interface Motion {
  /**
   * A boulder's number, or 24 for the dinosaur.
   */
  body: number;
  /**
   * Base64 of little-endian 16-bit integers, eight a key, each in thousandths: the time in
   * seconds, the position x, y, z, and a quaternion x, y, z, w. Times rise from 0. Interpolate
   * between keys (normalising the quaternion), and hold the last.
   */
  keys: string;
}
/**
 * A body hits something: a cue for sound.
 */
export interface Knock {
  time: number;
  loudness: number;
}
/**
 * A boulder that fell.
 */
export interface Fallen {
  boulder: number;
  /**
   * Where it came to rest.
   *
   * @minItems 7
   * @maxItems 7
   */
  pose: [number, number, number, number, number, number, number];
  /**
   * Its most upward face, as a place in its `bones`.
   */
  face: number;
  bone: boolean;
}
/**
 * A boulder of the deposit is rolled. With a bone on top it goes to the seat's pile.
 */
export interface Explored {
  /**
   * Who did it, or None for the table itself.
   */
  seat: number | null;
  /**
   * Plain words that follow the seat's name ("takes 2 coins"), or a sentence if no seat.
   */
  text: string;
  kind: "explored";
  boulder: number;
  /**
   * The face on top, as a place in its `bones`.
   */
  face: number;
  bone: boolean;
}
/**
 * A seat gives up its turn, the rest of it, or the game.
 */
export interface Declined {
  /**
   * Who did it, or None for the table itself.
   */
  seat: number | null;
  /**
   * Plain words that follow the seat's name ("takes 2 coins"), or a sentence if no seat.
   */
  text: string;
  kind: "declined";
  how: "renounce" | "stop" | "resign";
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
  ending: "toppled" | "renounced" | "rock bare" | "round limit" | "resignation";
  winners: number[];
}
