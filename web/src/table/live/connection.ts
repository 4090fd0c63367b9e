import { tableUrl } from "../../api/client";
import type { Hello, ServerMessage, TableState, Update } from "../../api/types.gen";
import { language } from "../../language";

const FIRST_WAIT = 400;
const LONGEST_WAIT = 10_000;
const PING_EVERY = 20_000;
/** How long a ping, or a new socket, may go unanswered before the connection counts as lost. */
const SILENCE = 8000;

/** The pause after so many failures in a row. The jitter keeps a crowd from returning at once. */
export const backOff = (failures: number) =>
  Math.min(FIRST_WAIT * 2 ** failures, LONGEST_WAIT) * (0.5 + Math.random() / 2);

interface Listener {
  message(message: ServerMessage): void;
  lost(): void;
}

/** A table's socket. It comes back by itself, and notices when it has died in silence. */
export class Connection {
  private socket: WebSocket | null = null;
  private failures = 0;
  private states: readonly TableState[] = [];
  private nextTry?: number;
  private deadline?: number;
  private readonly pings = setInterval(() => this.probe(), PING_EVERY);
  private readonly listening = new AbortController();

  constructor(
    private readonly id: string,
    private readonly hello: Hello,
    private readonly listener: Listener,
  ) {
    const { signal } = this.listening;
    const wake = () => document.hidden || this.wake();
    addEventListener("online", wake, { signal });
    // A page that the browser keeps for its Back button must not count as present.
    addEventListener("pagehide", () => this.drop(), { signal });
    addEventListener("pageshow", wake, { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("offline", () => this.probe(), { signal });
    this.open();
  }

  /** Checks the connection now, or tries for a new one without waiting any longer. */
  wake(): void {
    if (this.listening.signal.aborted) return;
    if (this.socket) this.probe();
    else this.open();
  }

  close(): void {
    this.listening.abort();
    clearInterval(this.pings);
    this.drop();
  }

  private open(): void {
    clearTimeout(this.nextTry);
    const path = tableUrl(this.id, `/events?language=${language}`);
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    this.socket = socket;
    this.expectAnswer();
    socket.onopen = () => {
      socket.send(JSON.stringify({ ...this.hello, changes_only: true }));
      // The sync may wait for a compile, so an open socket is answer enough.
      this.answered();
    };
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = () => this.lose();
  }

  private receive(message: ServerMessage): void {
    this.answered();
    if (message.type === "update") this.failures = 0;
    if (message.type === "error" && !message.retry) this.close();
    this.listener.message(message.type === "update" ? this.completed(message) : message);
  }

  /** With the fields of each view that the server has left out, as they have not changed. */
  private completed(update: Update): Update {
    const earlier = update.cause === "sync" ? [] : this.states;
    const whole = (state: TableState, place: number): TableState => ({
      ...state,
      view: state.view && Object.assign({}, earlier[place]?.view, state.view),
    });
    const state = whole(update.state, 0);
    const other_states = update.other_states.map((other, index) => whole(other, index + 1));
    this.states = [state, ...other_states];
    return { ...update, state, other_states };
  }

  private probe(): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify({ type: "ping" }));
    this.expectAnswer();
  }

  private expectAnswer(): void {
    this.deadline ??= setTimeout(() => this.lose(), SILENCE);
  }

  private answered(): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
  }

  private lose(): void {
    this.drop();
    this.nextTry = setTimeout(() => this.open(), backOff(this.failures++));
    this.listener.lost();
  }

  private drop(): void {
    clearTimeout(this.nextTry);
    this.answered();
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }
}
