import type { ComponentChildren } from "preact";
import { figure, say, sayCount, sayIn, sayRich } from "../../../language";
import { signed } from "../../../wording";
import { FrownIcon, zoneColour } from "../sheet/marks";
import type { Group, Pad, View } from "../types.gen";
import { inCircles, inFrowns } from "../wording";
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
    <section
      class={tallying ? "trek-score tallying" : "trek-score"}
      aria-label={say("Score sheet")}
    >
      <dl>
        <div class="trek-line">
          <dt>{say("Ropes")}</dt>
          <Groups groups={pad.ropes} kind="rope" />
          <Bonus
            words={sayRich("longest <b>{size}</b>", { size: pad.longest_rope })}
            points={pad.rope_bonus}
            bonuses={toCome}
          />
        </div>
        <div class="trek-line">
          <dt>{say("Zones")}</dt>
          <Groups groups={pad.zones} kind="zone" />
          <Bonus
            words={sayRich("largest <b>{size}</b>", { size: pad.largest_zone })}
            points={pad.zone_bonus}
            bonuses={toCome}
          />
        </div>
        <div class="trek-line">
          <dt>{say("Penalty")}</dt>
          <dd class="trek-penalties">
            {sayCount("{count} lone number", "{count} lone numbers", pad.orphans.length)},{" "}
            <span role="img" aria-label={inFrowns(pad.frowns.length)}>
              {pad.frowns.length}&nbsp;
              <FrownIcon />
            </span>
          </dd>
          <dd key={pad.penalty} class={pad.penalty ? "trek-box penalty" : "trek-box"}>
            {figure(pad.penalty)}
          </dd>
        </div>
      </dl>
      <p class={reached ? "trek-total reached" : "trek-total"}>
        <span>{say("Total")}</span> <b key={pad.total}>{figure(pad.total)}</b>{" "}
        {summit !== null && (
          <span>{reached ? say("Summit!") : say("of {summit}", { summit })}</span>
        )}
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
            {kind === "rope"
              ? say("{circles}, up to {number}:", { circles: inCircles(cells.length), number })
              : say("{circles}, each {number}:", { circles: inCircles(cells.length), number })}{" "}
          </span>
          {points}{" "}
        </span>
      ))}
      {Array.from({ length: spare }, (_, box) => (
        <span key={box} class="trek-box spare" />
      ))}
      {groups.length === 0 && (
        <span class="visually-hidden">{sayIn("ropes or zones", "none")}</span>
      )}
    </dd>
  );
}

interface BonusProps {
  words: ComponentChildren;
  points: number;
  bonuses: View["bonuses"];
}

function Bonus({ words, points, bonuses }: BonusProps) {
  const next = bonuses.findIndex((bonus) => bonus > points);
  return (
    <dd class="trek-bonus">
      <span>
        {words}
        {next > 0 && (
          <span class="trek-next">
            {" "}
            · {say("{size} would earn {bonus}", { size: next, bonus: bonuses[next] ?? 0 })}
          </span>
        )}
      </span>{" "}
      <span key={points} class={points ? "trek-box earned" : "trek-box"}>
        <span class="visually-hidden">{say("bonus")} </span>
        {signed(points)}
      </span>
    </dd>
  );
}
