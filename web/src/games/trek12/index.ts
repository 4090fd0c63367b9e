import type { GamePage } from "../contract";
import { Board } from "./Board";
import { Breakdown } from "./Breakdown";
import { ending } from "./ending";
import { Rules } from "./rules/Rules";
import { Roll, Sheet } from "./sheet/beside";
import { tutorial } from "./tutorial";
import type { Event, View } from "./types.gen";
import { inPoints, inStars } from "./wording";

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
  score: ({ mode }, count) => (mode === "expedition" ? inStars(count) : inPoints(count)),
  tieBreak: ({ climbers }) => ({ figures: climbers.map((each) => each.points), worded: inPoints }),
  duration,
  hidesHands: true,
  sameDice: { Roll, Sheet },
  tutorial,
};

export default page;
