import { useEffect, useState } from "preact/hooks";
import { ApiError, messageOf, type Reason } from "../api/http";

const RETRY_AFTER = 4000;

export interface Loaded<T> {
  /** The latest answer. It stays while the next one is on its way, or has failed. */
  value?: T;
  error?: Reason;
  reload(): void;
}

/** Fetches something whenever `inputs` change, and keeps trying while the server is away. */
export function useLoad<T>(load: () => Promise<T>, inputs: readonly unknown[]): Loaded<T> {
  const [result, setResult] = useState<{ value?: T; error?: Reason }>({});
  const [attempt, setAttempt] = useState(0);
  const reload = () => setAttempt((count) => count + 1);
  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    load().then(
      (value) => wanted && setResult({ value }),
      (error) => {
        if (!wanted) return;
        setResult(({ value }) => ({ value, error: messageOf(error) }));
        if (error instanceof ApiError && error.isPassing) timer = setTimeout(reload, RETRY_AFTER);
      },
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [...inputs, attempt]);
  return { ...result, reload };
}

/** Loads again every so many milliseconds while the page is in sight, and when it gets the focus. */
export function useFresh({ reload }: Loaded<unknown>, every: number, evenHidden = false): void {
  useEffect(() => {
    const timer = setInterval(() => (evenHidden || !document.hidden) && reload(), every);
    addEventListener("focus", reload);
    return () => {
      clearInterval(timer);
      removeEventListener("focus", reload);
    };
  }, [every]);
}
