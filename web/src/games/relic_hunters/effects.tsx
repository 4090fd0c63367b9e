import { sayIn } from "../../language";
import { Glyph } from "./art/symbols";
import type { Effects } from "./types.gen";

export type Effect = keyof Effects;

export const EFFECT_NAMES: Record<Effect, string> = {
  move: sayIn("effect", "Move"),
  dig: sayIn("effect", "Dig"),
  coin: sayIn("effect", "Coin"),
  recruit: sayIn("effect", "Recruit"),
  remove: sayIn("effect", "Remove"),
  rest: sayIn("effect", "Rest"),
};

/** The effects that are not zero, each with its amount. */
export const given = (effects: Effects) =>
  (Object.entries(effects) as [Effect, number][]).filter(([, amount]) => amount > 0);

/** Figures and symbols for the eye. Whatever holds them says the same in words. */
export const Amounts = ({ effects }: { effects: Effects }) => (
  <span class="rh-amounts" aria-hidden="true">
    {given(effects).map(([effect, amount]) => (
      <span key={effect} data-effect={effect}>
        {amount}
        <Glyph name={effect} />
      </span>
    ))}
  </span>
);
