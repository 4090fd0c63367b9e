import { useRef, useState } from "preact/hooks";
import { messageOf, type Reason } from "../api/http";

export interface Action {
  /** Does the work, unless earlier work is still going on: a double tap counts once. */
  run(work: () => Promise<unknown>): Promise<void>;
  busy: boolean;
  /** Why the last work failed. */
  error?: Reason;
}

/** The state of what a button asks of the server. */
export function useAction(): Action {
  const [state, setState] = useState<{ busy: boolean; error?: Reason }>({ busy: false });
  const running = useRef(false);
  async function run(work: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: messageOf(error) });
    }
    running.current = false;
  }
  return { ...state, run };
}
