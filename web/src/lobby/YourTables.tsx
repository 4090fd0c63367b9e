import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { GameOffer, OwnTable, OwnTables } from "../api/types.gen";
import { signInWhole } from "../device/players";
import { Cover } from "../frame/Cover";
import { Fault } from "../frame/states";
import { type Loaded, useFresh, useLoad } from "../frame/useLoad";
import { usePages } from "../frame/usePages";
import { say, sayCount } from "../language";
import { paths } from "../routes";
import { Icon } from "../ui/Icon";
import { ago, listed, nameOf, outcome } from "../wording";

const REFRESH_EVERY = 10_000;
const FIRST_SHOWN = 3;
const MOST_UNFINISHED = 200;

export const isMyTurn = (table: OwnTable) =>
  table.seats.some((seat) => table.to_move.includes(seat));

const urgency = (table: OwnTable) => (isMyTurn(table) ? 2 : table.is_over ? 0 : 1);

/** The latest tables, and those older ones that are still going on. */
async function fetchTables(): Promise<OwnTables> {
  await signInWhole();
  const latest = await api.ownTables({});
  if (!latest.next) return latest;
  const { items } = await api.ownTables({ unfinished: true, limit: MOST_UNFINISHED });
  return { ...latest, items: [...latest.items, ...items] };
}

export function useYourTables(): Loaded<OwnTables> {
  const tables = useLoad(fetchTables, []);
  // The tab's title tells of a turn, so a hidden one asks too.
  useFresh(tables, REFRESH_EVERY, true);
  return tables;
}

function standing(table: OwnTable): string {
  if (table.answers > 0)
    return sayCount(
      "{count} answer to your challenge",
      "{count} answers to your challenge",
      table.answers,
    );
  if (table.is_over) return outcome(table, table.seats);
  if (table.status === "waiting") return say("Waiting for players");
  if (isMyTurn(table)) return say("Your turn");
  return say("Waiting for {names}", {
    names: listed(table.to_move.map((seat) => nameOf(table, seat))),
  });
}

function company(table: OwnTable): string {
  const others = table.players.filter(({ open }, seat) => !open && seat !== table.seats[0]);
  const names = listed(others.map(({ name }) => name));
  if (names)
    return table.earlier_games
      ? say("Rematch with {names}", { names })
      : say("With {names}", { names });
  if (table.marks.includes("daily")) return say("Daily climb");
  if (table.marks.includes("challenge")) return say("Challenge");
  return table.players.length === 1 ? say("Solo") : say("Only you so far");
}

/** The most urgent first. */
export function YourTables({ first, offers }: { first?: OwnTables; offers: GameOffer[] }) {
  const [showsAll, setShowsAll] = useState(false);
  const { items, more, error } = usePages(first, (after) => api.ownTables({ after, limit: 60 }));
  const tables = items
    .filter((table, index) => items.findIndex(({ id }) => id === table.id) === index)
    .sort((one, other) => urgency(other) - urgency(one) || other.updated_at - one.updated_at);
  if (tables.length === 0) return null;
  const few = Math.max(FIRST_SHOWN, tables.filter(isMyTurn).length);
  return (
    <section class="yours" aria-labelledby="your-tables">
      <div class="yours-head">
        <h2 id="your-tables">{say("Your tables")}</h2>
        {(tables.length > few || more) && (
          <button type="button" class="button quiet small" onClick={() => setShowsAll(!showsAll)}>
            {showsAll
              ? say("Show fewer")
              : more
                ? say("Show more")
                : say("Show all {number}", { number: tables.length })}
            <Icon name={showsAll ? "up" : "down"} size={16} />
          </button>
        )}
      </div>
      <ul>
        {(showsAll ? tables : tables.slice(0, few)).map((table) => (
          <li key={table.id}>
            <a class="panel yours-table" href={paths.table(table.id)}>
              <Cover game={table.game} />
              <span class="yours-words">
                <b>{offers.find(({ name }) => name === table.game)?.title ?? table.game}</b>
                <span class="soft">
                  {company(table)} · {ago(table.updated_at)}
                </span>
                <span class={isMyTurn(table) ? "tag glowing" : "tag"}>{standing(table)}</span>
              </span>
            </a>
          </li>
        ))}
      </ul>
      <Fault message={error} />
      {showsAll && more && (
        <button type="button" class="button quiet small" onClick={more}>
          {say("Older tables")} <Icon name="down" size={16} />
        </button>
      )}
    </section>
  );
}
