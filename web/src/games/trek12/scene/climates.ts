/** What sets one sheet's landscape apart. Its colours are in scene.css. */
import type { ComponentType } from "preact";
import { Lodge, Pine, Poplar, Serac, type Standing, Stupa, Tent } from "./scenery";

export interface Climate {
  name: string;
  /** How far down the snow reaches from the summit. */
  snow: number;
  Plant: ComponentType<Standing>;
  Shelter: ComponentType<Standing>;
}

const PRINTED = new Map<string, Climate>([
  ["Dunai", { name: "valley", snow: 84, Plant: Pine, Shelter: Lodge }],
  ["Kagkot", { name: "canyon", snow: 100, Plant: Poplar, Shelter: Stupa }],
  ["Dhaulagiri", { name: "glacier", snow: 250, Plant: Serac, Shelter: Tent }],
]);

const UNCHARTED: Climate = { name: "heath", snow: 110, Plant: Pine, Shelter: Tent };

export const climateOf = (sheet: string): Climate => PRINTED.get(sheet) ?? UNCHARTED;
