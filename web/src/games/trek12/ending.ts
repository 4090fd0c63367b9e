import { say } from "../../language";
import type { View } from "./types.gen";

export function ending({ route, climbers, ascents, sheet }: View): string {
  if (route.length > 1 && climbers.length > 1)
    return say(
      "The last mountain’s sheet is full. Most stars win, and points decide between equal stars.",
    );
  if (route.length > 1) return say("The last mountain’s sheet is full.");
  if (climbers.length > 1) return say("Every sheet is full, and the highest score wins.");
  if (sheet.summit === null) return say("The sheet is full.");
  const { summit } = sheet;
  return ascents[0]?.summits[0]
    ? say("The sheet is full, and the score reaches the summit at {summit}.", { summit })
    : say("The sheet is full, and the score is short of the summit at {summit}.", { summit });
}
