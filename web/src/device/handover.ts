/** Gives the server the name, seats and results that an earlier release kept in this browser. */
import { api } from "../api/client";
import { ApiError } from "../api/http";
import type { HeldSeat, KeptResult, Me } from "../api/types.gen";
import { type Notes, note } from "./notes";
import { forget, recall, remember } from "./storage";

const TABLES_AT_ONCE = 20;
const RESULTS_AT_ONCE = 100;

type OldTable = Notes & { id: string; seats: HeldSeat[]; rematch?: string };

const isDamage = (error: unknown) => error instanceof ApiError && error.code === "bad_request";

/** `send` resolves to the items that the server could not take yet, which stay for another day. */
async function empty<T>(key: string, items: T[], size: number, send: (some: T[]) => Promise<T[]>) {
  // One damaged item must not hold the others back.
  async function sendSound(some: T[]): Promise<T[]> {
    try {
      return await send(some);
    } catch (error) {
      if (!isDamage(error)) throw error;
      const left: T[] = [];
      if (some.length > 1) for (const item of some) left.push(...(await sendSound([item])));
      return left;
    }
  }
  const left: T[] = [];
  while (items.length > 0) {
    left.push(...(await sendSound(items.splice(0, size))));
    remember(key, [...left, ...items]);
  }
  if (left.length === 0) forget(key);
}

async function sendTables(tables: OldTable[]): Promise<OldTable[]> {
  const { left } = await api.handOver({
    tables: tables.map(({ id, seats, rematch }) => ({
      id,
      rematch,
      tokens: seats.map((held) => held?.token),
    })),
  });
  for (const { id, guided, noticed } of tables)
    if (guided || noticed) note(id, { guided, noticed });
  return tables.filter(({ id }) => left.includes(id));
}

export async function handOver({ players: [first] }: Me): Promise<void> {
  const { name, colour } = recall<{ name?: unknown; colour?: number }>("profile", {});
  if (first && first.name === null) {
    const profile = { name: (typeof name === "string" && name.trim()) || null, colour };
    await api.changePlayer(first.id, profile).catch((error) => {
      if (!isDamage(error)) throw error;
    });
  }
  forget("profile");
  const tables = recall<OldTable[]>("tables", []).filter((table) => Array.isArray(table?.seats));
  await empty("tables", tables, TABLES_AT_ONCE, sendTables);
  const results = recall<KeptResult[]>("results", []).filter((result) => result?.table);
  await empty("results", results, RESULTS_AT_ONCE, (some) =>
    api.handOver({ results: some }).then(() => []),
  );
}
