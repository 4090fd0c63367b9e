/** Finds the page's messages. Run by itself, it prints them as a gettext template. */
import { fileURLToPath } from "node:url";
import { GettextExtractor, JsExtractors } from "gettext-extractor";

export function extractMessages() {
  const calls = (names, places) =>
    JsExtractors.callExpression(names, {
      arguments: places,
      comments: { regex: /^Translators: (.*)/, otherLineLeading: true },
    });
  const extractor = new GettextExtractor();
  extractor
    .createJsParser([
      calls(["say", "sayRich"], { text: 0 }),
      calls(["sayCount", "sayRichCount"], { text: 0, textPlural: 1 }),
      calls("sayIn", { context: 0, text: 1 }),
    ])
    .parseFilesGlob("src/**/*.{ts,tsx}", { ignore: "**/*.test.ts" });
  return extractor;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  process.stdout.write(extractMessages().getPotString());
}
