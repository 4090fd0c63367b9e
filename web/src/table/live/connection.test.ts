import { afterEach, beforeEach, expect, type Mock, test, vi } from "vitest";
import { backOff, Connection } from "./connection";

let sockets: FakeSocket[];

class FakeSocket {
  static OPEN = 1;
  readyState = 0;
  sent = [];
  constructor() {
    sockets.push(this);
  }
  send(text) {
    this.sent.push(JSON.parse(text));
  }
  close() {
    this.readyState = 3;
  }
  accept() {
    this.readyState = FakeSocket.OPEN;
    this.onopen();
  }
  say(message) {
    this.onmessage({ data: JSON.stringify(message) });
  }
}

let lost: () => void;
let message: Mock;
const wakePhone = () => document.dispatchEvent(new Event("visibilitychange"));

beforeEach(() => {
  vi.useFakeTimers();
  sockets = [];
  lost = vi.fn();
  message = vi.fn();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("addEventListener", vi.fn());
  vi.stubGlobal("location", { origin: "http://cairn.test" });
  new Connection("table", { token: "secret" }, { message, lost });
  sockets[0].accept();
});
afterEach(() => vi.useRealTimers());

test("a phone that wakes with a dead socket notices, and asks for its seat again", () => {
  wakePhone();
  expect(sockets[0].sent.at(-1)).toEqual({ type: "ping" });
  vi.advanceTimersByTime(9000);
  expect(lost).toHaveBeenCalledOnce();
  sockets[1].accept();
  expect(sockets[1].sent).toEqual([{ token: "secret", changes_only: true }]);
});

test("each seat's view keeps the fields that an update leaves out, until the next sync", () => {
  const views = (cause, own, other) => {
    sockets[0].say({
      type: "update",
      cause,
      state: { view: own },
      other_states: [{ view: other }],
    });
    const [{ state, other_states }] = message.mock.lastCall;
    return [state.view, other_states[0].view];
  };
  expect(views("sync", null, null)).toEqual([null, null]);
  views("table", { hand: 1, round: 1 }, { hand: 2, round: 1 });
  expect(views("move", { round: 2 }, {})).toEqual([
    { hand: 1, round: 2 },
    { hand: 2, round: 1 },
  ]);
  expect(views("sync", { round: 3 }, { round: 3 })).toEqual([{ round: 3 }, { round: 3 }]);
});

test("a socket that answers is kept", () => {
  wakePhone();
  sockets[0].say({ type: "pong" });
  vi.advanceTimersByTime(15_000);
  expect(sockets).toHaveLength(1);
});

test("waking cuts the wait for the next try short", () => {
  sockets[0].onclose();
  wakePhone();
  expect(sockets).toHaveLength(2);
  vi.advanceTimersByTime(1000);
  expect(sockets).toHaveLength(2);
});

test("a final refusal ends the tries", () => {
  sockets[0].say({ type: "error", retry: false });
  wakePhone();
  vi.advanceTimersByTime(60_000);
  expect(sockets).toHaveLength(1);
});

test("the wait grows with the failures, up to ten seconds", () => {
  expect(backOff(0)).toBeLessThan(backOff(3));
  expect(backOff(5000)).toBeLessThanOrEqual(10_000);
});
