import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say, sayIn, sayRich } from "../../../language";
import { Icon } from "../../../ui";
import { Glyph } from "../art/symbols";
import { given } from "../effects";
import { HintTag, hintFor } from "../hints";
import type { Choices, Finish } from "../types.gen";
import { AMOUNTS } from "../words";
import { CAMP_STEPS, keepsOne, type Offer, offerOf, offersToDig, offerToDiscard } from "./offers";
import { missingAt } from "./prompts";
import type { Question, Turn } from "./useTurn";

interface ActionProps {
  turn: Turn;
  /** The first word of the moves that it leads to, or else its own name. */
  verb: string;
  /** Without it the button is out of use. */
  onTap?: (() => void) | null;
  look?: string | false;
  children: ComponentChildren;
}

const Action = ({ turn, verb, onTap, look, children }: ActionProps) => (
  <button
    type="button"
    class={`button ${look || ""}`}
    data-verb={verb}
    aria-disabled={!onTap}
    onClick={onTap ?? undefined}
  >
    {children}
    <HintTag hint={hintFor(turn.hints, [verb])} />
  </button>
);

interface StepProps {
  turn: Turn;
  choices: Choices;
}

function CashIn({ plan }: { plan: Finish }) {
  const coins = (
    <>
      <span class="rh-coins" aria-hidden="true">
        {plan.coins}
        <Glyph name="coin" />
      </span>
      <span class="visually-hidden">{AMOUNTS.coin(plan.coins)}</span>
    </>
  );
  return (
    <span>
      {plan.returns
        ? sayRich("Take {coins} and Return", { coins })
        : sayRich("Take {coins} and end", { coins })}
    </span>
  );
}

function Acting({ turn, choices }: StepProps) {
  const { dig_cost, cash_in, finish } = choices.goals;
  const { players, mover } = turn.view;
  const digs = offersToDig(choices);
  const dig = () =>
    digs.length > 0
      ? turn.choose({ prompt: say("Dig how?"), offers: digs })
      : turn.setRemark(missingAt(turn, players[mover ?? 0]?.space ?? ""));
  const ending = (verb: string, plan: Finish, isMain: boolean, label: ComponentChildren) => (
    <Action
      key={verb}
      turn={turn}
      verb={verb}
      look={isMain && !plan.unused && "primary"}
      onTap={() => turn.take({ ...plan, skips: plan.returns ? CAMP_STEPS : [] })}
    >
      {label}
    </Action>
  );
  return (
    <>
      {dig_cost !== null && (
        <Action turn={turn} verb="dig" look={digs.length > 0 ? "rh-lit" : "rh-short"} onTap={dig}>
          <Glyph name="dig" /> {sayIn("tile", "Dig")}
        </Action>
      )}
      {finish &&
        ending(
          "end",
          finish,
          !cash_in,
          cash_in ? say("Just end") : finish.returns ? say("Return to camp") : say("End turn"),
        )}
      {cash_in && ending("cash-in", cash_in, true, <CashIn plan={cash_in} />)}
    </>
  );
}

function Ending({ turn, choices }: StepProps) {
  const { phase, hand, players, seat } = turn.view;
  const { draw, go_back, stay, burn, done, buys } = choices;
  const action = (verb: string, offer: Offer | null, label: ComponentChildren, isMain = true) => (
    <Action
      key={verb}
      turn={turn}
      verb={verb}
      look={isMain && "primary"}
      onTap={offer && (() => turn.take(offer))}
    >
      {label}
    </Action>
  );
  const held = hand ?? [];
  switch (phase) {
    case "arrange": {
      const keep =
        held.length > 0
          ? say("Keep {count}, draw", { count: held.length })
          : sayIn("cards", "Draw");
      return (
        <>
          {held.length > 0 &&
            action("discard-all", offerToDiscard(choices, held), say("Discard all"), false)}
          {(draw || !keepsOne(turn)) && action("draw", draw && offerOf(draw), keep)}
        </>
      );
    }
    case "decide":
      return (
        <>
          {action(
            "return",
            go_back && { ...offerOf(go_back), skips: CAMP_STEPS },
            <>
              <Glyph name="camp" /> {sayIn("to camp", "Return")}
            </>,
            held.length === 0,
          )}
          {action("stay", stay && offerOf(stay), say("Stay here"), held.length > 0)}
        </>
      );
    case "rescue":
      return action("burn", burn && offerOf(burn), say("Let them go"));
    default: {
      const isPassingBy = buys.length > 0 && !turn.events.some(({ kind }) => kind === "bought");
      const coins = AMOUNTS.coin(players[seat ?? 0]?.coins ?? 0);
      const warning = isPassingBy
        ? say("Your {coins} could hire an explorer before you go.", { coins })
        : null;
      return action("done", done && { ...offerOf(done), warning }, say("Shuffle and finish"));
    }
  }
}

const inFigures = ({ effects, text }: Offer) =>
  effects
    ? given(effects).map(([effect, amount]) => (
        <span key={effect}>
          <Glyph name={effect} /> {AMOUNTS[effect](amount)}
        </span>
      ))
    : text;

function Answers({ turn, question }: { turn: Turn; question: Question }) {
  const first = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => first.current?.focus(), [question]);
  return (
    <>
      <button type="button" class="button icon-only" aria-label={say("Cancel")} onClick={turn.drop}>
        <Icon name="close" />
      </button>
      <div class="rh-answers">
        {question.offers.map((offer, place) => {
          const hint = turn.hints.find(({ move }) => move === offer.moves.at(-1));
          return (
            <button
              key={offer.moves.join()}
              ref={place === 0 ? first : undefined}
              type="button"
              class={offer.effects ? "button rh-lit rh-answer" : "button rh-lit rh-answer wordy"}
              data-move={offer.moves.at(-1)}
              onClick={() => turn.take(offer)}
            >
              {inFigures(offer)}
              <HintTag hint={hint && { ...hint, isBest: hint === turn.hints[0] }} />
            </button>
          );
        })}
      </div>
    </>
  );
}

/** The buttons under the hand: those of this step of the turn, or the answers to a question. */
export function Actions({ turn }: { turn: Turn }) {
  const { choices, question, undo, view } = turn;
  const Step = view.phase === "act" ? Acting : Ending;
  return (
    <section class="rh-actions" aria-label={say("Actions")}>
      {question ? (
        <Answers turn={turn} question={question} />
      ) : (
        <>
          {(choices || undo) && (
            <button
              type="button"
              class="button rh-undo"
              aria-disabled={!undo}
              onClick={undo ?? undefined}
            >
              <Icon name="undo" /> <span>{say("Undo")}</span>
            </button>
          )}
          {choices && <Step turn={turn} choices={choices} />}
        </>
      )}
    </section>
  );
}
