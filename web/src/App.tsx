import type { ComponentChildren } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { Lazy } from "./frame/Lazy";
import { Page } from "./frame/Page";
import { useAppearance } from "./frame/Settings";
import { Failure } from "./frame/states";
import { screensOf } from "./games/registry";
import { Lobby } from "./lobby/Lobby";
import { Setup } from "./lobby/Setup";
import { useAddress } from "./routes";

const LAZY = {
  table: () => import("./table/TableScreen"),
  challenge: () => import("./lobby/Challenge"),
  replay: () => import("./study/Replay"),
  review: () => import("./study/Review"),
  history: () => import("./study/History"),
};

function screenAt({ pathname, hash }: URL): ComponentChildren {
  const [section, name, part, ...rest] = pathname.split("/").filter(Boolean);
  if (!section) return <Lobby />;
  if (section === "history" && !name) return <Lazy load={LAZY.history} props={{}} />;
  if (section === "games" && name && rest.length === 0) {
    if (!part) return <Setup game={name} />;
    const screen = screensOf(name).find(({ slug }) => slug === part);
    if (screen) {
      return (
        <Page title={screen.title} fills>
          <Lazy load={screen.load} props={{}} framed />
        </Page>
      );
    }
  }
  if (section === "tables" && name && rest.length === 0) {
    if (!part) return <Lazy load={LAZY.table} props={{ id: name, fragment: hash.slice(1) }} />;
    if (part === "replay" || part === "review" || part === "challenge") {
      return <Lazy load={LAZY[part]} props={{ id: name }} />;
    }
  }
  return (
    <Page title="Off the trail">
      <Failure title="There is no such page" message="The link may be incomplete." />
    </Page>
  );
}

/** Keeps a fault in one screen from blanking the page. */
function Guarded({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary((fault) => console.error(fault));
  if (!error) return children;
  return (
    <Page title="Cairn">
      <Failure
        title="This screen has stopped working"
        message="Your game is safe on the server. Load the page again to go on."
        retry={() => location.reload()}
      />
    </Page>
  );
}

export function App() {
  const address = useAddress();
  useAppearance();
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [address.pathname]);
  return <Guarded key={address.pathname}>{screenAt(address)}</Guarded>;
}
