import { sayCount } from "../../language";
import type { GamePage } from "../contract";
import { Board } from "./Board";
import { Breakdown } from "./Breakdown";
import { ending } from "./ending";
import { timelineOf } from "./playback/timeline";
import { Rules } from "./rules/Rules";
import { tutorial } from "./tutorial";
import type { Event, View } from "./types.gen";
import "./board.css";
import "./sizes.css";
import "./stage.css";
import "./rules/rules.css";

const page: GamePage<View, Event> = {
  Board,
  Rules,
  Breakdown,
  ending,
  score: (_, count) => sayCount("{count} boulder", "{count} boulders", count),
  duration: (events) =>
    timelineOf(events, document.documentElement.dataset.motion === "reduced").length,
  hidesHands: false,
  tutorial,
};

export default page;
