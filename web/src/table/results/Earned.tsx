import { api } from "../../api/client";
import type { TableState } from "../../api/types.gen";
import { useLoad } from "../../frame/useLoad";
import { say, sayRich, sayRichCount } from "../../language";
import { paths } from "../../routes";
import { listed, signed } from "../../wording";
import { runningScore, whyUnrated } from "../wording";

/** What a finished game adds up to: this device's ratings, the running score and the league. */
export function Earned({ state }: { state: TableState }) {
  const { id, seat, players, league, unrated } = state;
  const results = useLoad(
    async () => (seat === null ? [] : (await api.results({ table: id })).items),
    [id],
  );
  const rated = results.value?.filter(({ rating }) => rating !== null) ?? [];
  return (
    <div class="results-earned">
      {rated.map(({ player, name, rating, rating_change }) => (
        <a key={player} href={paths.history}>
          {rated.length > 1
            ? sayRich("{name}’s rating: <b>{rating}</b>", { name, rating })
            : sayRich("Your rating: <b>{rating}</b>", { rating })}{" "}
          <b class={(rating_change ?? 0) < 0 ? "falls" : "rises"}>{signed(rating_change ?? 0)}</b>
        </a>
      ))}
      {unrated.length > 0 && players.length > 1 && (
        <p class="soft">
          {say("Unrated")}. {whyUnrated(state)}
        </p>
      )}
      {runningScore(state) && (
        <p>
          {sayRichCount(
            "After {count} game: <b>{wins}</b>",
            "After {count} games: <b>{wins}</b>",
            state.earlier_games + 1,
            { wins: listed(players.map(({ name, wins }) => `${name} ${wins}`)) },
          )}
        </p>
      )}
      {league && <a href={paths.league(league)}>{say("The league’s standings")}</a>}
    </div>
  );
}
