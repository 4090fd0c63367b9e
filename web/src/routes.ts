/** The page's addresses. People keep and send them, so they must go on working. */
import { useLayoutEffect, useReducer } from "preact/hooks";

export const paths = {
  lobby: "/",
  history: "/history",
  setup: (game: string) => `/games/${game}`,
  screen: (game: string, slug: string) => `/games/${game}/${slug}`,
  table: (id: string) => `/tables/${id}`,
  replay: (id: string) => `/tables/${id}/replay`,
  review: (id: string) => `/tables/${id}/review`,
  challenge: (code: string) => `/challenges/${code}`,
  challengeAt: (id: string) => `/tables/${id}/challenge`,
  daily: "/daily",
  players: "/players",
  club: "/club",
  evening: (league: string) => `/club/${league}`,
  league: (id: string) => `/leagues/${id}`,
  // Secrets travel in the fragment, which browsers never send.
  invite: (id: string, invite: string) => `/tables/${id}#invite=${invite}`,
  signIn: (key?: string) => `/sign-in${key ? `#key=${key}` : ""}`,
};

/** Shows another screen without loading the page again. A plain `<a href>` does the same. */
export function navigate(path: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** What follows the address's "#". The router leaves it out. */
export function useFragment(): string {
  const [, redraw] = useReducer<number, unknown>((count) => count + 1, 0);
  useLayoutEffect(() => {
    addEventListener("popstate", redraw);
    return () => removeEventListener("popstate", redraw);
  }, []);
  return location.hash.slice(1);
}
