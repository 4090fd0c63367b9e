import { api } from "../../../api/client";
import { Fault } from "../../../frame/states";
import { useAction } from "../../../frame/useAction";
import { figure, say } from "../../../language";
import { navigate, paths } from "../../../routes";
import { Icon, SeatMark } from "../../../ui";
import { listed } from "../../../wording";
import type { Player } from "../../contract";
import { Stars } from "../pad/Figures";
import { inPoints, inStars } from "../wording";
import { asTable, type Judged } from "./judging";
import { type Notebook, playersOf } from "./notebook";

interface EndingProps {
  judged: Judged;
  notebook: Notebook;
  keep(notebook: Notebook): void;
}

/** The last sheet is full. Saving makes it a finished table, with a replay, a review and a record. */
export function Ending({ judged, notebook, keep }: EndingProps) {
  const { run, error, busy } = useAction();
  const players = playersOf(notebook);
  const save = async () => {
    const [kept] = notebook.table ? (await api.summaries([notebook.table])).tables : [];
    if (kept) return kept.id;
    const created = await asTable(notebook);
    keep({ ...notebook, table: created.id, saved: created.id });
    return created.id;
  };
  const saveAndOpen = (path: (id: string) => string) => () =>
    run(async () => navigate(path(await save())));
  return (
    <div class="trek-ending">
      <h3>{headline(judged, players)}</h3>
      {error ? (
        <Fault message={error} />
      ) : players.length > 1 || judged.view.route.length > 1 ? (
        <Standings judged={judged} players={players} />
      ) : (
        <p class="soft">
          {say(
            "If the score differs from your paper, correct the slip first. Saved, the game joins your tables, and its review shows what was luck and what you could have done better.",
          )}
        </p>
      )}
      <div class="trek-actions">
        <button
          type="button"
          class="button"
          aria-disabled={busy}
          onClick={saveAndOpen(paths.table)}
        >
          <Icon name="download" /> {say("Save")}
        </button>
        <button
          type="button"
          class="button primary"
          aria-disabled={busy}
          onClick={saveAndOpen(paths.review)}
        >
          <Icon name="chart" /> {say("Save and review")}
        </button>
      </div>
    </div>
  );
}

function headline({ view, winners }: Judged, players: readonly Player[]): string {
  if (players.length > 1) {
    const names = listed(winners.map((seat) => players[seat]?.name ?? ""));
    if (winners.length > 1) return say("{names} share the win", { names });
    const level = view.climbers.filter(
      ({ stars }) => stars === view.climbers[winners[0] ?? 0]?.stars,
    );
    return view.mode === "expedition" && level.length > 1
      ? say("{name} wins on points", { name: names })
      : say("{name} wins", { name: names });
  }
  const { points = 0, stars = 0 } = view.climbers[0] ?? {};
  const summits = view.ascents.filter(({ summits }) => summits[0]).length;
  if (view.mode === "expedition") {
    return say("{stars}: {reached} of {summits} summits reached", {
      stars: inStars(stars),
      reached: summits,
      summits: view.route.length,
    });
  }
  if (view.sheet.summit === null) return inPoints(points);
  return summits
    ? say("{points}: you reached the summit", { points: inPoints(points) })
    : say("{points}: short of the summit", { points: inPoints(points) });
}

function Standings({ judged, players }: { judged: Judged; players: readonly Player[] }) {
  const { ascents, climbers, mode, route } = judged.view;
  const isExpedition = mode === "expedition";
  const cell = (points = 0, stars = 0) => (
    <td>
      {figure(points)} {isExpedition && <Stars count={stars} />}
    </td>
  );
  return (
    <table class="trek-standings" aria-label={say("Final scores")}>
      <thead>
        <tr>
          <th scope="col">{say("Player")}</th>
          {isExpedition && route.map((name) => <th scope="col">{name}</th>)}
          <th scope="col">{say("Total")}</th>
        </tr>
      </thead>
      <tbody>
        {players.map(({ name, colour }, seat) => (
          <tr key={seat} class={judged.winners.includes(seat) ? "trek-winner" : undefined}>
            <th scope="row">
              <SeatMark colour={colour} size={14} /> <bdi>{name}</bdi>
            </th>
            {isExpedition && ascents.map(({ pads, stars }) => cell(pads[seat]?.total, stars[seat]))}
            {cell(climbers[seat]?.points, climbers[seat]?.stars)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A forgotten roll has been added to a sheet that had all its rolls already. */
export function SpareRoll({ mountain, correct }: { mountain: string; correct(): void }) {
  return (
    <div class="trek-ending">
      <h3>{say("{mountain} has a roll too many", { mountain })}</h3>
      <p class="soft">
        {say("Its circles are full. Remove the roll that was entered by mistake.")}
      </p>
      <button type="button" class="button primary" onClick={correct}>
        <Icon name="log" /> {say("Show the rolls")}
      </button>
    </div>
  );
}
