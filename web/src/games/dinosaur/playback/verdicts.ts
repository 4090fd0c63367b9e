/** What to show and play when something decides a turn. */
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
  bone: verdict(pictures.FOUND, "bone", "A bone!", "The boulder joins the pile."),
  "no bone": verdict(pictures.NO_BONE, "blank", "No bone", "It goes to the deposit."),
  landslide: verdict(pictures.LANDSLIDE, "landslide", "Landslide!", "All go to the deposit."),
  "tim hit": verdict(pictures.TIM_HIT, "ouch", "Tim is hit!", "What fell goes to the deposit."),
  toppled: verdict(pictures.TOPPLED, "roar", "The dinosaur falls!", "That ends the game."),
  nothing: verdict(pictures.NOTHING_FELL, "nothing", "Nothing fell", "That was the last strike."),
  miss: verdict(pictures.NOTHING_FELL, "nothing", "Missed", "That was the last strike."),
  renounce: verdict(HAND, "pass", "Turn renounced", "The rock is left alone."),
  stop: verdict(HAND, "pass", "Stopped", "The turn is over."),
  resign: verdict(HAND, "pass", "Resigned", "One explorer goes home."),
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
            detail: "Another try is left.",
          };
    case "explored":
      return VERDICTS[event.bone ? "bone" : "no bone"];
    case "declined":
      return VERDICTS[event.how];
    default:
      return null;
  }
}
