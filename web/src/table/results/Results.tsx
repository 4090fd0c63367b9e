import { api, tableUrl } from "../../api/client";
import type { TableState } from "../../api/types.gen";
import { Fault } from "../../frame/states";
import { useAction } from "../../frame/useAction";
import type { AnyGamePage } from "../../games/registry";
import { navigate, paths } from "../../routes";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { SeatMark } from "../../ui/SeatMark";
import { capitalised, counted, listed, nameOrYou, outcome } from "../../wording";
import type { AtTable } from "../seats/seated";
import { Earned } from "./Earned";
import { ranking } from "./ranking";
import { DailyDice, SameDice } from "./SameDice";
import "./results.css";

interface ResultsProps extends AtTable {
  state: TableState;
  guided: boolean;
  onClose(): void;
}

function whyItEnded(page: AnyGamePage, state: TableState, mine: readonly number[]): string {
  const name = (seat: number) => nameOrYou(state, seat, mine);
  const resigned = state.players.flatMap((player, seat) => (player.resigned ? [name(seat)] : []));
  if (state.ending === "round limit") return "The game reached its limit of rounds.";
  const words =
    state.ending === "resignation"
      ? `${listed(resigned)} resigned.`
      : page.ending(state.view, name);
  return words.replace(/^you\b/, "You");
}

/** The end of a game: who won and why, and what can come next. */
export function Results({ known, live, state, guided, onClose }: ResultsProps) {
  const { page, offer } = known;
  const { id, seat: mine, winners } = state;
  const { run, error } = useAction();
  const worded = (count: number) => page.score(state.view, count);
  const tieBreak = page.tieBreak?.(state.view);
  const ranks = ranking(state, tieBreak?.figures);
  /** For a seat whose place the tie-break decided. */
  const tieNote = (seat: number, place: number) =>
    tieBreak &&
    ranks.some(
      (other) =>
        other.place !== place &&
        state.scores[other.seat] === state.scores[seat] &&
        [seat, other.seat].every((each) => !state.players[each]?.resigned),
    ) &&
    `tie-break: ${tieBreak.worded(tieBreak.figures[seat] ?? 0)}`;
  const held = live.seats.map(({ seat }) => seat);
  const climber = mine !== null && state.marks.includes("daily") && state.players[mine]?.player;
  const opened = mine ?? ranks[0]?.seat;

  async function rematch() {
    // A player always asks, as the rematch that the table names may have been deleted since.
    const watched = mine === null ? state.rematch : null;
    const next = watched ?? (await api.rematch(id, live.tokenOf(mine))).id;
    navigate(paths.table(next));
  }

  const again = guided ? (
    <a class="button primary" href={paths.setup(state.game)}>
      <Icon name="play" /> Play for real
    </a>
  ) : (
    (mine !== null || state.rematch) && (
      <button type="button" class="button primary" onClick={() => run(rematch)}>
        <Icon name="repeat" />
        {state.rematch ? "Go to the rematch" : ranks.length > 1 ? "Rematch" : "Play again"}
      </button>
    )
  );
  return (
    <Dialog
      title={outcome(state, held)}
      onClose={onClose}
      actions={
        <>
          <a class="button" href={paths.replay(id)}>
            <Icon name="play" /> Replay
          </a>
          {offer.has_coach && (
            <a class="button" href={paths.review(id)}>
              <Icon name="chart" /> Review
            </a>
          )}
          {again}
        </>
      }
    >
      <div class="stack">
        <p class="results-ending">{whyItEnded(page, state, held)}</p>
        <Earned state={state} />
        <Fault message={error} />
        {climber && <DailyDice state={state} worded={worded} player={climber} />}
        <ol class="ranking">
          {ranks.map(({ seat, place }) => {
            const { name, colour, resigned, hints_used } = state.players[
              seat
            ] as TableState["players"][0];
            const score = state.scores[seat] ?? 0;
            const notes = [
              resigned && "resigned",
              tieNote(seat, place),
              hints_used > 0 && counted(hints_used, "hint"),
            ];
            const remark = notes.filter(Boolean).join(" · ");
            return (
              <li key={seat} class={winners.includes(seat) ? "winner" : undefined}>
                <details open={seat === opened}>
                  <summary>
                    <span class="ranking-place">
                      {winners.includes(seat) ? <Icon name="trophy" size={22} /> : place}
                      {winners.includes(seat) && <span class="visually-hidden">Winner</span>}
                    </span>
                    <SeatMark colour={colour} size={22} />
                    <span class="ranking-name">
                      <b>{name}</b> {remark && <small>{capitalised(remark)}</small>}
                    </span>
                    <span class="ranking-score">
                      {worded(score)
                        .split(/(−?\d+)/)
                        .map((part, index) => (index === 1 ? <b>{part}</b> : part))}
                    </span>
                    <Icon name="down" size={16} />
                  </summary>
                  <div class="ranking-breakdown">
                    <page.Breakdown view={state.view} seat={seat} />
                  </div>
                </details>
              </li>
            );
          })}
        </ol>
        {page.sameDice && !climber && state.repeatable && (
          <SameDice state={state} worded={worded} />
        )}
        <div class="button-row results-more">
          <a class="button quiet" href={paths.lobby}>
            <Icon name="home" /> Lobby
          </a>
          <a class="button quiet" href={tableUrl(id, "/record")} download>
            <Icon name="download" /> Download the record
          </a>
        </div>
      </div>
    </Dialog>
  );
}
