import { api, tableUrl } from "../../api/client";
import type { TableState } from "../../api/types.gen";
import { Fault } from "../../frame/states";
import { useAction } from "../../frame/useAction";
import type { AnyGamePage } from "../../games/registry";
import { figure, say, sayCount } from "../../language";
import { navigate, paths } from "../../routes";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { SeatMark } from "../../ui/SeatMark";
import { listed, nameOf, outcome, youAmong } from "../../wording";
import type { AtTable } from "../seats/seated";
import { hintsUsed } from "../wording";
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
  const you = youAmong(mine);
  if (state.ending === "round limit") return say("The game reached its limit of rounds.");
  if (state.ending !== "resignation")
    return page.ending(state.view, (seat) => nameOf(state, seat), you);
  const others = state.players.filter(({ resigned }, seat) => resigned && seat !== you);
  const names = listed(others.map(({ name }) => name));
  return [
    state.players[you ?? -1]?.resigned && say("You resigned."),
    names && sayCount("{names} resigned.", "{names} resigned.", others.length, { names }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Words with their number in bold, wherever the language puts it. */
const stressed = (words: string, count: number) =>
  words
    .split(figure(count))
    .flatMap((part, at) => (at ? [<b key={at}>{figure(count)}</b>, part] : [part]));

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
    say("Tie-break: {score}", { score: tieBreak.worded(tieBreak.figures[seat] ?? 0) });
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
      <Icon name="play" /> {say("Play for real")}
    </a>
  ) : (
    (mine !== null || state.rematch) && (
      <button type="button" class="button primary" onClick={() => run(rematch)}>
        <Icon name="repeat" />
        {state.rematch
          ? say("Go to the rematch")
          : ranks.length > 1
            ? say("Rematch")
            : say("Play again")}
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
            <Icon name="play" /> {say("Replay")}
          </a>
          {offer.has_coach && (
            <a class="button" href={paths.review(id)}>
              <Icon name="chart" /> {say("Review")}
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
              resigned && say("Resigned"),
              tieNote(seat, place),
              hints_used > 0 && hintsUsed(hints_used),
            ];
            const remark = notes.filter(Boolean).join(" · ");
            return (
              <li key={seat} class={winners.includes(seat) ? "winner" : undefined}>
                <details open={seat === opened}>
                  <summary>
                    <span class="ranking-place">
                      {winners.includes(seat) ? <Icon name="trophy" size={22} /> : place}
                      {winners.includes(seat) && (
                        <span class="visually-hidden">{say("Winner")}</span>
                      )}
                    </span>
                    <SeatMark colour={colour} size={22} />
                    <span class="ranking-name">
                      <b>{name}</b> {remark && <small>{remark}</small>}
                    </span>
                    <span class="ranking-score">{stressed(worded(score), score)}</span>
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
            <Icon name="home" /> {say("Lobby")}
          </a>
          <a class="button quiet" href={tableUrl(id, "/record")} download>
            <Icon name="download" /> {say("Download the record")}
          </a>
        </div>
      </div>
    </Dialog>
  );
}
