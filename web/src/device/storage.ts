/** What this browser remembers. Where storage is blocked or full, it lasts until the page closes. */
const PREFIX = "cairn.";

const unsaved = new Map<string, string>();
const listeners = new Set<() => void>();

function textOf(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

const kindOf = (value: unknown) => (Array.isArray(value) ? "array" : typeof value);

/** The stored value, or `fallback` if there is none, or it is damaged or of another kind. */
export function recall<T>(key: string, fallback: T): T {
  try {
    const value = JSON.parse(textOf(key) ?? "null");
    const fits = fallback === null || kindOf(value) === kindOf(fallback);
    return value !== null && fits ? value : fallback;
  } catch {
    return fallback;
  }
}

export function remember(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  if (text === textOf(key)) return;
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  for (const listener of listeners) listener();
}

export function forget(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Where storage is blocked, it holds nothing.
  }
}

/** Calls `listener` whenever the key changes, in this tab or another. Returns how to stop. */
export function watch(key: string, listener: () => void): () => void {
  let seen = textOf(key);
  const check = () => {
    if (seen === textOf(key)) return;
    seen = textOf(key);
    listener();
  };
  listeners.add(check);
  addEventListener("storage", check);
  return () => {
    listeners.delete(check);
    removeEventListener("storage", check);
  };
}
