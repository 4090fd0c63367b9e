import { useMediaQuery } from "./useMediaQuery";
import { useSetting } from "./useSetting";

export const CALM_SETTING = "reduce-motion";

/** Whether the system or the player asks for less motion. CSS animations are cut short for you. */
export function useReducedMotion(): boolean {
  const [chosen] = useSetting(CALM_SETTING, false);
  return useMediaQuery("(prefers-reduced-motion: reduce)") || chosen;
}
