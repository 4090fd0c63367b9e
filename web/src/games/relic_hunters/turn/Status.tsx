import type { ComponentChildren } from "preact";
import { say, sayIn, sayRichCount } from "../../../language";
import { Icon } from "../../../ui";
import { Glyph } from "../art/symbols";
import { Card, faceOf, tally } from "../cards/Card";
import { Stall } from "../cards/Market";
import { EFFECT_NAMES } from "../effects";
import { hintFor } from "../hints";
import type { Goals, View } from "../types.gen";
import { promptOf } from "./prompts";
import type { Turn } from "./useTurn";
import "./turn.css";
import "./tray.css";

const POOLS = ["move", "dig", "remove", "rest"] as const;

const POINTS: Record<(typeof POOLS)[number], (count: number) => ComponentChildren> = {
  move: (count) =>
    sayRichCount("<b>{count}</b> <span>Move</span>", "<b>{count}</b> <span>Move</span>", count),
  dig: (count) =>
    sayRichCount("<b>{count}</b> <span>Dig</span>", "<b>{count}</b> <span>Dig</span>", count),
  remove: (count) =>
    sayRichCount("<b>{count}</b> <span>Remove</span>", "<b>{count}</b> <span>Remove</span>", count),
  rest: (count) =>
    sayRichCount("<b>{count}</b> <span>Rest</span>", "<b>{count}</b> <span>Rest</span>", count),
};

const STAGES: Partial<Record<View["phase"], string>> = {
  arrange: say("Keep or discard"),
  decide: say("Stay or Return"),
  rescue: sayIn("step", "Rescue"),
  shop: sayIn("step", "Shop"),
};

const Pools = ({ view }: { view: View }) => (
  <ul class="rh-pools" aria-label={say("Points to spend in this turn")}>
    {POOLS.map((effect) => (
      <li
        key={effect + view.pools[effect]}
        class={view.pools[effect] > 0 ? "filled" : undefined}
        data-pool={effect}
      >
        <Glyph name={effect} />
        {POINTS[effect](view.pools[effect])}
      </li>
    ))}
  </ul>
);

const Stages = ({ view }: { view: View }) => (
  <ol class="rh-stages" aria-label={say("The end of the turn")}>
    {Object.entries(STAGES)
      .filter(([phase]) => phase !== "rescue" || view.players.length === 1)
      .map(([phase, name]) => (
        <li key={phase} aria-current={phase === view.phase ? "step" : undefined}>
          {name}
        </li>
      ))}
  </ol>
);

/** The discards that can be rested or removed, each with one tap. */
function Discards({ turn, goals }: { turn: Turn; goals: Goals }) {
  const { view, hints } = turn;
  const uses = [
    { effect: "rest", plans: goals.rests },
    { effect: "remove", plans: goals.removes },
  ] as const;
  const open = uses.filter(({ plans }) => plans.length > 0);
  return (
    <fieldset class="rh-tray rh-discards" aria-label={say("Your discards")}>
      <p>
        {open.map(({ effect }) => (
          <span key={effect}>
            <Glyph name={effect} /> {EFFECT_NAMES[effect]}
          </span>
        ))}
      </p>
      <div>
        {tally(view.players[view.seat ?? 0]?.discards ?? []).map(({ card }) => {
          const face = faceOf(view, card);
          const offers = open.flatMap(({ plans }) => plans.filter((plan) => plan.card === card));
          return (
            offers.length > 0 && (
              <Card
                key={card}
                face={face}
                use={
                  offers[1] ? say("Rest or Remove {card}", { card: face.name }) : offers[0]?.text
                }
                hint={hintFor(hints, ["rest", "remove"], card)}
                onTap={() =>
                  turn.choose({ prompt: say("Do what with {card}?", { card: face.name }), offers })
                }
              />
            )
          );
        })}
      </div>
    </fieldset>
  );
}

/** What a Return could hire, for a board that has no room to show the market beside the hand. */
const Hires = ({ turn, goals }: { turn: Turn; goals: Goals }) => (
  <fieldset class="rh-tray rh-hires" aria-label={say("Return and hire")}>
    <p>{say("Or Return and hire")}</p>
    <div>
      {goals.hires.map(({ card }) => (
        <Stall key={card} turn={turn} card={card} />
      ))}
    </div>
  </fieldset>
);

/** What to do next, over the mover's points or, once those have lapsed, the steps that end a turn. */
export function Status({ turn }: { turn: Turn }) {
  const { view, choices, unused, question } = turn;
  const goals = question ? undefined : choices?.goals;
  return (
    <section class="rh-status" aria-label={say("This turn")}>
      {unused && !question ? (
        <p class="rh-prompt rh-unused" role="alert">
          <Icon name="warning" size={16} />{" "}
          {say("Left unused: {unused}. Undo goes back.", { unused })}
        </p>
      ) : (
        <p class="rh-prompt" aria-live={choices ? "polite" : "off"}>
          {promptOf(turn)}
        </p>
      )}
      <div class="rh-gauges">
        {view.phase in STAGES ? <Stages view={view} /> : <Pools view={view} />}
        {goals && goals.rests.length + goals.removes.length > 0 && (
          <Discards turn={turn} goals={goals} />
        )}
        {goals && view.phase !== "act" && goals.hires.length > 0 && (
          <Hires turn={turn} goals={goals} />
        )}
      </div>
    </section>
  );
}
