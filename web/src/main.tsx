import { render } from "preact";
import { App } from "./App";
import { ignoreDoubleTaps } from "./ui/doubleTaps";

ignoreDoubleTaps();
render(<App />, document.getElementById("app") as HTMLElement);
