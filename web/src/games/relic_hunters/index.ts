import { sayCount } from "../../language";
import type { GamePage } from "../contract";
import { Board } from "./Board";
import { Breakdown } from "./Breakdown";
import { ending } from "./ending";
import { duration } from "./pace";
import { Rules } from "./Rules";
import { tutorial } from "./tutorial";
import type { Event, View } from "./types.gen";

const page: GamePage<View, Event> = {
  Board,
  Rules,
  Breakdown,
  ending,
  score: (_, count) => sayCount("{count} relic", "{count} relics", count),
  duration,
  hidesHands: true,
  tutorial,
};

export default page;
