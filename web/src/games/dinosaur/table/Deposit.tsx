import { say } from "../../../language";
import type { Hint } from "../../contract";
import { Picture } from "../art/drawing";
import { boulderWith } from "../art/pieces";
import { HintTag } from "../hints";
import type { ExploreChoice, View } from "../types.gen";

interface DepositProps {
  view: View;
  choices: readonly ExploreChoice[];
  hints: readonly Hint[];
  /** Null while the player may only look. */
  play: ((move: string) => void) | null;
}

/** The boulders that nobody has won yet. On a magnifying glass, each is a button. */
export function Deposit({ view, choices, hints, play }: DepositProps) {
  const bonesOn = (boulder: number) => view.boulders[boulder]?.bones.filter(Boolean).length ?? 0;
  return (
    <section class="dino-deposit" aria-label={say("Deposit")} data-open={choices.length > 0}>
      <h2>
        {say("Deposit")} <b>{view.deposit.length}</b>
      </h2>
      <div class="dino-tray">
        {choices.map(({ move, boulder }, place) => (
          <button
            key={boulder}
            type="button"
            class="dino-find"
            data-first={place === 0 || undefined}
            disabled={!play}
            onClick={() => play?.(move)}
          >
            <Picture of={boulderWith(bonesOn(boulder))} />
            <span class="visually-hidden">
              {say("Roll boulder {boulder}, with a bone on {bones} of its faces", {
                boulder: view.boulders[boulder]?.letter ?? "",
                bones: bonesOn(boulder),
              })}
            </span>
            <HintTag move={move} hints={hints} />
          </button>
        ))}
        {choices.length === 0 &&
          view.deposit.map((boulder) => (
            <Picture key={boulder} of={boulderWith(bonesOn(boulder))} />
          ))}
      </div>
    </section>
  );
}
