import { useState } from "preact/hooks";
import { say } from "../../../language";
import { Icon } from "../../../ui";
import type { StrikeHint } from "../hints";
import { type Aim, aimFrom } from "../rock/aim";
import type { Choices, Scene } from "../types.gen";

interface StrikeMenuProps {
  choices: Choices;
  scene: Scene;
  hints: readonly StrikeHint[];
  aim: Aim | null;
  choose(aim: Aim | null): void;
  strike(aim: Aim): void;
}

const SPOT_RANGE = { min: -0.4, max: 0.4, step: 0.05 };

/** Everything that a drag can do, with ordinary controls: for keyboards, and without WebGL. */
export function StrikeMenu({ choices, scene, hints, aim, choose, strike }: StrikeMenuProps) {
  const [isTuning, setTuning] = useState(false);
  const texts = new Map(choices.strikes.map(({ move, text }) => [move, text]));
  const hinted = hints.map(({ aim: { move }, rank, label, isFault }): [string, string] => {
    const slots = { rank, label, move: texts.get(move ?? "") ?? "" };
    return [
      move ?? "",
      isFault ? say("{label}: {move}", slots) : say("Hint {rank} ({label}): {move}", slots),
    ];
  });
  const offered = new Map([...hinted, ...texts, ...hinted]);
  const chosen = aim?.move && offered.has(aim.move) ? aim.move : "";
  const sliders = [
    { name: say("Direction"), part: "heading", min: 0, max: 360, step: 5 },
    { name: say("Strength"), part: "speed", min: scene.slowest, max: scene.fastest, step: 0.25 },
    { name: say("Spot, across"), part: "across", ...SPOT_RANGE },
    { name: say("Spot, up"), part: "height", ...SPOT_RANGE },
  ] as const;
  return (
    <div class="dino-menu">
      <select
        class="input"
        aria-label={say("Menu of strikes")}
        data-first
        value={chosen}
        onChange={(event) => choose(aimFrom(event.currentTarget.value))}
      >
        <option value="">{aim && !chosen ? say("Your own aim") : say("Menu of strikes…")}</option>
        {[...offered].map(([move, text]) => (
          <option key={move} value={move}>
            {text}
          </option>
        ))}
      </select>
      <button
        type="button"
        class="button icon-only dino-tune"
        aria-label={say("Adjust the strike")}
        aria-expanded={isTuning}
        onClick={() => setTuning(!isTuning)}
      >
        <Icon name="settings" />
      </button>
      <div class="dino-sliders" data-open={isTuning}>
        {sliders.map(({ name, part, ...range }) => (
          <label key={part}>
            {name}
            <input
              type="range"
              {...range}
              disabled={!aim}
              value={aim?.[part] ?? (range.min + range.max) / 2}
              onInput={({ currentTarget }) =>
                aim && choose({ ...aim, [part]: currentTarget.valueAsNumber, move: null })
              }
              onKeyDown={({ key }) => key === "Enter" && aim && strike(aim)}
            />
          </label>
        ))}
      </div>
      {chosen && (
        <p class="dino-chosen soft" aria-hidden="true">
          {offered.get(chosen)}
        </p>
      )}
    </div>
  );
}
