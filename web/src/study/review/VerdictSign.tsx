import type { Decision, Judgement, Moment } from "../../api/types.gen";
import { say } from "../../language";
import { Icon } from "../../ui/Icon";

/** The signs are those of chess notation, so that colour is never the only cue. */
export const VERDICTS: Record<Decision["verdict"], { name: string; sign: string }> = {
  best: { name: say("Best move"), sign: "!" },
  good: { name: say("Good move"), sign: "=" },
  inaccuracy: { name: say("Inaccuracy"), sign: "?!" },
  mistake: { name: say("Mistake"), sign: "?" },
  blunder: { name: say("Blunder"), sign: "??" },
};

export const isFault = ({ fault }: Judgement) => fault !== "";

/** Against the player, and for them. */
export const CAUSES: Record<Moment["cause"], [string, string]> = {
  decision: [say("A choice"), say("A choice")],
  luck: [say("Bad luck"), say("Good luck")],
  rivals: [say("A rival’s gain"), say("A rival’s slip")],
};

export function CauseSign({ moment }: { moment: Moment }) {
  return (
    <span class="verdict outside" aria-hidden="true">
      <Icon name={moment.cause === "luck" ? "dice" : "people"} size={17} />
    </span>
  );
}

export function VerdictSign({ verdict }: { verdict: Decision["verdict"] }) {
  return (
    <span class={`verdict ${verdict}`} aria-hidden="true">
      {VERDICTS[verdict].sign}
    </span>
  );
}
