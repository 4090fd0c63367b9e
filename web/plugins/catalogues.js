/** Turns each `locales/*.po` into two modules: the lobby's messages, and the rest. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { po } from "gettext-parser";
import { extractMessages } from "./messages.js";

const INDEX = "virtual:catalogues";
const PSEUDO = "el-XA";
const MARKED = "åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ";
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

const translated = readdirSync("locales").flatMap((file) => file.match(/.+(?=\.po$)/) ?? []);

/** The source files that load with the lobby. */
function lobbyFiles() {
  const screens = readdirSync("src/games").map((game) => `src/games/${game}/screens.ts`);
  const files = new Set(["src/main.tsx", ...screens.filter(existsSync)]);
  for (const file of files) {
    const imports = readFileSync(file, "utf8").matchAll(/^(?!import type).* from "(\..*)";$/gm);
    for (const [, target] of imports) {
      const stem = posix.join(posix.dirname(file), target);
      const found = [".ts", ".tsx", "/index.ts"].map((end) => stem + end).find(existsSync);
      if (found) files.add(found);
    }
  }
  return files;
}

function marked(text) {
  const mark = (piece) => (piece.length > 1 ? piece : MARKED[LETTERS.indexOf(piece)]);
  const filler = " ··".repeat(1 + Math.floor(text.length / 12));
  return `[${text.replace(/\{\w+\}|<\/?\w+>|[a-z]/gi, mark)}${filler}]`;
}

/** Its plural rule, and a function from a message to its forms. */
function catalogueOf(tag) {
  if (tag === PSEUDO) {
    const forms = ({ text, textPlural }) => [text, textPlural].filter(Boolean).map(marked);
    return { plural: "nplurals=2; plural=n != 1;", forms };
  }
  const { headers, translations } = po.parse(readFileSync(`locales/${tag}.po`));
  const forms = ({ text, context }) => {
    const entry = translations[context ?? ""]?.[text];
    return entry?.comments?.flag?.includes("fuzzy") ? undefined : entry?.msgstr;
  };
  return { plural: headers["Plural-Forms"], forms };
}

export function catalogues() {
  let parts;
  const split = () => {
    const lobby = lobbyFiles();
    const found = { lobby: [], rest: [] };
    for (const message of extractMessages().getMessages()) {
      const files = message.references.map((place) => place.replaceAll("\\", "/").split(":")[0]);
      found[files.some((file) => lobby.has(file)) ? "lobby" : "rest"].push(message);
    }
    return found;
  };
  const fetcher = (tag, part) => `${part}: () => import("${INDEX}/${tag}-${part}")`;
  return {
    name: "catalogues",
    config: () => ({ define: { TRANSLATED: JSON.stringify(translated) } }),
    resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : null),
    load(id) {
      if (id === `\0${INDEX}`) {
        const entry = (tag) => `"${tag}": { ${fetcher(tag, "lobby")}, ${fetcher(tag, "rest")} }`;
        return `export const catalogues = { ${[...translated, PSEUDO].map(entry)} };`;
      }
      if (!id.startsWith(`\0${INDEX}/`)) return null;
      const [, tag, part] = id.match(/\/(.+)-(\w+)$/);
      const { plural, forms } = catalogueOf(tag);
      const data = { "": { plural_forms: plural } };
      parts ??= split();
      for (const message of parts[part]) {
        data[(message.context ? `${message.context}\u0004` : "") + message.text] = forms(message);
      }
      return `export default ${JSON.stringify(data)};`;
    },
  };
}
