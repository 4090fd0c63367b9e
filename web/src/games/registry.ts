/** Finds each game's folder. A game's code is fetched only when one of its tables is opened. */
import { afterWords, say } from "../language";
import type { GamePage, Screen } from "./contract";

/** The shell passes views and events from the server to the board without looking inside. */
export type AnyGamePage = GamePage<unknown, unknown>;

const pages = import.meta.glob<AnyGamePage>("./*/index.ts", { import: "default" });
const covers = import.meta.glob<string>("./*/cover.svg", { import: "default", eager: true });
const screens = import.meta.glob<readonly Screen[]>("./*/screens.ts", {
  import: "default",
  eager: true,
});

const fileOf = (game: string, file: string) => `./${game.replaceAll("-", "_")}/${file}`;

export const hasPage = (game: string) => fileOf(game, "index.ts") in pages;

export const coverOf = (game: string): string | undefined => covers[fileOf(game, "cover.svg")];

export const gameScreens = Object.entries(screens).flatMap(([file, list]) => {
  const game = (file.split("/")[1] as string).replaceAll("_", "-");
  return list.map((screen) => ({ ...screen, game }));
});

export async function loadPage(game: string): Promise<AnyGamePage> {
  const load = pages[fileOf(game, "index.ts")];
  if (!load) throw new Error(say("This page has no board for {game}.", { game }));
  return afterWords(load);
}
