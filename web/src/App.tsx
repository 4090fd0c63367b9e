import type { ComponentType } from "preact";
import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { LocationProvider, lazy, Route, Router, useLocation } from "preact-iso";
import { Page } from "./frame/Page";
import { useAppearance } from "./frame/Settings";
import { Failure, Loading } from "./frame/states";
import { gameScreens } from "./games/registry";
import { afterWords, say } from "./language";
import { Lobby } from "./lobby/Lobby";
import { Setup } from "./lobby/Setup";
import { paths } from "./routes";

/** The server's own addresses, such as a record to download, are left to the browser. */
const OUR_LINKS = /^\/(?!api\/)/;

// A browser remembers that a module failed, so only loading the whole page again helps.
const broken = (title: string, message: string) => () => (
  <Page title="Cairn">
    <Failure title={title} message={message} retry={() => location.reload()} />
  </Page>
);
const NotLoaded = broken(
  say("That did not load"),
  say("The server is away, or Cairn has been updated since you opened it."),
);
const Stopped = broken(
  say("This screen has stopped working"),
  say("Your game is safe on the server. Load the page again to go on."),
);

const Nowhere = () => (
  <Page title={say("Off the trail")}>
    <Failure title={say("There is no such page")} message={say("The link may be incomplete.")} />
  </Page>
);

/** A screen whose code is fetched when it is first shown. */
function fetched(path: string, load: () => Promise<{ default: ComponentType<{ id: string }> }>) {
  const screen = lazy<ComponentType<{ id: string }>>(() => afterWords(load).catch(() => NotLoaded));
  return <Route path={path} component={screen} />;
}

const ROUTES = [
  <Route path={paths.lobby} component={Lobby} />,
  <Route path={paths.setup(":game")} component={Setup} />,
  fetched(paths.history, () => import("./player/History")),
  fetched(paths.players, () => import("./player/Players")),
  fetched(paths.signIn(), () => import("./player/SignIn")),
  fetched(paths.daily, () => import("./boards/Daily")),
  fetched(paths.club, () => import("./club/Club")),
  fetched(paths.evening(":id"), () => import("./club/Evening")),
  fetched(paths.league(":id"), () => import("./club/League")),
  fetched(paths.table(":id"), () => import("./table/TableScreen")),
  fetched(paths.challenge(":id"), () => import("./boards/Challenge")),
  fetched(paths.challengeAt(":id"), () => import("./boards/Challenge")),
  fetched(paths.replay(":id"), () => import("./study/Replay")),
  fetched(paths.review(":id"), () => import("./study/review/Review")),
  ...gameScreens.map(({ game, slug, load }) => fetched(paths.screen(game, slug), load)),
  <Route default component={Nowhere} />,
];

function Screen() {
  const [error] = useErrorBoundary((fault) => console.error(fault));
  const [isLoading, setLoading] = useState(false);
  useLayoutEffect(() => void scrollTo(0, 0), []);
  if (error) return <Stopped />;
  return (
    <>
      <Router onLoadStart={() => setLoading(true)} onLoadEnd={() => setLoading(false)}>
        {ROUTES}
      </Router>
      {isLoading && <Loading />}
    </>
  );
}

/** Each address starts afresh: a rematch keeps nothing of the last table, and a fault is over. */
const CurrentScreen = () => <Screen key={useLocation().path} />;

export function App() {
  useAppearance();
  return (
    <LocationProvider scope={OUR_LINKS}>
      <CurrentScreen />
    </LocationProvider>
  );
}
