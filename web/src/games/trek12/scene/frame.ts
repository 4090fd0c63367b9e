/** Which part of the landscape is in sight. */
import { type Box, boxAround, type Point, RADIUS } from "../geometry";

/** Pixels along the top that the sheet's name and buttons take. */
const HEADING = 46;
/** Room above the circles for the summit, and below them for the camp. */
const SKY = 162;
const CAMP = 105;
/** Scales at which a circle is about 48 and 115 pixels wide. */
const COMFORTABLE = 0.54;
const LARGEST = 1.28;

/** Shows all circles in a window of that many pixels, and gives up scenery to keep them large. */
export function frameAround(centres: readonly Point[], width: number, height: number): Box {
  const box = boxAround(centres, RADIUS + 12);
  const [wide, tall] = [box.right - box.left, box.bottom - box.top];
  const tight = Math.min(width / wide, Math.max(height - HEADING, 1) / tall);
  const roomy = Math.min(width / (wide + 60), height / (tall + SKY + CAMP), LARGEST);
  const scale = Math.min(tight, Math.max(roomy, COMFORTABLE));
  const spare = height / scale - tall;
  const top = box.top - Math.max((spare * SKY) / (SKY + CAMP), HEADING / scale);
  const left = box.left - (width / scale - wide) / 2;
  return { left, top, right: left + width / scale, bottom: top + height / scale };
}
