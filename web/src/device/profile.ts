/** Who usually plays on this device. */
import type { Guest } from "../api/types.gen";
import { useSetting } from "../ui/useSetting";

export interface Person {
  name: string;
  /** Null takes whichever is free. */
  colour: number | null;
}

export const NOBODY: Person = { name: "", colour: null };

export const useProfile = () => useSetting("profile", NOBODY);

export const asGuest = ({ name, colour }: Person): Guest => ({
  name: name?.trim() || null,
  colour,
});
