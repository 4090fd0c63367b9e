import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const source = new URL("../", import.meta.url);
const sheets = readdirSync(source, { recursive: true }).filter((file) => file.endsWith(".css"));
const isShared = (file) => /(base|controls|dialog)\.css$/.test(file);
const isBoards = (file) => file.startsWith("games");
const classesIn = (files, pattern) =>
  files.flatMap((file) =>
    [...readFileSync(new URL(file, source), "utf8").matchAll(pattern)].map((match) => match[1]),
  );

test("no board uses a class that the shell styles for itself", () => {
  const shellSheets = sheets.filter((file) => !isBoards(file) && !isShared(file));
  const styledAlone = classesIn(shellSheets, /^\s*\.([\w-]+)(?: \{|,)$/gm);
  const boards = classesIn(sheets.filter(isBoards), /\.([a-z][\w-]*)/g);
  expect(styledAlone).toContain("bar");
  expect(styledAlone.filter((name) => boards.includes(name))).toEqual([]);
});
