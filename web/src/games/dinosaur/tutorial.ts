import { say } from "../../language";
import type { Tutorial } from "../contract";
import type { View } from "./types.gen";

const during = (phase: View["phase"]) => (view: View, seat: number) =>
  view.turn === seat && view.phase === phase;

export const tutorial: Tutorial<View> = {
  options: { mode: "basic", assist: [2, 0] },
  seats: ["human", "novice"],
  // Tim is in sight, reaches a hammer, and the top layer tends to land bone up.
  seed: 61,
  lessons: [
    {
      title: say("A hidden dinosaur"),
      text: say(
        "Dig out more of its bones than your rival before it falls. Tap the green die: Tim’s square says what to do.",
      ),
      when: during("roll"),
      points: [".dino-roll"],
    },
    {
      title: say("Knock out one boulder"),
      text: say(
        "Tap the boulder under the finger, then Strike: it is aimed for you. If it falls alone and lands bone up, it is yours.",
      ),
      when: during("excavate"),
      points: [".dino-stage"],
    },
    {
      title: say("Strike again"),
      text: say(
        "Nothing fell, but you have three strikes a turn. The small tools count those that are left.",
      ),
      when: (view, seat) => during("excavate")(view, seat) && view.strikes_made > 0,
      points: [".dino-strikes"],
    },
    {
      title: say("Your first bone"),
      text: say(
        "Each boulder in your pile counts one. Those with many bones on them land bone up more often.",
      ),
      when: (view, seat) => Boolean(view.seats[seat]?.pile.length),
      points: [".dino-players"],
    },
    {
      title: say("The deposit"),
      text: say(
        "A boulder comes here if it shows no bone, falls with others, or hits Tim. It can still be won later.",
      ),
      when: (view) => view.deposit.length > 0,
      points: [".dino-deposit"],
    },
    {
      title: say("Aim for yourself"),
      text: say(
        "If you like, press on a boulder, pull back and let go, to send it away from Tim. Dragging the valley walks you round the rock.",
      ),
      when: (view, seat) =>
        during("excavate")(view, seat) && view.round > 1 && view.strikes_made === 0,
      // The flat rock has no canvas and cannot be pulled, so there this is never said.
      points: [".dino-canvas"],
    },
    {
      title: say("Explore"),
      text: say(
        "On a magnifying glass you roll a boulder from the deposit like a die. Tap the one with the most bones.",
      ),
      when: during("explore"),
      points: [".dino-deposit"],
    },
    {
      title: say("Nothing to explore yet"),
      text: say(
        "The magnifying glass needs a boulder in the deposit. There is none, so you roll again. Tap the green die.",
      ),
      when: during("reroll"),
      points: [".dino-roll"],
    },
    {
      title: say("The dinosaur leans"),
      text: say(
        "When it falls the game ends, and the biggest pile wins. If you are behind, you need it to stand a while longer.",
      ),
      when: (view) => view.dinosaur.leaning && !view.ending,
      points: [".dino-leaning"],
    },
  ],
};
