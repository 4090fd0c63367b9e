import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Pacer } from "./pacing";

const update = (cause, step, more = {}) => ({
  cause,
  events: cause === "move" ? [{ takes: 100 }] : [],
  log: [{ text: `${cause} ${step}` }],
  state: { step, view: { step }, legal_moves: ["go"] },
  other_states: [],
  ...more,
});

let pacer: Pacer;
const shownStep = () => pacer.frame.states[0].step;

beforeEach(() => {
  vi.useFakeTimers();
  pacer = new Pacer(({ events }) => events[0].takes, vi.fn());
  pacer.push(update("sync", 0));
});
afterEach(() => vi.useRealTimers());

test("each move stays in sight for as long as the board needs", () => {
  for (const step of [1, 2, 3]) pacer.push(update("move", step));
  expect([shownStep(), pacer.isBehind]).toEqual([1, true]);
  vi.advanceTimersByTime(199);
  expect(shownStep()).toBe(2);
  vi.advanceTimersByTime(1);
  expect([shownStep(), pacer.isBehind, pacer.holding]).toEqual([3, false, 100]);
  vi.advanceTimersByTime(100);
  expect(pacer.holding).toBe(0);
});

test("skipping shows the last position without events, and loses no line of the log", () => {
  for (const step of [1, 2, 3]) pacer.push(update("move", step));
  pacer.skip();
  expect([shownStep(), pacer.frame.events, pacer.holding]).toEqual([3, [], 0]);
  expect(pacer.frame.log.map(({ text }) => text)).toEqual(["sync 0", "move 1", "move 2", "move 3"]);
});

test("skipping the only move tells the board to draw again", () => {
  pacer.push(update("move", 1));
  const { serial } = pacer.frame;
  pacer.skip();
  expect(pacer.frame.serial).toBeGreaterThan(serial);
});

test("a sync overtakes the queue and replaces the log", () => {
  for (const step of [1, 2]) pacer.push(update("move", step));
  pacer.push(update("sync", 9));
  vi.runAllTimers();
  expect([shownStep(), pacer.frame.log]).toEqual([9, [{ text: "sync 9" }]]);
});

test.each(["sync", "table"])("a %s that changes no position leaves the board alone", (cause) => {
  const before = pacer.frame;
  pacer.push(update(cause, 0));
  expect(pacer.frame.serial).toBe(before.serial);
  expect(pacer.frame.states[0].view).toBe(before.states[0].view);
});

test("a sync at the same step with another position is drawn", () => {
  const { serial } = pacer.frame;
  pacer.push(update("sync", 0, { state: { step: 0, view: "other", legal_moves: [] } }));
  expect([pacer.frame.serial, pacer.frame.states[0].view]).toEqual([serial + 1, "other"]);
});

test("news of the table does not keep a player from moving", () => {
  pacer.push(update("move", 1));
  pacer.push(update("table", 1));
  expect(pacer.isBehind).toBe(false);
});
