import { expect, test } from "vitest";
import { NOBODY } from "../device/players";
import { BY_LOT, firstDraft, fittingBot, keepDraft, latecomers, requestFor } from "./draft";

const choices = (...values) => values.map((value) => ({ value, label: String(value) }));
const offer = {
  name: "tiny",
  min_players: 1,
  max_players: 4,
  default_players: 1,
  bots: ["random", "novice"],
  has_coach: true,
  options: [
    {
      name: "map",
      kind: "choice",
      default: "coast",
      choices: choices("coast", "mine"),
      faulty: [],
    },
    { name: "first", kind: "seat", default: 0, choices: [] },
    { name: "help", kind: "per-seat", default: null, choices: choices("none", "much") },
  ],
};
const seat = (where, more = {}) => ({ ...NOBODY, where, options: {}, ...more });
const draft = (seats, options = {}) => ({ seats, options, hints: true, turnSeconds: null });

test("a set-up that the server no longer offers falls back to what it does", () => {
  const old = draft([seat("here"), seat("bot", { bot: "gone" })], { map: "lost", first: 1 });
  keepDraft(offer, old);
  const form = firstDraft(offer, { name: "Ann", colour: 3 });
  const request = requestFor(offer, form, [{ name: form.seats[0].name, colour: 3 }]);
  expect(request).toMatchObject({ name: "Ann", colour: 3, seats: ["human"] });
  expect(request.options).toEqual({ help: ["none"] });
});

test("a per-seat option follows its seat", () => {
  const seats = [seat("here"), seat("here", { options: { help: "much" } })];
  expect(requestFor(offer, draft(seats), []).options.help).toEqual(["none", "much"]);
});

test("drawing lots gives every seat a chance", () => {
  const lot = draft([seat("here"), seat("here")], { first: BY_LOT });
  const firsts = Array.from({ length: 200 }, () => requestFor(offer, lot, []).options.first ?? 0);
  expect(new Set(firsts)).toEqual(new Set([0, 1]));
});

test("people here get their own seats on either side of an open one", () => {
  const named = (name) => seat("here", { name });
  const mixed = draft([named("Ann"), named("Ben"), seat("elsewhere"), named("Cy")]);
  const sitters = ["Ann", "Ben", "Cy"].map((name) => ({ name }));
  expect(requestFor(offer, mixed, sitters).companions).toMatchObject([{ name: "Ben" }]);
  expect(latecomers(mixed, sitters)).toMatchObject([{ name: "Cy", seat: 3 }]);
});

test("the level that fits is the nearest that thinks, once there are three games to go by", () => {
  const bot_ratings = { random: 200, novice: 1000, skilled: 1400 };
  const rated = { ...offer, bots: ["random", "novice", "skilled", "mine"], bot_ratings };
  const level = (rating, games) => fittingBot(rated, { rating, games });
  expect([level(300, 3), level(1250, 3), level(1250, 2)]).toEqual(["novice", "skilled", undefined]);
});
