import { useState } from "preact/hooks";
import { api } from "../api/client";
import { forgetResults, keptResults, type Result } from "../device/results";
import { Confirm } from "../frame/Confirm";
import { Cover } from "../frame/Cover";
import { Page } from "../frame/Page";
import { Empty } from "../frame/states";
import { useLoad } from "../frame/useLoad";
import { paths } from "../routes";
import { Select } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { ago, capitalised, change, counted, expected, listed } from "../wording";
import { Axis, across, CHART, CHART_BOX } from "./Axis";
import { scaleFor } from "./scale";
import "./study.css";
import "./history.css";

const MOST_CHARTED = 40;
const MOST_LISTED = 5;

const distinct = <T,>(values: readonly T[]) => [...new Set(values)];

const mean = (values: readonly number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** A game's modes may count different things, which cannot share a chart. */
const kindOf = ({ game, unit }: Result) => `${game} ${unit}`;

/** How the games on this device have gone, and whether decisions cost less than they did. */
export default function History() {
  const games = useLoad(api.games, []).value;
  const [name, setName] = useState<string | null>(null);
  const [isClearing, setClearing] = useState(false);
  const all = keptResults();
  const names = distinct(all.map((result) => result.name));
  const results = all.filter((result) => name === null || result.name === name);
  const clearing = {
    title: "Clear all results?",
    consequence: "This device forgets them. The tables themselves stay.",
    verb: "Clear",
    act: async () => forgetResults(),
  };
  const choices = [
    { value: null, label: "Everybody" },
    ...names.map((label) => ({ value: label, label })),
  ];
  return (
    <Page
      title="Your results"
      tools={
        names.length > 1 && (
          <div class="seat-select">
            <Select<string | null>
              label="Player"
              choices={choices}
              value={name}
              onChange={setName}
            />
          </div>
        )
      }
    >
      {all.length === 0 ? (
        <Empty
          title="No results yet"
          message="Finish a game and it appears here. Review it, and you will see what your decisions cost."
        >
          <a class="button primary" href={paths.lobby}>
            Choose a game
          </a>
        </Empty>
      ) : (
        <div class="history">
          {distinct(results.map(kindOf).reverse()).map((kind) => {
            const ofKind = results.filter((result) => kindOf(result) === kind);
            const game = ofKind[0]?.game ?? "";
            const title = games?.find((offer) => offer.name === game)?.title ?? capitalised(game);
            return <GameHistory key={kind} game={game} title={title} results={ofKind} />;
          })}
          <button type="button" class="button quiet" onClick={() => setClearing(true)}>
            <Icon name="trash" /> Clear all results
          </button>
        </div>
      )}
      {isClearing && <Confirm question={clearing} onClose={() => setClearing(false)} />}
    </Page>
  );
}

function GameHistory({ game, title, results }: { game: string; title: string; results: Result[] }) {
  const [showsAll, setShowsAll] = useState(false);
  const unit = results[0]?.unit ?? "point";
  const scores = results.filter(({ resigned }) => !resigned).map(({ score }) => score);
  const lossUnit = results.findLast(({ lost }) => lost)?.lost?.unit ?? "points";
  const losses = results.flatMap(({ lost }) => (lost?.unit === lossUnit ? [lost.amount] : []));
  const figures = [
    ["Played", results.length],
    ["Won", results.filter(({ won }) => won).length],
    ["Best", scores.length > 0 ? Math.max(...scores) : "–"],
    ["Average", scores.length > 0 ? expected(mean(scores), "points") : "–"],
  ];
  return (
    <section class="panel stack">
      <div class="history-game">
        <Cover game={game} />
        <h2>{title}</h2>
      </div>
      <dl class="figures">
        {figures.map(([term, figure]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <div class="history-charts">
        <Trend title={`${capitalised(unit)}s, game by game`} values={scores} unit="points" />
        <Trend title="Lost to decisions" values={losses} unit={lossUnit} isLoss />
      </div>
      {losses.length < 2 && (
        <p class="field-note">Review two games to chart what your decisions cost.</p>
      )}
      <ul class="history-list">
        {results
          .toReversed()
          .slice(0, showsAll ? undefined : MOST_LISTED)
          .map((result) => (
            <ResultRow key={`${result.table} ${result.seat}`} result={result} />
          ))}
      </ul>
      {results.length > MOST_LISTED && (
        <button type="button" class="button quiet small" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : `Show all ${results.length}`}
        </button>
      )}
    </section>
  );
}

function ResultRow({ result }: { result: Result }) {
  const { table, name, score, unit, won, resigned, rivals, time, lost } = result;
  return (
    <li>
      <a href={paths.table(table)}>
        <b>{resigned ? "Resigned" : counted(score, unit)}</b>
        {won && <span class="tag glowing">Won</span>}
        <span class="soft">
          {name}
          {rivals.length > 0 ? ` against ${listed(rivals)}` : ", solo"} · {ago(time)}
        </span>
      </a>
      <a class="button small" href={paths.review(table)}>
        {lost ? `Review: ${change(-lost.amount, lost.unit)}` : "Review"}
      </a>
    </li>
  );
}

interface TrendProps {
  title: string;
  values: number[];
  unit: "points" | "chance";
  isLoss?: boolean;
}

function Trend({ title, values: all, unit, isLoss }: TrendProps) {
  const values = all.slice(-MOST_CHARTED);
  if (values.length < 2) return null;
  const least = unit === "chance" ? 0.01 : 1;
  const scale = scaleFor(isLoss ? [0, ...values] : values, CHART.bottom, CHART.top, least);
  const words = (value: number) => expected(value, unit).replace(/\.0$/, "");
  const points = values.map((value, index) => [across(index, values.length), scale.at(value)]);
  return (
    <figure class={isLoss ? "chart loss" : "chart"}>
      <figcaption>
        <b>{title}</b>
      </figcaption>
      <svg
        viewBox={CHART_BOX}
        role="img"
        aria-label={`Oldest first: ${values.map(words).join(", ")}`}
      >
        <Axis scale={scale} label={words} />
        <polyline class="chart-line" points={points.join(" ")} />
        {points.map(([x, y]) => (
          <circle key={x} class="chart-dot" cx={x} cy={y} r="3.5" />
        ))}
      </svg>
    </figure>
  );
}
