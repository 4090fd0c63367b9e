import { useEffect, useMemo, useState } from "preact/hooks";
import { Page, Tool } from "../frame/Page";
import { say } from "../language";
import { Company } from "./company/Company";
import { Guide } from "./guide/Guide";
import { useGuide } from "./guide/useGuide";
import { HintPanel, useHint } from "./hints";
import { Announcer, LogDialog } from "./Log";
import { Menu } from "./Menu";
import { Notices } from "./Notices";
import { RulesTool } from "./RulesTool";
import { Results } from "./results/Results";
import { NOTHING, Stage, useBoardPlayers } from "./Stage";
import { SeatSwitch, Status } from "./Status";
import { HandOver } from "./seats/HandOver";
import type { AtTable } from "./seats/seated";
import { useActiveSeat } from "./seats/useActiveSeat";

/** A shorter animation is over before a skip button could be found. */
const WORTH_SKIPPING = 1500;

/** A table in play or over: the bar, the board and all that opens over it. */
export function Playing({
  guided,
  cameLate,
  ...table
}: AtTable & { guided: boolean; cameLate: boolean }) {
  const { known, live, frame } = table;
  const { page, offer } = known;
  const { pacer } = live;
  const isAtRest = pacer.holding === 0;
  const active = useActiveSeat(frame, isAtRest, page.hidesHands);
  const { state } = active;
  const { seat, decision } = state;
  const isCurrent = !pacer.isBehind && !active.isCovered;
  const legalMoves = isCurrent ? state.legal_moves : NOTHING;
  const hint = useHint(live, state);
  const guidance = useGuide(guided && !state.is_over ? page.tutorial : null, state, isAtRest);
  const players = useBoardPlayers(state);
  const [dialog, setDialog] = useState<"log" | "menu" | "results" | null>(null);
  const close = () => setDialog(null);

  const hasEnded = state.is_over && isAtRest;
  useEffect(() => {
    if (hasEnded) setDialog("results");
  }, [hasEnded]);

  const actions = useMemo(
    () => ({
      play: (move: string) => live.play(seat, move, decision),
      undo: () => live.undo(seat, decision),
    }),
    [live, seat, decision],
  );

  // One button in one place, so that the bar stays still and the keyboard's focus stays put.
  const mayAsk = state.hints && offer.has_coach && seat !== null;
  const maySkip = pacer.isBehind || (pacer.holding >= WORTH_SKIPPING && legalMoves.length === 0);
  const firstTool = hasEnded ? (
    <Tool icon="trophy" label={say("Results")} onClick={() => setDialog("results")} />
  ) : maySkip ? (
    <Tool icon="skip" label={say("Skip")} onClick={() => pacer.skip()} />
  ) : (
    mayAsk && (
      <Tool icon="hint" label={say("Hint")} disabled={legalMoves.length === 0} onClick={hint.ask} />
    )
  );

  const isMyTurn = live.latest?.to_move.some((mover) => live.holds(mover));
  return (
    <Page
      fills
      title={offer.title}
      tab={isMyTurn ? `${say("Your turn")} · ${offer.title}` : offer.title}
      subtitle={
        <Status
          live={live}
          state={state}
          guided={guided}
          cameLate={cameLate}
          since={frame.arrived}
        />
      }
      tools={
        <>
          {firstTool}
          {frame.states.length > 1 && <SeatSwitch live={live} active={active} />}
          <Company live={live} state={state} />
          <RulesTool known={known} />
          <Tool icon="log" label={say("Log")} onClick={() => setDialog("log")} />
          <Tool icon="menu" label={say("Menu")} onClick={() => setDialog("menu")} />
        </>
      }
    >
      <Notices live={live} />
      {guided && <Guide {...guidance} />}
      {active.isCovered ? (
        <HandOver {...table} active={active} />
      ) : (
        <Stage dock={hint.isAsked && <HintPanel hint={hint} />}>
          <page.Board
            view={state.view}
            seat={seat}
            players={players}
            toMove={state.to_move}
            legalMoves={legalMoves}
            isOver={state.is_over}
            isReplay={false}
            winners={state.winners}
            step={frame.serial + active.changes}
            events={active.since === frame.serial ? NOTHING : frame.events}
            play={actions.play}
            undo={isCurrent && state.can_undo ? actions.undo : null}
            hints={isCurrent ? hint.marks : NOTHING}
            pointed={guidance.lesson?.points.join()}
            lesson={guidance.lesson}
          />
        </Stage>
      )}
      <Announcer state={state} log={frame.log} />
      {dialog === "log" && <LogDialog state={state} log={frame.log} onClose={close} />}
      {dialog === "menu" && <Menu {...table} state={state} onClose={close} />}
      {dialog === "results" && <Results {...table} state={state} guided={guided} onClose={close} />}
    </Page>
  );
}
