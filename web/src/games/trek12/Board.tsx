import { useRef, useState } from "preact/hooks";
import { say, sayCount } from "../../language";
import { Icon } from "../../ui";
import { listed } from "../../wording";
import type { BoardProps } from "../contract";
import { Climb, Signpost, useShowsPoints } from "./Climb";
import { useDraft } from "./draft";
import { useFocus } from "./focus";
import { Controls } from "./pad/Controls";
import { Players } from "./pad/Players";
import { Route, Stakes } from "./pad/Route";
import { StageResult } from "./pad/StageResult";
import type { Event, Pad, View } from "./types.gen";
import { mountainOf } from "./wording";

type Props = BoardProps<View, Event>;

export function Board(props: Props) {
  const { view, seat, players, legalMoves, isOver, winners, events, hints, play, undo } = props;
  const focus = useFocus();
  const draft = useDraft(view, seat, hints);
  const [showsPoints] = useShowsPoints();
  const { watched, stage, look } = useLooking(props);
  const rolling = useIsNewRoll(props);
  const hasButtons = !props.isReplay && !isOver && !view.climbers[watched]?.resigned;

  const ascent = stage < view.stage ? view.ascents[stage] : undefined;
  const sheet = ascent?.sheet ?? view.sheet;
  const pads = ascent?.pads ?? view.climbers.map(({ pad }) => pad);
  const own = watched === seat;
  const pad = (own && !ascent ? view.pending?.pad : undefined) ?? (pads[watched] as Pad);
  const owner = own ? undefined : (players[watched]?.name ?? "");
  const whose = owner === undefined ? "" : say("This is {name}’s sheet.", { name: owner });
  const drafting = own && !ascent && !isOver ? draft : undefined;
  const goBack = (to: number) => {
    look(to, view.stage);
    focus.moveTo("controls");
  };

  return (
    <Climb
      view={view}
      sheet={sheet}
      pad={pad}
      mountain={mountainOf(view, stage)}
      owner={owner}
      draft={drafting}
      focus={focus}
      tallying={events.some(({ kind }) => kind === "finished")}
      heading={
        view.route.length > 1 ? (
          <Route view={view} stage={stage} seat={watched} visit={(to) => look(watched, to)} />
        ) : (
          <Signpost name={mountainOf(view)} summit={sheet.summit} />
        )
      }
      aside={
        <>
          {view.route.length > 1 && <Stakes view={view} sheet={sheet} />}
          <Players
            view={view}
            seat={seat}
            players={players}
            winners={winners}
            isReplay={props.isReplay}
            sheet={sheet}
            pads={pads.with(watched, pad)}
            watched={watched}
            watch={(other) => look(other, stage)}
          />
        </>
      }
    >
      {ascent ? (
        <StageResult
          view={view}
          stage={stage}
          players={players}
          onward={() => goBack(seat ?? watched)}
        />
      ) : (
        <Controls
          view={view}
          pad={pad}
          draft={drafting}
          focus={focus}
          rolling={rolling}
          status={`${whose} ${status(props)}`.trim()}
          play={legalMoves.length ? play : null}
          confirms={own && hasButtons}
          showsPoints={showsPoints}
        >
          {own && hasButtons && (
            <button type="button" class="button" aria-disabled={!undo} onClick={() => undo?.()}>
              <Icon name="undo" /> {say("Take back")}
            </button>
          )}
          {!own && seat !== null && (
            <button type="button" class="button" onClick={() => goBack(seat)}>
              <Icon name="back" /> {say("My sheet")}
            </button>
          )}
        </Controls>
      )}
    </Climb>
  );
}

/**
 * Whose sheet is on the mountain, and from which stage. It is the viewer's own unless they look
 * elsewhere; but a finished stage stays in sight until they go on from it.
 */
function useLooking({ view, seat, hints }: Props) {
  // A player comes back to their own sheet with each roll; a spectator goes on following theirs.
  const moment = JSON.stringify([seat, view.stage, seat !== null && view.round, hints.length]);
  const [chosen, choose] = useState<{ moment: string; watched: number; stage: number }>();
  const arriving = view.stage > 0 && view.round === 1 && view.choices.length > 0 && !hints.length;
  const usual = { watched: seat ?? chosen?.watched ?? 0, stage: view.stage - Number(arriving) };
  const { watched, stage } = chosen?.moment === moment ? chosen : usual;
  const look = (other: number, at: number) => choose({ moment, watched: other, stage: at });
  return { watched, stage, look };
}

/** Whether this roll was seen being thrown. It stays so, lest a rival's move stop the dice. */
function useIsNewRoll({ view, events }: Props): boolean {
  const roll = `${view.stage}:${view.round}`;
  const thrown = useRef<string>(undefined);
  if (events.some(({ kind }) => kind === "rolled")) thrown.current = roll;
  return thrown.current === roll;
}

function status({ view, seat, players, toMove, isOver, isReplay }: Props): string {
  if (isOver) return say("The climb is over.");
  if (seat !== null && view.climbers[seat]?.resigned) return say("You have left the climb.");
  if (isReplay || (seat !== null && toMove.includes(seat))) return "";
  const names = toMove.map((other) => players[other]?.name ?? "");
  return names.length > 2
    ? sayCount("Waiting for {count} player.", "Waiting for {count} players.", names.length)
    : say("Waiting for {names}.", { names: listed(names) });
}
