import { Picture } from "../art/drawing";
import { VERDICTS } from "../playback/verdicts";

const REMINDERS = [
  [VERDICTS.bone, "Bone up", "yours"],
  [VERDICTS["no bone"], "No bone", "deposit"],
  [VERDICTS.landslide, "Several", "deposit"],
  [VERDICTS["tim hit"], "Tim hit", "deposit"],
] as const;

/** Where fallen boulders go, at a glance. It shows where the screen has room to spare. */
export function PlayerAid() {
  return (
    <ul class="dino-aid" aria-label="Where fallen boulders go">
      {REMINDERS.map(([{ picture }, what, where]) => (
        <li key={what}>
          <Picture of={picture} />
          <b>{what}</b> {where}
        </li>
      ))}
    </ul>
  );
}
