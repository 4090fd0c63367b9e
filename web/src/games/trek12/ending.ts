import type { View } from "./types.gen";

export function ending({ route, climbers, ascents, sheet }: View): string {
  if (route.length > 1 && climbers.length > 1)
    return "The last mountain’s sheet is full. Most stars win, and points decide between equal stars.";
  if (route.length > 1) return "The last mountain’s sheet is full.";
  if (climbers.length > 1) return "Every sheet is full, and the highest score wins.";
  if (sheet.summit === null) return "The sheet is full.";
  const height = ascents[0]?.summits[0] ? "reaches" : "is short of";
  return `The sheet is full, and the score ${height} the summit at ${sheet.summit}.`;
}
