import { useLayoutEffect, useMemo, useReducer } from "preact/hooks";
import { api } from "../../api/client";
import { ApiError, messageOf, type Reason } from "../../api/http";
import type {
  Chat,
  HeldSeat,
  Presence,
  Refusal,
  ServerMessage,
  TableState,
} from "../../api/types.gen";
import { forgetUnsent, keepUnsent, type UnsentMove, unsentAt } from "../../device/unsent";
import type { AnyGamePage } from "../../games/registry";
import { say } from "../../language";
import { backOff, Connection } from "./connection";
import { Pacer } from "./pacing";

/** `crypto.randomUUID` is missing over plain HTTP. */
const newMoveId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** One device's part in a table: what the server says, and the moves on their way to it. */
export class LiveTable {
  readonly pacer: Pacer;
  /** The newest state, which the board may not have reached. */
  latest: TableState | null = null;
  presence: Presence = { seats: [], spectators: 0 };
  chat: Omit<Chat, "type"> = { lines: [], total: 0 };
  isLost = false;
  /** Whether this device is giving a seat up by itself. */
  isLeaving = false;
  /** What the server is getting ready, if anything. */
  preparing: string | null = null;
  /** Why the server closed the connection. */
  refusal: Refusal | null = null;
  /** Why the last move was refused. */
  complaint: Reason | null = null;
  /** Why the move on its way has not got through yet. */
  delay: Reason | null = null;

  private connection: Connection | null = null;
  /** The decisions whose answers are on their way, so that a double tap counts once. */
  private readonly sending = new Set<string>();
  private waiters: (() => void)[] = [];

  constructor(
    readonly id: string,
    readonly seats: readonly HeldSeat[],
    page: AnyGamePage,
    private readonly onChange: () => void,
  ) {
    this.pacer = new Pacer(
      // Nobody watches a hidden tab, and its timers are slowed down.
      ({ events, actor }) => (document.hidden ? 0 : page.duration(events, this.holds(actor))),
      () => this.changed(),
    );
  }

  holds(seat: number | null): boolean {
    return this.seats.some((held) => held.seat === seat);
  }

  tokenOf(seat: number | null): string {
    return this.seats.find((held) => held.seat === seat)?.token ?? "";
  }

  open(): void {
    const [token, ...other_tokens] = this.seats.map((held) => held.token);
    this.connection = new Connection(
      this.id,
      { token, other_tokens },
      {
        message: (message) => this.receive(message),
        lost: () => this.update({ isLost: true }),
      },
    );
  }

  close(): void {
    this.connection?.close();
    this.connection = null;
    this.pacer.stop();
    this.wakeWaiters();
  }

  reconnect(): void {
    this.connection?.wake();
  }

  dismissComplaint(): void {
    this.update({ complaint: null });
  }

  /** Resolves to true once the move is on the board, and to false if it was refused. */
  play(seat: number | null, move: string, decision: number | null): Promise<boolean> {
    return this.deliver({ table: this.id, seat, request: { move, decision, id: newMoveId() } });
  }

  undo(seat: number | null, decision: number | null): Promise<boolean> {
    return this.send(`${seat} ${decision}`, () =>
      api.undo(this.id, this.tokenOf(seat), { decision }),
    );
  }

  private async deliver(unsent: UnsentMove): Promise<boolean> {
    const { seat, request } = unsent;
    const isAccepted = await this.send(`${seat} ${request.decision}`, () => {
      keepUnsent(unsent);
      return api.move(this.id, this.tokenOf(seat), request);
    });
    if (isAccepted || this.connection) forgetUnsent(unsent);
    return isAccepted;
  }

  /** Sends the moves that an earlier visit left behind, unless the game has moved on. */
  private resume(states: readonly TableState[]): void {
    for (const unsent of unsentAt(this.id)) {
      const state = states.find(({ seat }) => seat === unsent.seat);
      if (state && state.decision === unsent.request.decision) void this.deliver(unsent);
      else forgetUnsent(unsent);
    }
  }

  private async send(about: string, request: () => Promise<TableState>): Promise<boolean> {
    if (this.sending.has(about)) return false;
    this.sending.add(about);
    this.dismissComplaint();
    try {
      const { version } = await this.insist(request);
      if ((this.latest?.version ?? 0) < version) this.reconnect();
      while (this.connection && (this.pacer.frame?.states[0].version ?? 0) < version) {
        await this.nextChange();
      }
      return true;
    } catch (error) {
      const isLate = error instanceof ApiError && error.code === "stale_decision";
      this.update({
        complaint: isLate ? say("Too late: the game has moved on.") : messageOf(error),
      });
      return false;
    } finally {
      this.sending.delete(about);
    }
  }

  /** Sends the same request until it is answered. The server applies it once. */
  private async insist(request: () => Promise<TableState>): Promise<TableState> {
    try {
      for (let failures = 0; ; failures++) {
        try {
          return await request();
        } catch (error) {
          if (!(error instanceof ApiError && error.isPassing && this.connection)) throw error;
          this.update({
            delay: error.status ? messageOf(error) : say("The server cannot be reached."),
          });
          await this.pause(backOff(failures));
        }
      }
    } finally {
      this.update({ delay: null });
    }
  }

  /** Waits, but no longer than until a lost connection is back. */
  private async pause(milliseconds: number): Promise<void> {
    const wasLost = this.isLost;
    const over = new Promise<true>((resolve) => setTimeout(resolve, milliseconds, true));
    while (this.connection && (this.isLost || !wasLost)) {
      if (await Promise.race([over, this.nextChange()])) return;
    }
  }

  private receive(message: ServerMessage): void {
    switch (message.type) {
      case "update": {
        const { state } = message;
        const isFirst = this.latest === null;
        this.update({
          isLost: false,
          preparing: null,
          refusal: null,
          latest: state,
          presence: state.presence,
        });
        this.pacer.push(message);
        if (isFirst) this.resume(this.pacer.frame?.states ?? []);
        break;
      }
      case "presence":
        this.update({ presence: message });
        break;
      case "chat": {
        const isNext = message.total - message.lines.length === this.chat.total;
        const lines = [...(isNext ? this.chat.lines : []), ...message.lines];
        this.update({ chat: { lines, total: message.total } });
        break;
      }
      case "preparing":
        this.update({ preparing: message.message });
        break;
      case "error":
        this.update({ refusal: message });
        break;
    }
  }

  private update(changes: Partial<LiveTable>): void {
    Object.assign(this, changes);
    this.changed();
  }

  private changed(): void {
    this.onChange();
    this.wakeWaiters();
  }

  private nextChange(): Promise<void> {
    return new Promise((resolve) => this.waiters.push(resolve));
  }

  private wakeWaiters(): void {
    for (const wake of this.waiters.splice(0)) wake();
  }
}

/** Stays connected to a table, and draws again whenever it changes. */
export function useLiveTable(id: string, seats: readonly HeldSeat[], page: AnyGamePage): LiveTable {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const tokens = seats.map(({ token }) => token).join();
  const live = useMemo(() => new LiveTable(id, seats, page, redraw), [id, tokens, page]);
  useLayoutEffect(() => {
    live.open();
    return () => live.close();
  }, [live]);
  return live;
}
