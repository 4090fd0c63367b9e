import { render } from "preact";

render(<h1>Cairn</h1>, document.getElementById("app") as HTMLElement);
