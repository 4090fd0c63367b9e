import type { LogLine, TableState, Update } from "../../api/types.gen";

const NO_EVENTS: readonly unknown[] = [];

/** The table as the player sees it, which may be some moves behind the server. */
export interface Frame {
  /** One for each seat of this device, or a spectator's. */
  states: readonly [TableState, ...TableState[]];
  events: readonly unknown[];
  /** Rises whenever the board has something new to draw. */
  serial: number;
  log: readonly LogLine[];
  /** When its update arrived, by `Date.now`: the timers count from then. */
  arrived: number;
}

type Arrival = Update & { arrived: number };

/** Shows updates one at a time, each for as long as the board needs. */
export class Pacer {
  frame: Frame | null = null;
  /** How long the board was given for the frame in sight; 0 once that is over. */
  holding = 0;
  private queue: Arrival[] = [];
  private timer?: number;

  constructor(
    private readonly duration: (update: Update) => number,
    private readonly onChange: () => void,
  ) {}

  /** Whether moves are waiting to be shown. */
  get isBehind(): boolean {
    return this.queue.some(({ cause }) => cause !== "table");
  }

  push(update: Update): void {
    this.queue.push({ ...update, arrived: Date.now() });
    if (update.cause === "sync") this.skip();
    else if (this.holding) this.onChange();
    else this.advance();
  }

  /** Jumps to the latest position, without events. */
  skip(): void {
    const wasHolding = this.holding > 0;
    this.stop();
    for (const update of this.queue.splice(0)) this.show(update);
    if (this.frame && (wasHolding || this.frame.events.length > 0)) {
      const serial = this.frame.serial + Number(wasHolding);
      this.frame = { ...this.frame, events: NO_EVENTS, serial };
    }
    this.onChange();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.holding = 0;
  }

  private advance(): void {
    this.holding = 0;
    while (!this.holding && this.queue.length > 0) {
      const update = this.queue.shift() as Arrival;
      this.show(update);
      if (update.cause === "move") this.holding = this.duration(update);
    }
    if (this.holding) this.timer = setTimeout(() => this.advance(), this.holding);
    this.onChange();
  }

  private show({ cause, state, other_states, events, log, arrived }: Arrival): void {
    const before = this.frame;
    const states: Frame["states"] = [state, ...other_states];
    const lines = cause === "sync" ? log : [...(before?.log ?? []), ...log];
    if (before && cause !== "move" && cause !== "undo" && samePosition(before.states, states)) {
      // The board keeps the very objects it has, and with them a move that is being prepared.
      states.forEach((fresh, index) => {
        const { view, legal_moves } = before.states[index] as TableState;
        Object.assign(fresh, { view, legal_moves });
      });
      this.frame = { ...before, states, log: lines, arrived };
    } else {
      this.frame = { states, events, serial: (before?.serial ?? 0) + 1, log: lines, arrived };
    }
  }
}

function samePosition(one: readonly TableState[], other: readonly TableState[]): boolean {
  const position = (states: readonly TableState[]) =>
    JSON.stringify(states.map(({ step, view, legal_moves }) => [step, view, legal_moves]));
  return position(one) === position(other);
}
