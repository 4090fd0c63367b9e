import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Career, GameOffer, GameResult, Member } from "../api/types.gen";
import { firstOf, signInWhole } from "../device/players";
import { Cover } from "../frame/Cover";
import { Page, Tool } from "../frame/Page";
import { WhoPlays } from "../frame/PlayerChips";
import { Empty, Fault, Pending } from "../frame/states";
import { useLoad } from "../frame/useLoad";
import { usePages } from "../frame/usePages";
import { figure, say, sayCount, sayIn } from "../language";
import { fittingBot } from "../lobby/draft";
import { navigate, paths } from "../routes";
import { ChoiceField } from "../ui/fields";
import { ago, change, expected, levelName, listed, signed } from "../wording";
import { Trend } from "./Trend";
import "../study/study.css";
import "./player.css";

const FIRST_LISTED = 5;

const MARKS: Record<GameResult["marks"][number], string> = {
  resigned: say("Resigned"),
  "cut short": say("Cut short"),
  "stand-in": say("Stand-in"),
  paper: say("Paper"),
  daily: say("Daily"),
  challenge: say("Challenge"),
};

const percentage = (value: number) => expected(value / 100, "chance");

async function fetchAll() {
  const [me, offers] = await Promise.all([signInWhole(), api.games()]);
  return { me, offers, careers: (await api.progress(firstOf(me).id)).games };
}

/** A player's page: for each game their rating, bests and accuracy over time, and every result. */
export default function History() {
  const all = useLoad(fetchAll, []);
  const player = all.value && firstOf(all.value.me);
  return (
    <Page
      title={say("Your results")}
      subtitle={player?.name}
      tools={
        <Tool
          icon="people"
          label={sayIn("profiles", "Players")}
          onClick={() => navigate(paths.players)}
        />
      }
    >
      {all.value && player ? (
        <div class="column">
          <WhoPlays me={all.value.me} onChosen={all.reload} />
          {all.value.careers.length === 0 && (
            <Empty
              title={say("No results yet")}
              message={say(
                "Finish a game and it appears here. Play a bot, and you get a rating too.",
              )}
            >
              <a class="button primary" href={paths.lobby}>
                {say("Choose a game")}
              </a>
            </Empty>
          )}
          {all.value.careers.map((career) => (
            <GameHistory
              key={`${player.id} ${career.game}`}
              player={player}
              career={career}
              offer={all.value?.offers.find(({ name }) => name === career.game)}
            />
          ))}
        </div>
      ) : (
        <Pending what={all} />
      )}
    </Page>
  );
}

interface GameHistoryProps {
  player: Member;
  career: Career;
  offer: GameOffer | undefined;
}

function GameHistory({ player, career, offer }: GameHistoryProps) {
  const { game, tallies, accuracies } = career;
  const [tally, setTally] = useState(tallies[0]);
  const title = offer?.title ?? game;
  const rating = player.ratings[game];
  const bot = offer && fittingBot(offer, rating);
  const figures = [
    [sayIn("games", "Played"), figure(career.played)],
    [sayIn("games", "Won"), figure(career.won)],
    [sayIn("score", "Best"), tally ? figure(tally.best) : "–"],
    [say("Average"), tally ? expected(tally.average, "points") : "–"],
  ];
  return (
    <section class="panel stack" aria-label={title}>
      <div class="history-game">
        <Cover game={game} />
        <div>
          <h2>{title}</h2>
          <p class="soft">
            {rating
              ? sayCount("{count} rated game", "{count} rated games", rating.games)
              : say("No rated game yet")}
            {bot &&
              ` · ${say("the {level} bot is {rating}", { level: levelName(bot), rating: offer.bot_ratings[bot] ?? 0 })}`}
          </p>
        </div>
        {rating && (
          <p class="history-rating">
            <b>{rating.rating}</b>
            <small>{rating.is_provisional ? say("Provisional") : say("Rating")}</small>
          </p>
        )}
      </div>
      <dl class="figures">
        {figures.map(([term, value]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {tallies.length > 1 && (
        <ChoiceField
          label={say("Best, average and scores for")}
          choices={tallies.map((value) => ({ value, label: value.variant }))}
          value={tally}
          onChange={setTally}
        />
      )}
      <div class="history-charts">
        <Trend title={say("Rating")} values={career.ratings} />
        {tally && <Trend title={say("Scores")} values={tally.scores} bests={tally.bests} />}
        <Trend title={say("Accuracy")} values={accuracies} words={percentage} />
      </div>
      {accuracies.length < 2 && offer?.has_coach && (
        <p class="field-note">{say("Review two games to chart your accuracy.")}</p>
      )}
      <ResultList player={player.id} game={game} />
    </section>
  );
}

function ResultList({ player, game }: { player: string; game: string }) {
  const first = useLoad(() => api.results({ player, game, limit: FIRST_LISTED }), []);
  const { items, more, error } = usePages(first.value, (after) =>
    api.results({ player, game, after, limit: 50 }),
  );
  return (
    <>
      <ul class="rows">
        {items.map((result) => (
          <ResultRow key={`${result.id} ${result.seat}`} result={result} />
        ))}
      </ul>
      <Fault message={error ?? first.error} />
      {more && (
        <button type="button" class="button quiet small" onClick={more}>
          {say("Show more")}
        </button>
      )}
    </>
  );
}

function ResultRow({ result }: { result: GameResult }) {
  const { id, score, won, counts, marks, rivals, rating_change, accuracy, lost } = result;
  const judged =
    accuracy !== null
      ? percentage(accuracy)
      : lost !== null && change(-lost, result.lost_unit ?? "points");
  return (
    <li>
      <span class={counts ? "history-score" : "history-score part"}>{figure(score)}</span>
      <a class="row-words" href={result.has_table ? paths.table(id) : undefined}>
        <b>
          {rivals.length > 0 ? say("Against {names}", { names: listed(rivals) }) : say("Solo")}{" "}
          {won && <span class="tag glowing">{say("Won")}</span>}{" "}
          {marks.map((mark) => (
            <span key={mark} class="tag">
              {MARKS[mark]}
            </span>
          ))}
        </b>
        <span class="soft">
          {result.variant} · {ago(result.ended_at)} ·{" "}
          {rating_change === null ? (
            say("unrated")
          ) : (
            <b class={rating_change < 0 ? "falls" : "rises"}>{signed(rating_change)}</b>
          )}
        </span>
      </a>
      {result.has_table ? (
        <a class="button small" href={paths.review(id)}>
          {judged ? say("Review: {figure}", { figure: judged }) : say("Review")}
        </a>
      ) : (
        judged && <span class="tag">{judged}</span>
      )}
    </li>
  );
}
