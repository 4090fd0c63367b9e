/** The page's addresses. People keep and send them, so they must go on working. */
import { useLayoutEffect, useState } from "preact/hooks";

export const paths = {
  lobby: "/",
  history: "/history",
  setup: (game: string) => `/games/${game}`,
  screen: (game: string, slug: string) => `/games/${game}/${slug}`,
  table: (id: string) => `/tables/${id}`,
  replay: (id: string) => `/tables/${id}/replay`,
  review: (id: string) => `/tables/${id}/review`,
  challenge: (id: string) => `/tables/${id}/challenge`,
  // Secrets travel in the fragment, which browsers never send.
  invite: (id: string, invite: string) => `/tables/${id}#invite=${invite}`,
  seat: (id: string, token: string) => `/tables/${id}#token=${token}`,
};

/** Shows another screen without loading the page again. A plain `<a href>` does the same. */
export function navigate(path: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}

function followLink(event: MouseEvent): void {
  const link = (event.target as Element).closest("a[href^='/']:not([download], [target])");
  if (!link || event.button || event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  navigate(link.getAttribute("href") as string);
}

/** The current address. Only the root of the page calls this. */
export function useAddress(): URL {
  const [address, setAddress] = useState(location.href);
  useLayoutEffect(() => {
    const update = () => setAddress(location.href);
    addEventListener("popstate", update);
    addEventListener("click", followLink);
    return () => {
      removeEventListener("popstate", update);
      removeEventListener("click", followLink);
    };
  }, []);
  return new URL(address);
}
