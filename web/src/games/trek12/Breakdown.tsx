import { figure, say, sayCount } from "../../language";
import { Thumbnail } from "./sheet/Thumbnail";
import type { Group, Pad, Sheet, View } from "./types.gen";
import { inCircles, inFrowns, inStars } from "./wording";
import "./breakdown.css";

/** Each of a seat's sheets, with its score line by line. */
export function Breakdown({ view, seat }: { view: View; seat: number }) {
  return view.route.slice(0, view.stage + 1).map((name, stage) => {
    // A game that ends by resignation leaves its last sheet unfinished.
    const ascent = view.ascents[stage];
    const pad = (ascent?.pads[seat] ?? view.climbers[seat]?.pad) as Pad;
    const stars = view.mode === "expedition" ? (ascent?.stars[seat] ?? 0) : undefined;
    const summit = ascent?.summits[seat] ?? false;
    return (
      <Tally key={name} sheet={ascent?.sheet ?? view.sheet} {...{ name, pad, stars, summit }} />
    );
  });
}

interface TallyProps {
  name: string;
  sheet: Sheet;
  pad: Pad;
  summit: boolean;
  stars?: number;
}

function Tally({ name, sheet, pad, summit, stars }: TallyProps) {
  const terms = (groups: readonly Group[]) => groups.map(({ points }) => points).join(" + ");
  const sum = (groups: readonly Group[]) => groups.reduce((all, { points }) => all + points, 0);
  const faults = [
    sayCount("{count} lone", "{count} lone", pad.orphans.length),
    inFrowns(pad.frowns.length),
  ].join(", ");
  const goal =
    sheet.summit === null
      ? ""
      : summit
        ? say("summit reached")
        : say("summit at {summit}", { summit: sheet.summit });
  const lines = [
    [say("Ropes"), terms(pad.ropes), sum(pad.ropes)],
    [say("Longest rope"), inCircles(pad.longest_rope), pad.rope_bonus],
    [say("Zones"), terms(pad.zones), sum(pad.zones)],
    [say("Largest zone"), inCircles(pad.largest_zone), pad.zone_bonus],
    [say("Penalty"), faults, pad.penalty],
    [name, stars ? `${goal}, ${inStars(stars)}` : goal, pad.total],
  ] as const;
  return (
    <div class="trek-breakdown">
      <Thumbnail sheet={sheet} pad={pad} />
      <table aria-label={say("Score on {mountain}", { mountain: name })}>
        <tbody>
          {lines.map(([title, detail, points], line) => (
            <tr key={line}>
              <th scope="row">{title}</th>
              <td class="soft">{detail}</td>
              <td>{figure(points)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
