/** The parts of two sheets that lie side by side. */
import { say } from "../../../language";
import { Face } from "../pad/Die";
import type { View } from "../types.gen";
import { diceInWords, inPoints } from "../wording";
import { Thumbnail } from "./Thumbnail";
import "./beside.css";

export function Roll({ view: { dice } }: { view: View }) {
  if (!dice) return null;
  return (
    <span class="trek-beside-roll" role="img" aria-label={diceInWords(dice.yellow, dice.red)}>
      <Face colour="yellow" value={dice.yellow} />
      <Face colour="red" value={dice.red} />
    </span>
  );
}

export function Sheet({ view, seat }: { view: View; seat: number }) {
  // Between an Expedition's mountains, the sheet that has just been filled.
  const current = view.climbers[seat]?.pad;
  const filled = current?.last_cell === null ? view.ascents.at(-1) : undefined;
  const pad = filled?.pads[seat] ?? current;
  if (!pad) return null;
  const written = pad.numbers[pad.last_cell ?? -1];
  return (
    <figure class="trek-beside">
      <Thumbnail sheet={filled?.sheet ?? view.sheet} pad={pad} />
      <figcaption>
        {typeof written === "number"
          ? say("Wrote {number}", { number: written })
          : say("Wrote a frown")}{" "}
        · <b>{inPoints(pad.total)}</b>
      </figcaption>
    </figure>
  );
}
