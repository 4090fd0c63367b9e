import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../../ui";
import { Glyph } from "../art/symbols";
import { EFFECT_NAMES, given } from "../effects";
import { HintTag, hintFor } from "../hints";
import { type Offer, offerOf, offersToDig } from "../offers";
import type { Choice, Choices } from "../types.gen";
import type { Question, Turn } from "../useTurn";

export type Pick = "remove" | "rest";

/** The notation of the move that follows discarding, for the taps that do both. */
const DRAW = "draw";

interface ActionProps {
  turn: Turn;
  /** The first word of the moves that it leads to. */
  verb: string;
  /** Without it the button is out of use. */
  onTap?: (() => void) | null;
  look?: "primary" | "rh-lit";
  children: ComponentChildren;
}

const Action = ({ turn, verb, onTap, look, children }: ActionProps) => (
  <button
    type="button"
    class={`button ${look ?? ""}`}
    data-verb={verb}
    aria-disabled={!onTap}
    onClick={onTap ?? undefined}
  >
    {children}
    <HintTag hint={hintFor(turn.hints, [verb])} />
  </button>
);

function Acting({
  turn,
  choices,
  onPick,
}: {
  turn: Turn;
  choices: Choices;
  onPick(pick: Pick): void;
}) {
  const digs = offersToDig(choices);
  const picks = [
    ["remove", choices.removes],
    ["rest", choices.rests],
  ] as const;
  const { end } = choices;
  // With an empty hand there is nothing to keep or discard.
  const after = turn.view.hand?.length ? [] : [DRAW];
  return (
    <>
      {digs.length > 0 && (
        <Action
          turn={turn}
          verb="dig"
          look="rh-lit"
          onTap={() => turn.choose({ prompt: "Dig how?", offers: digs })}
        >
          <Glyph name="dig" /> Dig
        </Action>
      )}
      {picks.map(
        ([pick, list]) =>
          list.length > 0 && (
            <Action key={pick} turn={turn} verb={pick} look="rh-lit" onTap={() => onPick(pick)}>
              <Glyph name={pick} /> {EFFECT_NAMES[pick]}
            </Action>
          ),
      )}
      <Action
        turn={turn}
        verb="end"
        look="primary"
        onTap={
          end && (() => turn.take({ ...end, text: "End turn anyway", moves: [end.move, ...after] }))
        }
      >
        End turn
      </Action>
    </>
  );
}

function Ending({ turn, choices }: { turn: Turn; choices: Choices }) {
  const { phase, hand } = turn.view;
  const action = (verb: string, choice: Choice | null, label: ComponentChildren, isMain = true) => (
    <Action
      key={verb}
      turn={turn}
      verb={verb}
      look={isMain ? "primary" : undefined}
      onTap={choice && (() => turn.take(offerOf(choice)))}
    >
      {label}
    </Action>
  );
  const held = hand ?? [];
  switch (phase) {
    case "arrange": {
      const all = held.flatMap(
        (id) => choices.discards.find(({ card }) => card === id)?.move ?? [],
      );
      const discardAll = () => turn.take({ text: "Discard all", moves: [...all, DRAW] });
      return (
        <>
          {all.length > 0 && (
            <button type="button" class="button" onClick={discardAll}>
              Discard all
            </button>
          )}
          {action(DRAW, choices.draw, held.length > 0 ? `Keep ${held.length}, draw` : "Draw")}
        </>
      );
    }
    case "decide":
      return (
        <>
          {action(
            "return",
            choices.go_back,
            <>
              <Glyph name="camp" /> Return
            </>,
            held.length === 0,
          )}
          {action("stay", choices.stay, "Stay here", held.length > 0)}
        </>
      );
    case "rescue":
      return action("burn", choices.burn, "Let the rest go");
    default:
      return action("done", choices.done, "Shuffle and finish");
  }
}

const inFigures = ({ effects, text }: Offer) =>
  effects
    ? given(effects).map(([effect, amount]) => (
        <span key={effect}>
          <Glyph name={effect} /> {amount} {EFFECT_NAMES[effect]}
        </span>
      ))
    : text;

function Answers({ turn, question }: { turn: Turn; question: Question }) {
  const first = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => first.current?.focus(), [question]);
  return (
    <>
      <button type="button" class="button icon-only" aria-label="Cancel" onClick={turn.drop}>
        <Icon name="close" />
      </button>
      {question.offers.map((offer, place) => {
        const hint = turn.hints.find(({ move }) => move === offer.moves[0]);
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
    </>
  );
}

interface ActionsProps {
  turn: Turn;
  onPick(pick: Pick): void;
}

/** The buttons under the hand: those of this step of the turn, or the answers to a question. */
export function Actions({ turn, onPick }: ActionsProps) {
  const { choices, question, undo, view } = turn;
  const mayUndo = undo !== null && !turn.isBusy;
  return (
    <section class="rh-actions" aria-label="Actions">
      {question ? (
        <Answers turn={turn} question={question} />
      ) : (
        <>
          {(choices || undo) && (
            <button
              type="button"
              class="button rh-undo"
              aria-disabled={!mayUndo}
              onClick={mayUndo ? undo : undefined}
            >
              <Icon name="undo" /> <span>Undo</span>
            </button>
          )}
          {choices && view.phase === "act" && (
            <Acting turn={turn} choices={choices} onPick={onPick} />
          )}
          {choices && view.phase !== "act" && <Ending turn={turn} choices={choices} />}
        </>
      )}
    </section>
  );
}
