import { useState } from "preact/hooks";
import { useAction } from "./useAction";

interface Paged<T> {
  items: T[];
  next: string | null;
}

/** The items of a list whose first page is at hand, and a way to more while there are any. */
export function usePages<T>(
  first: Paged<T> | undefined,
  load: (after: string) => Promise<Paged<T>>,
) {
  const [later, setLater] = useState<Paged<T>>();
  const { run, error } = useAction();
  const next = (later ?? first)?.next;
  async function fetchMore(after: string) {
    const page = await load(after);
    setLater({ items: [...(later?.items ?? []), ...page.items], next: page.next });
  }
  return {
    items: [...(first?.items ?? []), ...(later?.items ?? [])],
    more: next ? () => run(() => fetchMore(next)) : undefined,
    error,
  };
}
