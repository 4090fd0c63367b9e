import { Glyph } from "../art/symbols";
import { EFFECT_NAMES } from "../effects";
import type { View } from "../types.gen";
import type { Turn } from "../useTurn";
import { promptOf } from "./prompts";
import "./turn.css";

const POOLS = ["move", "dig", "remove", "rest"] as const;

const STAGES: Partial<Record<View["phase"], string>> = {
  arrange: "Keep or discard",
  decide: "Stay or Return",
  rescue: "Rescue",
  shop: "Shop",
};

const Pools = ({ view }: { view: View }) => (
  <ul class="rh-pools" aria-label="Points to spend in this turn">
    {POOLS.map((effect) => (
      <li key={effect} class={view.pools[effect] > 0 ? "filled" : undefined} data-pool={effect}>
        <Glyph name={effect} />
        <b key={view.pools[effect]}>{view.pools[effect]}</b> {EFFECT_NAMES[effect]}
      </li>
    ))}
  </ul>
);

const Stages = ({ view }: { view: View }) => (
  <ol class="rh-stages" aria-label="The end of the turn">
    {Object.entries(STAGES)
      .filter(([phase]) => phase !== "rescue" || view.players.length === 1)
      .map(([phase, name]) => (
        <li key={phase} aria-current={phase === view.phase ? "step" : undefined}>
          {name}
        </li>
      ))}
  </ol>
);

/** What to do next, over the mover's points or, once those have lapsed, the steps that end a turn. */
export function Status({ turn }: { turn: Turn }) {
  const { view, choices } = turn;
  return (
    <section class="rh-status" aria-label="This turn">
      <p class="rh-prompt" aria-live={choices ? "polite" : "off"}>
        {promptOf(turn)}
      </p>
      {view.phase in STAGES ? <Stages view={view} /> : <Pools view={view} />}
    </section>
  );
}
