import type { ComponentChildren } from "preact";
import { say } from "../../language";
import { Icon, useSetting } from "../../ui";
import type { Draft } from "./draft";
import type { Focus } from "./focus";
import { ScoreSheet } from "./pad/ScoreSheet";
import { Scene } from "./scene/Scene";
import { Circles } from "./sheet/Circles";
import { Guides } from "./sheet/Guides";
import { type Spot, spotsOf } from "./sheet/spots";
import { Targets } from "./sheet/Targets";
import { useCentres } from "./sheet/useCentres";
import type { Pad, Sheet, View } from "./types.gen";
import { OPERATIONS } from "./wording";
import "./climb.css";

/** Whether lit circles show the points that they would add. */
export const useShowsPoints = () => useSetting("trek12.points", true);

interface ClimbProps {
  view: View;
  sheet: Sheet;
  pad: Pad;
  mountain: string;
  /** Whose sheet it is, unless it is the reader's. */
  owner?: string;
  draft?: Draft;
  focus: Focus;
  tallying: boolean;
  /** In the sky, beside the setting. */
  heading: ComponentChildren;
  /** Above the mountain on a phone, and beside it on a wide screen. */
  aside: ComponentChildren;
  /** The controls. */
  children: ComponentChildren;
}

/** The layout that a table and the paper advisor share: one sheet, its score and the controls. */
export function Climb(props: ClimbProps) {
  const { view, sheet, pad, mountain, owner, draft, focus } = props;
  const title =
    owner === undefined
      ? say("Your sheet of {mountain}", { mountain })
      : say("{name}’s sheet of {mountain}", { name: owner, mountain });
  const centres = useCentres(sheet);
  const [showsPoints, setShowsPoints] = useShowsPoints();
  const spots = spotsOf(sheet, centres, pad, draft, showsPoints);
  const onPick = ({ cell, offer, tips }: Spot, byKey: boolean) => {
    // A finger gets a preview at once, and may change its operation; keys go on to choose one.
    const choice = offer ?? tips[0]?.choice ?? (byKey ? undefined : draft?.richestAt(cell));
    if (choice) draft?.pick(choice);
    else draft?.pickCell(cell);
    if (byKey) focus.moveTo(choice ? "confirm" : "operations");
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (!draft || event.ctrlKey || event.metaKey || event.altKey) return;
    const operation = OPERATIONS[Number(event.key) - 1];
    if (event.key === "Escape" && (draft.operation || draft.cell !== undefined)) {
      draft.clear();
      focus.moveTo("operations");
    } else if (operation && draft.choices.some((choice) => choice.operation === operation)) {
      draft.pickOperation(operation);
      focus.moveTo(draft.cell === undefined ? "circles" : "confirm");
    }
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: shortcuts for the buttons inside
    <div ref={focus.board} class="trek-frame" onKeyDown={onKeyDown}>
      <div class="trek-climb">
        <h2 class="visually-hidden">{title}</h2>
        <div class="trek-aside">{props.aside}</div>
        <section class="trek-controls" aria-label={say("This roll")} tabIndex={-1}>
          {props.children}
        </section>
        <div class="trek-sheet">
          <div class="trek-mountain">
            <Scene
              name={sheet.name}
              centres={centres}
              label={`${title}. ${say("Arrow keys move between the circles.")}`}
              overlay={<Targets spots={spots} onPick={onPick} />}
            >
              <Circles sheet={sheet} centres={centres} pad={pad} preview={draft?.choice} />
              <Guides spots={spots} showsPoints={showsPoints} />
            </Scene>
            <div class="trek-heading">
              {props.heading}
              <button
                type="button"
                class="trek-chip trek-points-setting"
                aria-label={say("Show points in lit circles")}
                aria-pressed={showsPoints}
                onClick={() => setShowsPoints(!showsPoints)}
              >
                <Icon name={showsPoints ? "check" : "close"} size={15} /> {say("Points")}
              </button>
            </div>
          </div>
          <ScoreSheet
            pad={pad}
            bonuses={view.bonuses}
            summit={sheet.summit}
            tallying={props.tallying}
          />
        </div>
      </div>
    </div>
  );
}

export function Signpost({ name, summit }: { name: string; summit: number | null }) {
  return (
    <p class="trek-signpost">
      <bdi>{name}</bdi> {summit !== null && <span>{say("summit at {summit}", { summit })}</span>}
    </p>
  );
}
