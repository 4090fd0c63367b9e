import { say } from "../../../language";
import { SeatMark, useSetting } from "../../../ui";
import type { Player } from "../../contract";
import { Picture } from "../art/drawing";
import { LEANING } from "../art/outcomes";
import { SQUARES } from "../art/pieces";
import { wakeSound } from "../playback/sound";
import { MUTED_SETTING, type Playback } from "../playback/usePlayback";

interface OverlayProps {
  playback: Playback;
  players: readonly Player[];
  /** That of the strike being aimed, from 0 to 1. */
  power: number | null;
}

/** What floats over the valley. */
export function Overlay({ playback, players, power }: OverlayProps) {
  const { shown, verdict } = playback;
  const actor = players[verdict?.seat ?? -1];
  return (
    <>
      <div class="dino-flags">
        {shown.tool && (
          <p class="dino-strikes">
            <span class="visually-hidden">
              {say("Strikes left: {count}", { count: shown.strikes_left })}
            </span>
            {Array.from({ length: shown.strikes_made + shown.strikes_left }, (_, strike) => (
              <span key={strike} data-used={strike >= shown.strikes_left}>
                <Picture of={SQUARES[shown.tool ?? "hammer"].picture} />
              </span>
            ))}
          </p>
        )}
        {shown.dinosaur.leaning && !shown.dinosaur.toppled && (
          <p class="dino-leaning" role="status">
            <Picture of={LEANING} />
            <span class="visually-hidden">{say("The dinosaur is leaning!")}</span>
            <span aria-hidden="true">{say("Leaning!")}</span>
          </p>
        )}
      </div>
      <Mute />
      {verdict && power === null && (
        <div
          class="dino-verdict"
          data-resting={!playback.isPlaying}
          style={actor && { borderColor: `var(--seat-${actor.colour})` }}
        >
          <Picture of={verdict.picture} />
          <p>
            {actor && (
              <span class="dino-actor">
                <SeatMark colour={actor.colour} size={18} /> <bdi>{actor.name}</bdi>
              </span>
            )}{" "}
            <b>{verdict.title}</b> <span class="dino-detail">{verdict.detail}</span>
          </p>
        </div>
      )}
      {power !== null && (
        <div class="dino-power" aria-hidden="true">
          <span style={{ clipPath: `inset(0 ${(1 - power) * 92}% 0 0)` }} />
        </div>
      )}
    </>
  );
}

function Mute() {
  const [isMuted, setMuted] = useSetting(MUTED_SETTING, false);
  return (
    <button
      type="button"
      class="button icon-only dino-mute"
      aria-label={say("Mute the sound effects")}
      aria-pressed={isMuted}
      onClick={() => {
        if (isMuted) wakeSound();
        setMuted(!isMuted);
      }}
    >
      <svg width="22" height="22" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M9 18a2.5 2.5 0 1 1 0-.1V6l10-2v12a2.5 2.5 0 1 1 0-.1" />
        {isMuted && <path d="M3 3l19 19" />}
      </svg>
    </button>
  );
}
