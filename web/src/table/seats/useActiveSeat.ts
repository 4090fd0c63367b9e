import { useLayoutEffect, useReducer, useRef } from "preact/hooks";
import type { TableState } from "../../api/types.gen";
import type { Frame } from "../live/pacing";

interface Turn {
  seat: number | null;
  /** Who had the device before, if it has been handed on. */
  previous: number | null;
  /** Whether the screen waits for this seat's person to take the device. */
  isCovered: boolean;
  /** The frame at which the device changed hands. Its events were the previous seat's to see. */
  since: number;
  /** How often it has changed hands. */
  changes: number;
}

/** The next seat of this device that may move, going round from `seat`. */
function nextToMove(states: readonly TableState[], seat: number | null): number | undefined {
  const due = states.flatMap((state) =>
    state.seat !== null && state.to_move.includes(state.seat) ? [state.seat] : [],
  );
  return due.find((other) => other >= (seat ?? 0)) ?? due[0];
}

/** Which of a shared device's seats is in sight. It follows the turn once the board is at rest. */
export function useActiveSeat(frame: Frame, isAtRest: boolean, hidesHands: boolean) {
  const { states, serial } = frame;
  const needsCover = hidesHands && states.length > 1 && !states[0].is_over;
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const followed = useRef(serial);
  const turn = useRef<Turn>({
    seat: nextToMove(states, null) ?? states[0].seat,
    previous: null,
    isCovered: needsCover,
    since: 0,
    changes: 0,
  });

  function handTo(seat: number) {
    const { seat: previous, changes } = turn.current;
    if (seat === previous) return;
    turn.current = { seat, previous, isCovered: needsCover, since: serial, changes: changes + 1 };
  }

  useLayoutEffect(() => {
    // The browser keeps a page that is left just as it is, and anybody may press Back.
    const cover = () => {
      turn.current = { ...turn.current, previous: null, isCovered: true };
      redraw();
    };
    addEventListener("pagehide", cover);
    return () => removeEventListener("pagehide", cover);
  }, []);

  // Once for each frame, so that a seat chosen by hand stays in sight until something happens.
  if (isAtRest && followed.current !== serial) {
    followed.current = serial;
    const next = nextToMove(states, turn.current.seat);
    if (next !== undefined) handTo(next);
  }

  return {
    ...turn.current,
    isCovered: turn.current.isCovered && needsCover,
    state: states.find(({ seat }) => seat === turn.current.seat) ?? states[0],
    choose(seat: number) {
      handTo(seat);
      redraw();
    },
    uncover() {
      turn.current = { ...turn.current, isCovered: false };
      redraw();
    },
  };
}

export type ActiveSeat = ReturnType<typeof useActiveSeat>;
