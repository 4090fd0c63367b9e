import { say } from "../../language";
import type { Screen } from "../contract";

const screens: Screen[] = [
  {
    slug: "advisor",
    title: say("Paper advisor"),
    blurb: say("Playing the boxed game? Tap in the real dice for advice and the score."),
    load: () => import("./advisor/Advisor"),
  },
];

export default screens;
