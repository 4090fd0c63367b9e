/** What players read, in their language. A message is a literal, whole sentence with named slots. */
import { catalogues } from "virtual:catalogues";
import { createI18n } from "@wordpress/i18n";
import { type ComponentChildren, h } from "preact";
import { language, locale } from "./choice";

export { language, locale };

type Slots = Record<string, string | number>;
/** An element for `{slot}`, or a function that wraps the words in `<slot>…</slot>`. */
type RichSlots = Record<string, ComponentChildren | ((words: ComponentChildren) => unknown)>;

const gettext = createI18n();

async function load(part: "lobby" | "rest"): Promise<void> {
  const fetchPart = catalogues[language]?.[part];
  if (fetchPart) gettext.addLocaleData((await fetchPart()).default);
}

// Here, so that every module can say things as it loads. English is better than a blank page.
await load("lobby").catch(console.error);

/** Fetches code that the lobby lacks, after the words that it needs. */
export const afterWords = <T>(fetchCode: () => Promise<T>) => load("rest").then(fetchCode);

const PLAIN = new Intl.NumberFormat(locale, { useGrouping: "min2" });

/** A number as the locale writes it, with a real minus sign. */
export const figure = (value: number, how?: Intl.NumberFormatOptions) =>
  (how ? value.toLocaleString(locale, how) : PLAIN.format(value)).replace("-", "−");

const shown = <T>(value: T) => (typeof value === "number" ? figure(value) : value);

const filled = (text: string, slots: Slots = {}) =>
  text.replace(/\{(\w+)\}/g, (whole, name) => (shown(slots[name]) as string) ?? whole);

const formFor = (one: string, many: string, count: number) =>
  gettext._n(one, many, Math.abs(count));

export const say = (message: string, slots?: Slots) => filled(gettext.__(message), slots);

/** `count` picks the form, and fills the slot of that name. */
export const sayCount = (one: string, many: string, count: number, slots?: Slots) =>
  filled(formFor(one, many, count), { count, ...slots });

/** For a short message that means something else in another place. */
export const sayIn = (context: string, message: string, slots?: Slots) =>
  filled(gettext._x(message, context), slots);

/** `say` with elements in its slots, and with `<b>`, `<em>` or `<kbd>` around words. */
export const sayRich = (message: string, slots: RichSlots = {}) =>
  elements(gettext.__(message), slots);

export const sayRichCount = (one: string, many: string, count: number, slots?: RichSlots) =>
  elements(formFor(one, many, count), { count, ...slots });

/** Only the message is read for tags, so what fills a slot stays text. */
function elements(text: string, slots: RichSlots): ComponentChildren[] {
  const found = /<(\w+)>(.*?)<\/\1>|\{(\w+)\}/.exec(text);
  if (!found) return [text];
  const [whole, tag, inside = "", slot = ""] = found;
  const wrap = tag && (slots[tag] ?? ((words: ComponentChildren) => h(tag, null, words)));
  const element = typeof wrap === "function" ? wrap(elements(inside, slots)) : shown(slots[slot]);
  const rest = text.slice(found.index + whole.length);
  return [text.slice(0, found.index), element as ComponentChildren, ...elements(rest, slots)];
}
