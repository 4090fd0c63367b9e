import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../../language";
import { type DieColour, FACES, Face } from "../pad/Die";
import type { Roll } from "./notebook";

interface DiceEntryProps {
  title: string;
  onRoll(roll: Roll): void;
  /** Buttons under the dice. */
  children?: ComponentChildren;
}

/** Takes the real dice: one tap for each, in either order. */
export function DiceEntry({ title, onRoll, children }: DiceEntryProps) {
  const [tapped, setTapped] = useState<Partial<Record<DieColour, number>>>({});
  const tap = (colour: DieColour, value: number) => {
    const { yellow, red }: typeof tapped = { ...tapped, [colour]: value };
    setTapped({ yellow, red });
    if (yellow !== undefined && red !== undefined) onRoll([yellow, red]);
  };
  return (
    <div class="trek-dice-entry">
      <h3>{title}</h3>
      {(["yellow", "red"] as const).map((colour) => (
        <fieldset
          key={colour}
          aria-label={colour === "red" ? say("The red die") : say("The yellow die")}
        >
          {FACES[colour].map((value) => (
            <button
              key={value}
              type="button"
              aria-label={
                colour === "red" ? say("red {value}", { value }) : say("yellow {value}", { value })
              }
              aria-pressed={tapped[colour] === value}
              onClick={() => tap(colour, value)}
            >
              <Face colour={colour} value={value} />
            </button>
          ))}
        </fieldset>
      ))}
      <div class="trek-actions">{children}</div>
    </div>
  );
}
