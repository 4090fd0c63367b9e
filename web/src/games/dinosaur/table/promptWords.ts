/** What is happening, or what to do next, in words. */
import { say, sayCount } from "../../../language";
import type { Player } from "../../contract";
import type { Drawing } from "../art/drawing";
import { TOPPLED } from "../art/outcomes";
import { CHISEL, DINOSAUR, die, GLASS, HAMMER, HAND } from "../art/pieces";
import type { Playback } from "../playback/usePlayback";
import type { View } from "../types.gen";

export interface PromptWords {
  picture: Drawing;
  title: string;
  detail: string;
  /** What the voice says, a sentence at a time. */
  spoken: readonly string[];
}

type Words = [picture: Drawing, title: string, detail: string];

const ENDINGS: Record<NonNullable<View["ending"]>, string> = {
  toppled: say("The dinosaur fell."),
  renounced: say("Everybody renounced."),
  "rock bare": say("The rock is bare."),
  "round limit": say("The last round is played."),
  resignation: say("The others resigned."),
};

/** `mover` is null on one's own turn. A flat rock takes taps, but no pulls. */
export function promptFor(
  playback: Playback,
  players: readonly Player[],
  mover: Player | null,
  isFlat: boolean,
): PromptWords {
  const { shown, showing, isPlaying, verdict } = playback;
  const [picture, title, detail] = wordsFor(shown, players, mover?.name ?? null, isFlat);
  if (!isPlaying) {
    // Others may move at once, which leaves time for only a few words.
    const isBrief = mover && !shown.ending;
    const isRetry = verdict && shown.strikes_made > 0;
    const opening = isRetry ? [verdict.title, verdict.detail] : [...callTo(shown, players), title];
    const spoken = isBrief ? [title] : [...opening, detail];
    return { picture, title, detail, spoken };
  }
  // While a move is shown, there is nothing to ask for.
  const first = showing.timeline.beats[0];
  if (first?.kind === "die") {
    const hops = sayCount("Tim hops {count}", "Tim hops {count}", first.roll.die);
    const where = say("Where will he land?");
    return { picture: die(first.roll.die), title: hops, detail: where, spoken: [hops] };
  }
  // Before another try there is no pause, so that verdict is said with the next prompt.
  const isDecided = verdict && showing.after.strikes_made === 0;
  const spoken = isDecided ? [verdict.title] : mover ? [title] : [];
  if (first?.kind === "swing")
    return { picture, title, detail: say("Will a boulder fall?"), spoken };
  const wonder = shown.phase === "explore" ? say("Will it show a bone?") : "";
  return { picture, title, detail: wonder, spoken };
}

/** What a turn opens with, for those who cannot read whose it is, or the flag. */
function callTo({ phase, turn, dinosaur }: View, players: readonly Player[]): string[] {
  if (phase !== "roll") return [];
  const isInCompany = players.filter(({ bot }) => !bot).length > 1;
  return [
    dinosaur.leaning ? say("The dinosaur is leaning!") : "",
    isInCompany ? (players[turn ?? 0]?.name ?? "") : "",
  ];
}

function wordsFor(
  view: View,
  players: readonly Player[],
  name: string | null,
  isFlat: boolean,
): Words {
  switch (view.phase) {
    case "roll": {
      const title = name === null ? say("Your turn") : say("{name} to roll", { name });
      const renouncers = players.filter((_, seat) => view.seats[seat]?.renounced);
      if (renouncers.length > 0) return [HAND, title, renouncing(view, renouncers)];
      const detail =
        name === null ? say("Tap the green die to move Tim.") : say("The die moves Tim.");
      return [die(3), title, detail];
    }
    case "reroll":
      return [
        GLASS,
        say("The deposit is empty"),
        name === null ? say("You may roll again.") : say("{name} may roll again.", { name }),
      ];
    case "explore":
      return name === null
        ? [GLASS, say("Explore"), say("Pick a boulder from the deposit to roll.")]
        : [GLASS, say("{name} explores", { name }), say("A boulder from the deposit is rolled.")];
    case "excavate": {
      const [picture, order, manner] =
        view.tool === "chisel"
          ? [CHISEL, say("Dig with the chisel"), say("With the hammer and chisel.")]
          : [HAMMER, say("Dig with the hammer"), say("With the hammer.")];
      if (name !== null) return [picture, say("{name} digs", { name }), manner];
      return view.choices?.suggestions.length || isFlat
        ? [picture, order, say("Tap a boulder, then the big button.")]
        : [picture, order, say("Pull back from a boulder and let go.")];
    }
    case "over":
      return [
        view.ending === "toppled" ? TOPPLED : DINOSAUR,
        say("The dig is over"),
        view.ending ? ENDINGS[view.ending] : "",
      ];
  }
}

function renouncing(view: View, renouncers: readonly Player[]): string {
  const who =
    renouncers.length > 1
      ? sayCount("{count} player renounced.", "{count} players renounced.", renouncers.length)
      : say("{name} renounced.", { name: renouncers[0]?.name ?? "" });
  return view.renouncing_ends ? `${who} ${say("One more ends the game.")}` : who;
}
