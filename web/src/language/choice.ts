/** Which language the page is in. */
import { recall, remember } from "../device/storage";

export const ENGLISH = "en";
/** For tests and translators: marks and lengthens every message. Settings does not offer it. */
const PSEUDO = "el-XA";

/** Tags such as "de" or "pt-BR". The build fills this in from `locales/`. */
declare const TRANSLATED: string[];
export const LANGUAGES = [ENGLISH, ...TRANSLATED];

const known = (tag: string) =>
  [...LANGUAGES, PSEUDO].find((ours) => ours.toLowerCase() === tag.toLowerCase());
const nearest = (tag: string) => known(tag) ?? known(tag.replace(/-.*/, ""));

const browsers = globalThis.navigator?.languages ?? [];

/** A tag, or "" to follow the browser. */
export const chosenLanguage = recall("language", "");
export const language = [chosenLanguage, ...browsers].map(nearest).find(Boolean) ?? ENGLISH;
/** For numbers and dates: the language, with the browser's region if it names one. */
export const locale = browsers.find((tag) => nearest(tag) === language) ?? language;

/** Modules put their words together as they load, so the page starts again. */
export function chooseLanguage(tag: string): void {
  remember("language", tag);
  location.reload();
}
