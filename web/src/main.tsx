import { render } from "preact";
import { App } from "./App";
import { language } from "./language";
import { ignoreDoubleTaps } from "./ui/doubleTaps";

document.documentElement.lang = language;
ignoreDoubleTaps();
render(<App />, document.getElementById("app") as HTMLElement);
