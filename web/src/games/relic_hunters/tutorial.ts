import type { Lesson, Tutorial } from "../contract";
import type { View } from "./types.gen";

type Moment = (view: View, seat: number) => boolean;

const UNDERFOOT = '[data-underfoot="true"]';

const during =
  (phase: View["phase"], also: Moment = () => true): Moment =>
  (view, seat) =>
    view.mover === seat && view.phase === phase && also(view, seat);

const underfoot = (view: View, seat: number) =>
  view.spaces.find(({ id }) => id === view.players[seat]?.space);

const holds = (view: View, fits: (card: View["cards"][number]) => boolean) =>
  view.cards.some((card) => view.hand?.includes(card.id) && fits(card));

const lessons: Lesson<View>[] = [
  {
    title: "Two relics win",
    text: "They are buried along the island’s north shore. Your crew is too weak to get there yet, so start with short trips for coins, and hire better explorers.",
    when: during("act"),
    points: ".rh-relic-sign",
  },
  {
    title: "Play a card",
    text: "Each animal gives points for this turn: boots are Move, shovels are Dig. Tap a card with a boot.",
    when: during("act"),
    points: ".rh-hand > *",
  },
  {
    title: "Walk",
    text: "Lit tiles are within reach, and show the Move that the walk takes. Tap one. If its edge is white, the tap plays the cards for you.",
    when: during("act", (view) => view.pools.move > 0 && !!view.choices?.routes.length),
    points: ".rh-glows",
  },
  {
    title: "A chest",
    text: "Entering a tile flips it. A chest pays whoever gets there first, so new ground is worth the walk.",
    when: during("act", (view, seat) => underfoot(view, seat)?.back?.kind === "chest"),
    points: UNDERFOOT,
  },
  {
    title: "A dig site",
    text: "Pay the Dig at the top of its sign for the reward below: play shovel cards, then tap Dig. Anybody may dig it, once a turn.",
    when: during("act", (view, seat) => underfoot(view, seat)?.back?.kind === "dig"),
    points: UNDERFOOT,
  },
  {
    title: "Recruit",
    text: "The blue cards on this sign mean Recruit: you draw that many cards at once, and can play them this turn. Some explorers give it too.",
    when: during("act", (view, seat) => {
      const back = underfoot(view, seat)?.back;
      return back?.kind === "dig" && back.reward.recruit > 0;
    }),
    points: UNDERFOOT,
  },
  {
    title: "End your turn",
    text: "Points that you have not spent are lost, but coins and unplayed cards are kept.",
    when: during("act", ({ choices }) => choices?.routes.length === 0 && !choices.dig),
    points: '[data-verb="end"]',
  },
  {
    title: "Keep or discard",
    text: "You draw up to five cards next. Keep what will be useful, and discard the rest to draw more.",
    when: during("arrange", (view) => !!view.hand?.length),
    points: ".rh-hand > *",
  },
  {
    title: "Stay or Return",
    text: "Played cards do not come back while you are out. Stay if this hand can do something. When it cannot, Return: you go to camp for free, shop, and shuffle everything.",
    when: during("decide"),
    points: '.rh-hand > *, [data-verb="return"], [data-verb="stay"]',
  },
  {
    title: "Hire explorers",
    text: "What you buy is shuffled into your deck at once. You will need plenty of Move to reach the north, and 3 Dig in one turn for a relic.",
    when: during("shop"),
    points: ".rh-market :is(.rh-card, .rh-card-price, .rh-card-count)",
  },
  {
    title: "Remove and Rest",
    text: "Both work on your discards. Remove throws weak cards out for good. Rest puts good ones under your deck, so that the trip lasts longer.",
    when: during("act", ({ pools }) => pools.remove + pools.rest > 0),
    points: ".rh-pools",
  },
  {
    title: "A specialist",
    text: "It gives no points, but makes one step or one dig on its terrain free, however dear. Such tiles light up when you are next to them.",
    when: during("act", (view) => holds(view, ({ specialist }) => specialist !== null)),
    points: ".rh-hand .specialist",
  },
  {
    title: "A relic in sight",
    text: "Stand on it and pay 3 Dig. Flipping it gives no claim: whoever digs first has it.",
    when: during("act", ({ spaces }) =>
      spaces.some(({ back }) => back?.kind === "relic" && !back.spent),
    ),
    points: ".rh-shine",
  },
  {
    title: "One more to go",
    text: "Two Happy Elephants have joined you to carry it. They only clog your hand, so discard them when they turn up.",
    when: (view, seat) => view.players[seat]?.relics.length === 1,
    points: ".rh-seats",
  },
];

export const tutorial: Tutorial<View> = {
  options: {},
  seats: ["human", "novice"],
  // It deals a first hand with Move, Dig and coins, and a market of plain cards.
  seed: 11,
  lessons,
};
