import { counted } from "../../../wording";
import { FrownIcon, zoneColour } from "../sheet/marks";
import type { Group, Pad, View } from "../types.gen";
import { figure, signed } from "../wording";
import "./score.css";

interface ScoreSheetProps {
  pad: Pad;
  bonuses: View["bonuses"];
  summit: number | null;
  /** Whether the sheet has just been finished, and is added up line by line. */
  tallying: boolean;
}

/** The foot of the sheet: a box for each rope and zone, the bonuses, the penalty and the total. */
export function ScoreSheet({ pad, bonuses, summit, tallying }: ScoreSheetProps) {
  const isFull = pad.numbers.filter((number) => number === null).length === pad.frowns.length;
  const toCome = isFull ? [] : bonuses;
  const reached = summit !== null && pad.total >= summit;
  return (
    <section class={tallying ? "trek-score tallying" : "trek-score"} aria-label="Score sheet">
      <dl>
        <div class="trek-line">
          <dt>Ropes</dt>
          <Groups groups={pad.ropes} kind="rope" />
          <Bonus word="longest" size={pad.longest_rope} points={pad.rope_bonus} bonuses={toCome} />
        </div>
        <div class="trek-line">
          <dt>Zones</dt>
          <Groups groups={pad.zones} kind="zone" />
          <Bonus word="largest" size={pad.largest_zone} points={pad.zone_bonus} bonuses={toCome} />
        </div>
        <div class="trek-line">
          <dt>Penalty</dt>
          <dd class="trek-penalties">
            {counted(pad.orphans.length, "lone number")}, {pad.frowns.length} <FrownIcon />
            <span class="visually-hidden">{pad.frowns.length === 1 ? "frown" : "frowns"}</span>
          </dd>
          <dd key={pad.penalty} class={pad.penalty ? "trek-box penalty" : "trek-box"}>
            {figure(pad.penalty)}
          </dd>
        </div>
      </dl>
      <p class={reached ? "trek-total reached" : "trek-total"}>
        <span>Total</span> <b key={pad.total}>{figure(pad.total)}</b>{" "}
        {summit !== null && <span>{reached ? "Summit!" : `of ${figure(summit)}`}</span>}
      </p>
    </section>
  );
}

/** Empty boxes stand ready, as on paper. */
const PRINTED_BOXES = 5;

function Groups({ groups, kind }: { groups: readonly Group[]; kind: "rope" | "zone" }) {
  const spare = Math.max(PRINTED_BOXES - groups.length, 0);
  return (
    <dd class="trek-groups">
      {groups.map(({ cells, number, points }) => (
        <span
          key={cells.join()}
          class={`trek-box ${kind}`}
          style={kind === "zone" ? { background: zoneColour(number, 0.86) } : undefined}
        >
          <span class="visually-hidden">
            {cells.length} circles, {kind === "rope" ? "up to" : "each"} {number}:{" "}
          </span>
          {points}{" "}
        </span>
      ))}
      {Array.from({ length: spare }, (_, box) => (
        <span key={box} class="trek-box spare" />
      ))}
      {groups.length === 0 && <span class="visually-hidden">none</span>}
    </dd>
  );
}

interface BonusProps {
  word: string;
  size: number;
  points: number;
  bonuses: View["bonuses"];
}

function Bonus({ word, size, points, bonuses }: BonusProps) {
  const next = bonuses.findIndex((bonus) => bonus > points);
  return (
    <dd class="trek-bonus">
      <span>
        {word} <b>{size}</b>
        {next > 0 && (
          <span class="trek-next">
            {" "}
            · {next} would earn {bonuses[next]}
          </span>
        )}
      </span>{" "}
      <span key={points} class={points ? "trek-box earned" : "trek-box"}>
        <span class="visually-hidden">bonus </span>
        {signed(points)}
      </span>
    </dd>
  );
}
