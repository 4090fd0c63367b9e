import type { GamePage } from "../contract";
import { Board } from "./Board";
import { Breakdown } from "./Breakdown";
import { ending } from "./ending";
import { duration } from "./pace";
import { Rules } from "./Rules";
import { tutorial } from "./tutorial";
import type { Event, View } from "./types.gen";
import { relicsCounted } from "./words";

const page: GamePage<View, Event> = {
  Board,
  Rules,
  Breakdown,
  ending,
  score: (_, count) => relicsCounted(count),
  duration,
  hidesHands: true,
  tutorial,
};

export default page;
