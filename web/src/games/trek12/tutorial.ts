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
      title: "Two dice, five ways",
      text: "Everybody uses the same roll. Pick the operation whose number you like, tap any circle on the mountain, and confirm. The sum, 7, is a good start.",
      when: (view) => view.round === 1,
      points: ".trek-controls",
    },
    {
      title: "Tie a rope",
      text: "From now on you write beside a filled circle. A number one higher or lower than its neighbour is roped to it. A rope scores its highest number, and 1 for each other circle.",
      when: (view) => view.round >= 2,
      points: ".trek-mountain",
    },
    {
      title: "Or spread a zone",
      text: "Equal numbers that touch make a zone, which scores that number, and 1 for each other circle. A circle can be in a rope and a zone at once. Pick an operation to see what each lit circle would add.",
      when: (view) => view.round >= 3 && offers(view, ({ zone }) => zone.length > 0),
      points: ".trek-mountain",
    },
    {
      title: "Leave nobody alone",
      text: "The score keeps itself. A number in no rope and no zone has a dotted ring, and costs 3 points unless you join it to something later.",
      when: (view) => view.round >= 4,
      points: ".trek-score",
    },
    {
      title: "Too high",
      text: "No circle takes more than 12. A higher result becomes a frown, which costs 3 and joins nothing. Spend your products on small rolls, while you can.",
      when: (view) => view.round >= 5 && offers(view, ({ frown }) => frown),
      points: "[data-operation=product]",
    },
    {
      title: "Boxes run out",
      text: "Each use of an operation ticks one of its boxes. When they are all ticked, it is gone for the rest of the climb.",
      when: (view, seat) => view.climbers[seat]?.pad.ticks.some((ticks) => ticks >= 3) ?? false,
      points: ".trek-operations",
    },
    {
      title: "Length pays",
      text: "Your longest rope and your largest zone each earn a bonus that grows fast: 1 for three circles, 6 for five, 15 for seven. Keep an empty circle beside the ends of your best rope.",
      when: (view) => view.round >= 8,
      points: ".trek-score",
    },
    {
      title: "Choose your knot",
      text: "With this roll, a number could be roped to more than one neighbour. When you preview such a move, tap the dashed circle to tie it there instead.",
      when: (view) =>
        new Set(view.choices.map(({ operation, cell }) => operation + cell)).size <
        view.choices.length,
      points: ".trek-mountain",
    },
    {
      title: "The last stretch",
      text: "When every circle is filled, the highest total wins. Tap your rival to see their sheet, or ask for a hint if you are stuck.",
      when: (view) => view.round >= 15,
      points: ".trek-players",
    },
  ],
};
