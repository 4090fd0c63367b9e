import { expect, test } from "vitest";
import { sayRich } from ".";

test("what fills a slot stays text, even if it looks like a tag or a slot", () => {
  const name = "<b>{name}</b>";
  const parts = sayRich("{name} is <b>here</b>", { name }).filter(Boolean);
  expect(parts).toMatchObject([name, " is ", { type: "b", props: { children: ["here"] } }]);
});
