import { useEffect, useState } from "preact/hooks";
import { api } from "../api/client";
import type { GameOffer, ListedTable } from "../api/types.gen";
import { keepRematch, keptTable, keptTables, TABLES_KEY } from "../device/seats";
import { watch } from "../device/storage";
import { Cover } from "../frame/Cover";
import { type Loaded, useLoad } from "../frame/useLoad";
import { paths } from "../routes";
import { Icon } from "../ui/Icon";
import { ago, listed, nameOf, outcome } from "../wording";

const REFRESH_EVERY = 10_000;
const FIRST_SHOWN = 3;

type YourTable = ListedTable & { mine: number[]; isRematch: boolean };

export const isMyTurn = (table: YourTable) =>
  table.mine.some((seat) => table.to_move.includes(seat));

const urgency = (table: YourTable) => (isMyTurn(table) ? 2 : table.is_over ? 0 : 1);

async function fetchTables(): Promise<YourTable[]> {
  const kept = new Map(keptTables().map(({ id, seats }) => [id, seats.map(({ seat }) => seat)]));
  if (kept.size === 0) return [];
  const { tables } = await api.summaries([...kept.keys()]);
  for (const { id, rematch } of tables) {
    // That changes the kept tables, so they are fetched again.
    if (rematch && keptTable(id)?.rematch !== rematch) keepRematch(id, rematch);
  }
  return tables
    .map((table) => ({
      ...table,
      mine: kept.get(table.id) ?? [],
      isRematch: tables.some(({ rematch }) => rematch === table.id),
    }))
    .sort((one, other) => urgency(other) - urgency(one) || other.updated_at - one.updated_at);
}

/** This device's tables, most urgent first, kept fresh. */
export function useYourTables(): Loaded<YourTable[]> {
  const tables = useLoad(fetchTables, []);
  useEffect(() => {
    const timer = setInterval(tables.reload, REFRESH_EVERY);
    const unwatch = watch(TABLES_KEY, tables.reload);
    addEventListener("focus", tables.reload);
    return () => {
      clearInterval(timer);
      unwatch();
      removeEventListener("focus", tables.reload);
    };
  }, []);
  return tables;
}

function standing(table: YourTable): string {
  if (table.is_over) return outcome(table, table.mine);
  if (table.status === "waiting") return "Waiting for players";
  if (isMyTurn(table)) return "Your turn";
  return `Waiting for ${listed(table.to_move.map((seat) => nameOf(table, seat)))}`;
}

function company(table: YourTable): string {
  const others = table.players.filter(({ open }, seat) => !open && seat !== table.mine[0]);
  const names = listed(others.map(({ name }) => name));
  if (names) return `${table.isRematch ? "Rematch with" : "With"} ${names}`;
  return table.players.length === 1 ? "Solo" : "Only you so far";
}

export function YourTables({ tables, offers }: { tables: YourTable[]; offers: GameOffer[] }) {
  const [showsAll, setShowsAll] = useState(false);
  if (tables.length === 0) return null;
  const first = Math.max(FIRST_SHOWN, tables.filter(isMyTurn).length);
  return (
    <section class="yours" aria-labelledby="your-tables">
      <div class="yours-head">
        <h2 id="your-tables">Your tables</h2>
        {tables.length > first && (
          <button type="button" class="button quiet small" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Show fewer" : `Show all ${tables.length}`}
            <Icon name={showsAll ? "up" : "down"} size={16} />
          </button>
        )}
      </div>
      <ul>
        {(showsAll ? tables : tables.slice(0, first)).map((table) => (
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
    </section>
  );
}
