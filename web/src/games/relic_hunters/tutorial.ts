import { say, sayIn } from "../../language";
import type { Lesson, Tutorial } from "../contract";
import type { Choices, View } from "./types.gen";

const UNDERFOOT = '[data-underfoot="true"]';
const HAND = ".rh-hand > *";
const verb = (name: string) => `[data-verb="${name}"]`;

const during =
  (phase: View["phase"], also: (choices: Choices, view: View) => unknown = () => true) =>
  (view: View) =>
    view.phase === phase && view.choices !== null && Boolean(also(view.choices, view));

const underfoot = ({ spaces, players, seat }: View) =>
  spaces.find(({ id }) => id === players[seat ?? 0]?.space)?.back;

const lessons: Lesson<View>[] = [
  {
    title: say("Two relics win"),
    text: say(
      "They lie on the north shore, too far for your first crew. Make short trips for coins, and hire better cards.",
    ),
    when: during("act"),
    points: ["[data-tile]:has(.rh-relic-sign)"],
  },
  {
    title: say("Your crew"),
    text: say(
      "Each animal gives points for one turn: boots are Move, shovels are Dig. You pick a goal, and the cards that it needs are played for you.",
    ),
    when: during("act"),
    points: [HAND],
  },
  {
    title: say("A chest"),
    text: say(
      "Entering a tile flips it. A chest pays whoever gets there first, so new ground is worth the walk.",
    ),
    when: during("act", (_, view) => underfoot(view)?.kind === "chest"),
    points: [UNDERFOOT],
  },
  {
    title: say("A dig site"),
    text: say(
      "Its sign shows the Dig that it takes, above what it pays. Anybody may dig it, once a turn. You have enough: tap Dig.",
    ),
    when: during("act", ({ goals }, view) => goals.dig && underfoot(view)?.kind === "dig"),
    points: [UNDERFOOT, verb("dig")],
  },
  {
    title: say("Too few shovels"),
    text: say(
      "This takes more Dig than your hand has. It stays for a later turn, and you may start that turn here.",
    ),
    when: during("act", ({ goals, free_digs }) => goals.dig_cost && !goals.dig && !free_digs[0]),
    points: [UNDERFOOT, HAND],
  },
  {
    title: say("Walk"),
    text: say("Lit tiles are within reach, and show the Move that the walk takes. Tap a lit tile."),
    when: during("act", ({ routes }) => routes.length),
    points: [".rh-target.lit"],
  },
  {
    title: say("Cards with a choice"),
    text: say(
      "A card that says “or” gives one of the two. A white-edged tile takes its Move. To choose for yourself, play the card first.",
    ),
    when: during("act", ({ routes }) => routes.some(({ forgoes }) => forgoes)),
    points: [".rh-glow.forgoing", HAND],
  },
  {
    title: sayIn("effect", "Recruit"),
    text: say(
      "Blue cards with a plus mean Recruit: you draw that many at once. Tap your Recruit card, and pick Recruit if it asks.",
    ),
    when: during("act", ({ plays }) => plays.some((play) => play.effects.recruit && !play.warning)),
    points: ['.rh-hand .rh-card:has([data-effect="recruit"])'],
  },
  {
    title: say("A specialist"),
    text: say(
      "It gives no points, but makes one step or one dig on its terrain free, however dear. Such tiles are lit and say so.",
    ),
    when: during("act", ({ free_steps }) => free_steps.length),
    points: [".rh-hand .specialist"],
  },
  {
    title: sayIn("effect", "Rest"),
    text: say(
      "The moon is Rest: a card that you have played goes under your deck, to come again on this trip. Tap a small card to rest it.",
    ),
    when: during("act", ({ goals }) => goals.rests.length),
    points: [".rh-discards"],
  },
  {
    title: sayIn("effect", "Remove"),
    text: say(
      "A weak card can leave your crew for good, so that the good ones come sooner. Tap a small card to remove it.",
    ),
    when: during("act", ({ goals }) => goals.removes.length),
    points: [".rh-discards"],
  },
  {
    title: say("Coin cards"),
    text: say(
      "Coins hire explorers, and you keep them from turn to turn. When you are done walking, tap Take to play your coin cards and end.",
    ),
    when: during("act", ({ goals }) => goals.cash_in && !goals.cash_in.unused),
    points: ['.rh-hand .rh-card:has([data-effect="coin"])', verb("cash-in")],
  },
  {
    title: say("End your turn"),
    text: say(
      "This hand can reach nothing new. Points do not carry over, but coins and unplayed cards do. Tap End turn.",
    ),
    when: during(
      "act",
      ({ goals: { cash_in, finish } }) => !cash_in && !finish?.unused && !finish?.returns,
    ),
    points: [verb("end")],
  },
  {
    title: say("Out of cards"),
    text: say(
      "Your hand and deck are spent, so the trip is over. In camp you hire explorers and get all your cards back. Tap Return to camp.",
    ),
    when: during("act", ({ goals }) => !goals.cash_in && goals.finish?.returns),
    points: [verb("end")],
  },
  {
    title: say("Keep or discard"),
    text: say(
      "You draw up to five cards next. You may keep what is left, but a fresh hand goes further: tap Discard all.",
    ),
    when: during("arrange", (_, { hand }) => hand?.length),
    points: [HAND, verb("discard-all")],
  },
  {
    title: say("Stay or Return"),
    text: say(
      "Played cards come back only when you Return to camp, which is free and lets you hire. With a full hand, go on: tap Stay here.",
    ),
    when: during("decide", (_, { hand, full_hand }) => hand?.length === full_hand),
    points: [HAND, verb("stay")],
  },
  {
    title: say("Time to Return"),
    text: say(
      "Your deck is empty and your hand is short. In camp you hire explorers and get all your cards back. Tap Return.",
    ),
    when: during("decide", (_, { hand, full_hand }) => (hand?.length ?? 0) < full_hand),
    points: [HAND, verb("return")],
  },
  {
    title: say("Hire explorers"),
    text: say(
      "You need plenty of Move to reach the north, and 3 Dig in one turn for a relic. Tap a card that you can afford.",
    ),
    when: during("shop", ({ buys }) => buys.length),
    points: [".rh-market :is(.rh-card, .rh-card-price, .rh-card-count)"],
  },
  {
    title: say("Set out again"),
    text: say(
      "All your cards, old and new, make a fresh deck for the next trip. Tap Shuffle and finish.",
    ),
    when: during("shop", ({ buys }) => !buys.length),
    points: [verb("done")],
  },
  {
    title: say("A relic in sight"),
    text: say(
      "It takes 3 Dig in one turn, from where it lies. Flipping it gives no claim: whoever digs first has it.",
    ),
    when: during("act", (_, { spaces }) =>
      spaces.some(({ back }) => back?.kind === "relic" && !back.spent),
    ),
    points: [".rh-shine"],
  },
  {
    title: say("One more to go"),
    text: say(
      "Two Happy Elephants have joined you to carry the relic. They only clog your hand, and are discarded as you end a turn.",
    ),
    when: (view, seat) => view.players[seat]?.relics.length === 1,
    points: [".rh-seat:first-child"],
  },
];

export const tutorial: Tutorial<View> = {
  options: {},
  seats: ["human", "novice"],
  // It deals a first hand with Move, Dig and coins, and a market of plain cards.
  seed: 11,
  lessons,
};
