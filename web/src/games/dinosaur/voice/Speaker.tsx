import { say } from "../../../language";
import type { Speech } from "./useSpeech";

export function Speaker({ isOn, toggle }: Speech) {
  return (
    <button
      type="button"
      class="button icon-only dino-speaker"
      aria-label={say("Read aloud")}
      title={say("Read aloud")}
      aria-pressed={isOn}
      onClick={toggle}
    >
      <svg width="28" height="28" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M3 9h4l5-4v14l-5-4H3Z" fill="currentColor" />
        <path d={isOn ? "M15.5 9a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12" : "M16 9l6 6m0-6l-6 6"} />
      </svg>
    </button>
  );
}
