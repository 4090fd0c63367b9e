import type { GamePage } from "../contract";
import { Board } from "./Board";
import { Breakdown } from "./Breakdown";
import { Rules } from "./rules/Rules";
import { tutorial } from "./tutorial";
import type { Event, View } from "./types.gen";

/** The score sheet is added up, line by line. The dice need no wait: one may pick as they roll. */
const TALLY = 2000;

const page: GamePage<View, Event> = {
  Board,
  Rules,
  Breakdown,
  scoreUnit: ({ mode }) => (mode === "expedition" ? "star" : "point"),
  duration: (events) => (events.some(({ kind }) => kind === "finished") ? TALLY : 0),
  hidesHands: true,
  sameDice: true,
  tutorial,
};

export default page;
