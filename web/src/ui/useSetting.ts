import { useLayoutEffect, useReducer } from "preact/hooks";
import { recall, remember, watch } from "../device/storage";

/** Like `useState`, but kept on this device and shared by all who use the key ("trek12.points"). */
export function useSetting<T>(key: string, fallback: T): [T, (value: T) => void] {
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => watch(key, refresh), [key]);
  return [recall(key, fallback), (value) => remember(key, value)];
}
