/** The parts that the shell shares with the boards. Their classes are in styles/controls.css. */
export { Dialog } from "./Dialog";
export { Icon, type IconName } from "./Icon";
export { markName, markPath, SeatMark } from "./SeatMark";
export { useKeptFocus } from "./useKeptFocus";
export { useMediaQuery } from "./useMediaQuery";
export { useReducedMotion } from "./useReducedMotion";
export { useSetting } from "./useSetting";
