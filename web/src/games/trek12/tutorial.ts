import { say } from "../../language";
import type { Tutorial } from "../contract";
import type { Choice, View } from "./types.gen";

const offers = (view: View, test: (choice: Choice) => boolean) => view.choices.some(test);

export const tutorial: Tutorial<View> = {
  // After an opening 7, these offer a rope, a zone and a frown in turn.
  options: {
    sheet: "dunai",
    dice: [
      [3, 4],
      [2, 6],
      [3, 4],
      [4, 5],
      [5, 5],
    ],
  },
  seats: ["human", "novice"],
  seed: 12,
  lessons: [
    {
      title: say("Two dice, five ways"),
      text: say(
        "Everybody uses the same roll, and makes one number of it. Tap an operation, then a lit circle, then Confirm. Sum is a good start.",
      ),
      when: (view) => view.round === 1,
      points: [".trek-controls", ".trek-mountain"],
    },
    {
      title: say("Tie a rope"),
      text: say(
        "Write beside a filled circle. A number one higher or lower than its neighbour ties a rope: it scores its highest, plus 1 for each other circle.",
      ),
      when: (view) => view.round >= 2 && offers(view, ({ links }) => links.length > 0),
      points: [".trek-mountain"],
    },
    {
      title: say("Or spread a zone"),
      text: say(
        "Equal numbers that touch make a zone: it scores that number, plus 1 for each other circle. A circle can be in a rope and a zone at once.",
      ),
      when: (view) => view.round >= 3 && offers(view, ({ zone }) => zone.length > 0),
      points: [".trek-mountain"],
    },
    {
      title: say("Leave nobody alone"),
      text: say(
        "A number in no rope and no zone has a dotted ring. It costs 3 points, unless you join it to something later.",
      ),
      when: (view) => view.round >= 4,
      points: [".trek-mountain .trek-lone"],
    },
    {
      title: say("The score"),
      text: say(
        "It keeps itself: your ropes and zones, less 3 for each lone number. Once you pick an operation, lit circles show what they would add.",
      ),
      when: (view) => view.round >= 4,
      points: [".trek-score"],
    },
    {
      title: say("Too high"),
      text: say(
        "No circle takes more than 12. A higher result becomes a frown, which costs 3 and joins nothing. Spend your products on small rolls, while you can.",
      ),
      when: (view) =>
        view.round >= 5 && offers(view, ({ frown, operation }) => frown && operation === "product"),
      points: ["[data-operation=product]"],
    },
    {
      title: say("Boxes run out"),
      text: say(
        "Each use of an operation ticks one of its boxes. When they are all ticked, it is gone for the rest of the climb.",
      ),
      when: (view, seat) => view.climbers[seat]?.pad.ticks.some((ticks) => ticks >= 3) ?? false,
      points: [".trek-operations"],
    },
    {
      title: say("Length pays"),
      text: say(
        "Your longest rope and largest zone each earn a bonus: 1 for three circles, 6 for five, 15 for seven. So leave room at the ends of your best rope.",
      ),
      when: (view) => view.round >= 8,
      points: [".trek-score"],
    },
    {
      title: say("Choose your knot"),
      text: say(
        "With this roll, a number could be roped to more than one neighbour. Such a move shows a dashed circle, which takes the rope if you tap it.",
      ),
      when: (view) =>
        new Set(view.choices.map(({ operation, cell }) => operation + cell)).size <
        view.choices.length,
      points: [".trek-mountain"],
    },
    {
      title: say("The last stretch"),
      text: say(
        "When every circle is filled, the highest total wins. Your rival’s name opens their sheet.",
      ),
      when: (view) => view.round >= 15,
      points: [".trek-players"],
    },
  ],
};
