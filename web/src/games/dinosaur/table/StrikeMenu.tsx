import { useState } from "preact/hooks";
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
  const texts = new Map(choices.strikes.map(({ move, text }) => [move, sentence(text)]));
  const hinted = hints.map(({ aim: { move }, rank, label, isFault }): [string, string] => [
    move ?? "",
    `${isFault ? `${label}:` : `Hint ${rank} (${label})`} ${texts.get(move ?? "") ?? ""}`,
  ]);
  const offered = new Map([...hinted, ...texts, ...hinted]);
  const chosen = aim?.move && offered.has(aim.move) ? aim.move : "";
  const sliders = [
    { name: "Direction", part: "heading", min: 0, max: 360, step: 5 },
    { name: "Strength", part: "speed", min: scene.slowest, max: scene.fastest, step: 0.25 },
    { name: "Spot, across", part: "across", ...SPOT_RANGE },
    { name: "Spot, up", part: "height", ...SPOT_RANGE },
  ] as const;
  return (
    <div class="dino-menu">
      <select
        class="input"
        aria-label="Menu of strikes"
        data-first
        value={chosen}
        onChange={(event) => choose(aimFrom(event.currentTarget.value))}
      >
        <option value="">{aim && !chosen ? "Your own aim" : "Menu of strikes…"}</option>
        {[...offered].map(([move, text]) => (
          <option key={move} value={move}>
            {text}
          </option>
        ))}
      </select>
      <button
        type="button"
        class="button icon-only dino-tune"
        aria-label="Adjust the strike"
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

const sentence = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
