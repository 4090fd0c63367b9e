import type { ComponentChildren } from "preact";
import { counted } from "../../../wording";
import type { Player } from "../../contract";
import { type Drawing, Picture } from "../art/drawing";
import { TOPPLED } from "../art/outcomes";
import { DINOSAUR, die, GLASS, HAND, SQUARES } from "../art/pieces";
import type { Playback } from "../playback/usePlayback";
import type { View } from "../types.gen";

const ENDINGS: Record<NonNullable<View["ending"]>, string> = {
  toppled: "The dinosaur fell.",
  renounced: "Everybody renounced.",
  "rock bare": "The rock is bare.",
  "round limit": "The last round is played.",
  resignation: "The others resigned.",
};

type Words = [picture: Drawing, title: string, detail: string];

/** `name` is the mover's, or null if the mover is the one looking. */
function wordsFor(view: View, name: string | null, isFlat: boolean, renouncers: string): Words {
  const tool = SQUARES[view.tool ?? "hammer"];
  const hasHelp = Boolean(view.choices?.suggestions.length);
  switch (view.phase) {
    case "roll":
      if (renouncers) {
        const next = view.renouncing_ends ? " One more ends the game." : "";
        return [
          HAND,
          name === null ? "Your turn" : `${name} to roll`,
          `${renouncers} renounced.${next}`,
        ];
      }
      return name === null
        ? [die(3), "Your turn", "Tap the green die to move Tim."]
        : [die(3), `${name} to roll`, "The die moves Tim."];
    case "reroll":
      return [GLASS, "The deposit is empty", `${name ?? "You"} may roll again.`];
    case "explore":
      return name === null
        ? [GLASS, "Explore", "Pick a boulder from the deposit to roll."]
        : [GLASS, `${name} explores`, "A boulder from the deposit is rolled."];
    case "excavate":
      if (name !== null) return [tool.picture, `${name} digs`, `With the ${tool.name}.`];
      return [
        tool.picture,
        `Dig with the ${view.tool}`,
        hasHelp || isFlat
          ? "Tap a boulder, then the big button."
          : "Pull back from a boulder and let go.",
      ];
    case "over":
      return [
        view.ending === "toppled" ? TOPPLED : DINOSAUR,
        "The dig is over",
        view.ending ? ENDINGS[view.ending] : "",
      ];
  }
}

/** While a move is shown, there is nothing to ask for. */
function wordsDuring({ showing, shown }: Playback, words: Words): Words {
  const [picture, title] = words;
  const first = showing.timeline.beats[0];
  if (first?.kind === "die")
    return [die(first.roll.die), `Tim hops ${first.roll.die}`, "Where will he land?"];
  if (first?.kind === "swing") return [picture, title, "Will a boulder fall?"];
  return [picture, title, shown.phase === "explore" ? "Will it show a bone?" : ""];
}

interface PromptProps {
  playback: Playback;
  players: readonly Player[];
  mover: Player | null;
  /** Whether the rock is a flat drawing, which takes taps but no pulls. */
  isFlat: boolean;
  children: ComponentChildren;
}

/** What is happening, or what to do next. `mover` is null on one's own turn. */
export function Prompt({ playback, players, mover, isFlat, children }: PromptProps) {
  const { shown } = playback;
  const renouncers = players
    .filter((_, seat) => shown.seats[seat]?.renounced)
    .map(({ name }) => name);
  const who = renouncers.length > 1 ? counted(renouncers.length, "player") : (renouncers[0] ?? "");
  const words = wordsFor(shown, mover?.name ?? null, isFlat, who);
  const [picture, title, detail] = playback.isPlaying ? wordsDuring(playback, words) : words;
  return (
    <div class="dino-prompt">
      <Picture of={picture} />
      <div>
        <h2>{title}</h2>
        <p>{detail}</p>
      </div>
      {children}
    </div>
  );
}
