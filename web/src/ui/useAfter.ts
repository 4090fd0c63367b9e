import { useEffect, useState } from "preact/hooks";

/** Whether a condition has held for a while, so that a short wait shows no message. */
export function useAfter(milliseconds: number, condition = true): boolean {
  const [passed, setPassed] = useState(false);
  useEffect(() => {
    setPassed(false);
    if (!condition) return;
    const timer = setTimeout(() => setPassed(true), milliseconds);
    return () => clearTimeout(timer);
  }, [milliseconds, condition]);
  return condition && passed;
}
