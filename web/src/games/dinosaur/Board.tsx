import { useEffect, useRef, useState } from "preact/hooks";
import { Confirm } from "../../frame/Confirm";
import { say, sayIn } from "../../language";
import { useKeptFocus, useSetting } from "../../ui";
import type { BoardProps } from "../contract";
import { Picture } from "./art/drawing";
import { die, HAND, SQUARES } from "./art/pieces";
import { HintedStrikes, HintTag, markedAmong, strikesAmong } from "./hints";
import { wakeSound } from "./playback/sound";
import { MUTED_SETTING, usePlayback } from "./playback/usePlayback";
import { type Aim, aimAlong, notationOf, powerOf } from "./rock/aim";
import { Backdrop } from "./rock/Backdrop";
import { FlatRock } from "./rock/FlatRock";
import { invitingBoulder } from "./rock/Invitation";
import { Overlay } from "./rock/Overlay";
import { Rock } from "./rock/Rock";
import { PlayerAid } from "./rules/PlayerAid";
import type { Hands } from "./scene/gestures";
import { Deposit } from "./table/Deposit";
import { Players } from "./table/Players";
import { Prompt } from "./table/Prompt";
import { promptFor } from "./table/promptWords";
import { StrikeMenu } from "./table/StrikeMenu";
import type { Event, View } from "./types.gen";
import { Speaker } from "./voice/Speaker";
import { useSpeech } from "./voice/useSpeech";

export function Board(props: BoardProps<View, Event>) {
  const { view, seat, players, step } = props;
  const playback = usePlayback(view, props.events, step);
  const { shown, isPlaying } = playback;
  const [aimed, setAimed] = useState<{ step: number; aim: Aim | null } | null>(null);
  const [isSending, setSending] = useState(false);
  const [fault, setFault] = useState<string | null>(null);
  const aim = aimed?.step === step ? aimed.aim : null;
  const canMove = props.legalMoves.length > 0 && !isPlaying && !isSending;
  const hints = isPlaying ? [] : props.hints;
  const strikeHints = strikesAmong(hints);
  // A review shows the choices that its hints point at, though they cannot be played.
  const choices = !isPlaying && (props.legalMoves.length || hints.length) ? view.choices : null;
  const board = useRef<HTMLDivElement>(null);
  useKeptFocus(board, canMove ? ["[data-first]"] : []);
  useSoundAfterInput();

  const choose = (chosen: Aim | null) => setAimed({ step, aim: chosen });
  async function play(move: string) {
    if (!canMove) return;
    setSending(true);
    await props.play(move).finally(() => setSending(false));
  }
  const strike = (aimedAt: Aim) => play(notationOf(aimedAt));
  const hands: Hands = {
    canStrike: canMove && Boolean(choices?.strikes.length),
    isAssisted: Boolean(choices?.suggestions.length),
    choose,
    release: strike,
    tap(boulder, straightIn) {
      const suggested = choices?.suggestions.find(({ tapped }) => tapped === boulder)?.strike;
      choose(suggested ? aimAlong(suggested, suggested.move) : straightIn);
    },
  };
  const declining = choices?.renounce ?? choices?.stop;
  const [doubtedAt, doubt] = useState<number | null>(null);
  const isInviting = hands.canStrike && !aim && strikeHints.length === 0;
  const inviting = isInviting && choices ? invitingBoulder(view, choices) : undefined;
  const rock = { aim, hints: strikeHints, marked: markedAmong(hints, shown), inviting, hands };
  const isOwnTurn = isPlaying ? shown.turn === seat : props.legalMoves.length > 0;
  const mover = isOwnTurn ? null : (players[shown.turn ?? 0] ?? null);
  const prompt = promptFor(playback, players, mover, fault !== null);
  const speech = useSpeech(prompt.spoken, props.lesson, !props.isReplay);

  return (
    <div class="dino-box">
      <div class="dino" ref={board} data-playing={isPlaying} data-mine={canMove}>
        <Players view={shown} players={players} />
        <div class="dino-stage">
          <Backdrop />
          {fault ? (
            <FlatRock view={shown} {...rock} notice={fault} />
          ) : (
            <Rock key={boxOf(view)} playback={playback} {...rock} onFault={setFault} />
          )}
          <Overlay
            playback={playback}
            players={players}
            power={aim && powerOf(aim.speed, view.scene)}
          />
          {speech && <Speaker {...speech} />}
        </div>
        <div class="dino-dock">
          <Prompt words={prompt} again={speech?.isOn ? speech.again : null}>
            {declining && (
              <button
                type="button"
                class="button dino-decline"
                disabled={!canMove}
                onClick={() => doubt(step)}
              >
                <Picture of={HAND} />
                {choices?.renounce ? say("Renounce") : sayIn("digging", "Stop")}
                <HintTag move={declining} hints={hints} />
              </button>
            )}
          </Prompt>
          {strikeHints.length > 0 && (
            <HintedStrikes hints={strikeHints} aim={aim} choose={hands.canStrike ? choose : null} />
          )}
          {isOwnTurn && choices && choices.strikes.length > 0 && (
            <StrikeMenu
              choices={choices}
              scene={view.scene}
              hints={strikeHints}
              aim={aim}
              choose={choose}
              strike={strike}
            />
          )}
          {choices?.roll && (
            <button
              type="button"
              class="dino-go dino-roll"
              data-first
              disabled={!canMove}
              onClick={() => play(choices.roll ?? "")}
            >
              <Picture of={die(Math.max(...view.die_faces))} />
              <b>{sayIn("digging", "Roll")}</b>
              <HintTag move={choices.roll} hints={hints} />
            </button>
          )}
          {choices && aim && view.tool && (
            <button
              type="button"
              class="dino-go dino-strike"
              disabled={!canMove}
              onClick={() => strike(aim)}
            >
              <Picture of={SQUARES[view.tool].picture} />
              <b>{say("Strike")}</b>
            </button>
          )}
          <PlayerAid />
          <Deposit
            view={shown}
            choices={choices?.explore ?? []}
            hints={hints}
            play={canMove ? play : null}
          />
        </div>
      </div>
      {declining && doubtedAt === step && (
        <Confirm
          question={{ ...declineQuestion(view), act: async () => void play(declining) }}
          onClose={() => doubt(null)}
        />
      )}
    </div>
  );
}

function declineQuestion({ choices, renouncing_ends }: View) {
  if (!choices?.renounce) {
    return {
      title: say("Stop here?"),
      consequence: say("Your turn is over then."),
      verb: say("End the turn"),
    };
  }
  const consequence = renouncing_ends
    ? say("All the others have renounced, so this ends the game.")
    : say("You leave the rock alone, and the next player has the turn.");
  return { title: say("Renounce this turn?"), consequence, verb: say("Renounce") };
}

/** Differs between games whose pieces look different, such as a game and its rematch. */
function boxOf({ boulders, track, die_faces }: View): string {
  return JSON.stringify([boulders.map(({ bones }) => bones), track, die_faces]);
}

function useSoundAfterInput() {
  const [isMuted] = useSetting(MUTED_SETTING, false);
  useEffect(() => {
    if (isMuted) return;
    const listening = new AbortController();
    for (const type of ["click", "pointerup", "keyup"]) {
      addEventListener(type, wakeSound, { signal: listening.signal, capture: true });
    }
    return () => listening.abort();
  }, [isMuted]);
}
