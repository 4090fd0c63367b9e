import { sayCount } from "../../language";
import type { GamePage } from "../contract";
import { Board } from "./Board";
import { Breakdown } from "./Breakdown";
import { ending } from "./ending";
import { Rules } from "./rules/Rules";
import { Roll, Sheet } from "./sheet/beside";
import { tutorial } from "./tutorial";
import type { Event, View } from "./types.gen";

const points = (count: number) => sayCount("{count} point", "{count} points", count);
const stars = (count: number) => sayCount("{count} star", "{count} stars", count);

/** Milliseconds to add a full sheet up, and to see a number written and the dice fall. */
const TALLY = 2000;
const GLANCE = 500;

function duration(events: readonly Event[], ownMove: boolean): number {
  if (document.documentElement.dataset.motion === "reduced") return 0;
  if (events.some(({ kind }) => kind === "finished")) return TALLY;
  return ownMove || events.some(({ kind }) => kind === "rolled") ? GLANCE : 0;
}

const page: GamePage<View, Event> = {
  Board,
  Rules,
  Breakdown,
  ending,
  score: ({ mode }, count) => (mode === "expedition" ? stars(count) : points(count)),
  tieBreak: ({ climbers }) => ({ figures: climbers.map((each) => each.points), worded: points }),
  duration,
  hidesHands: true,
  sameDice: { Roll, Sheet },
  tutorial,
};

export default page;
