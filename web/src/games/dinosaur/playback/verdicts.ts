/** What to show and play when something decides a turn. */
import { say, sayIn } from "../../../language";
import type { Drawing } from "../art/drawing";
import * as pictures from "../art/outcomes";
import { HAND } from "../art/pieces";
import type { Event } from "../types.gen";
import type { Sound } from "./sound";

export interface Verdict {
  picture: Drawing;
  sound: Sound;
  title: string;
  detail: string;
}

const verdict = (picture: Drawing, sound: Sound, title: string, detail: string): Verdict => ({
  picture,
  sound,
  title,
  detail,
});

export const VERDICTS = {
  bone: verdict(pictures.FOUND, "bone", say("A bone!"), say("The boulder joins the pile.")),
  "no bone": verdict(pictures.NO_BONE, "blank", say("No bone"), say("It goes to the deposit.")),
  landslide: verdict(
    pictures.LANDSLIDE,
    "landslide",
    say("Landslide!"),
    say("All go to the deposit."),
  ),
  "tim hit": verdict(
    pictures.TIM_HIT,
    "ouch",
    say("Tim is hit!"),
    say("What fell goes to the deposit."),
  ),
  toppled: verdict(
    pictures.TOPPLED,
    "roar",
    say("The dinosaur falls!"),
    say("That ends the game."),
  ),
  nothing: verdict(
    pictures.NOTHING_FELL,
    "nothing",
    say("Nothing fell"),
    say("That was the last strike."),
  ),
  miss: verdict(pictures.NOTHING_FELL, "nothing", say("Missed"), say("That was the last strike.")),
  renounce: verdict(HAND, "pass", say("Turn renounced"), say("The rock is left alone.")),
  stop: verdict(HAND, "pass", say("Stopped"), say("The turn is over.")),
  resign: verdict(HAND, "pass", sayIn("digger", "Resigned"), say("One explorer goes home.")),
};

export function verdictOn(event: Event): Verdict | null {
  switch (event.kind) {
    case "struck":
      return event.turn_over
        ? VERDICTS[event.result]
        : {
            ...VERDICTS[event.result],
            picture: pictures.ONCE_MORE,
            sound: "again",
            detail: say("Another try is left."),
          };
    case "explored":
      return VERDICTS[event.bone ? "bone" : "no bone"];
    case "declined":
      return VERDICTS[event.how];
    default:
      return null;
  }
}
