import { counted } from "../../wording";
import { Thumbnail } from "./sheet/Thumbnail";
import type { Group, Pad, Sheet, View } from "./types.gen";
import { figure } from "./wording";
import "./breakdown.css";

/** Each of a seat's sheets, with its score line by line. */
export function Breakdown({ view, seat }: { view: View; seat: number }) {
  return view.route.slice(0, view.stage + 1).map((name, stage) => {
    // A game that ends by resignation leaves its last sheet unfinished.
    const ascent = view.ascents[stage];
    const pad = (ascent?.pads[seat] ?? view.climbers[seat]?.pad) as Pad;
    const stars = view.mode === "expedition" ? (ascent?.stars[seat] ?? 0) : undefined;
    const summit = ascent?.summits[seat] ?? false;
    return <Tally key={name} sheet={ascent?.sheet ?? view.sheet} {...{ pad, stars, summit }} />;
  });
}

interface TallyProps {
  sheet: Sheet;
  pad: Pad;
  summit: boolean;
  stars?: number;
}

function Tally({ sheet, pad, summit, stars }: TallyProps) {
  const terms = (groups: readonly Group[]) => groups.map(({ points }) => points).join(" + ");
  const sum = (groups: readonly Group[]) => groups.reduce((all, { points }) => all + points, 0);
  const faults = `${pad.orphans.length} lone, ${counted(pad.frowns.length, "frown")}`;
  const goal = sheet.summit === null ? "" : summit ? "summit reached" : `summit at ${sheet.summit}`;
  const lines = [
    ["Ropes", terms(pad.ropes), sum(pad.ropes)],
    ["Longest rope", counted(pad.longest_rope, "circle"), pad.rope_bonus],
    ["Zones", terms(pad.zones), sum(pad.zones)],
    ["Largest zone", counted(pad.largest_zone, "circle"), pad.zone_bonus],
    ["Penalty", faults, pad.penalty],
    [sheet.name, stars ? `${goal}, ${counted(stars, "star")}` : goal, pad.total],
  ] as const;
  return (
    <div class="trek-breakdown">
      <Thumbnail sheet={sheet} pad={pad} />
      <table aria-label={`Score on ${sheet.name}`}>
        <tbody>
          {lines.map(([name, detail, points], line) => (
            <tr key={line}>
              <th scope="row">{name}</th>
              <td class="soft">{detail}</td>
              <td>{figure(points)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
