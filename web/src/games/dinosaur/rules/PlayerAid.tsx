import { say, sayRich } from "../../../language";
import { Picture } from "../art/drawing";
import { VERDICTS } from "../playback/verdicts";

const REMINDERS = [
  [VERDICTS.bone, sayRich("<b>Bone up</b> yours")],
  [VERDICTS["no bone"], sayRich("<b>No bone</b> deposit")],
  [VERDICTS.landslide, sayRich("<b>Several</b> deposit")],
  [VERDICTS["tim hit"], sayRich("<b>Tim hit</b> deposit")],
] as const;

/** Where fallen boulders go, at a glance. It shows where the screen has room to spare. */
export function PlayerAid() {
  return (
    <ul class="dino-aid" aria-label={say("Where fallen boulders go")}>
      {REMINDERS.map(([{ picture }, words], place) => (
        <li key={place}>
          <Picture of={picture} />
          {words}
        </li>
      ))}
    </ul>
  );
}
