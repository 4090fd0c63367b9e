import { useEffect } from "preact/hooks";
import { Logo } from "../frame/Logo";
import { Icon } from "../ui/Icon";
import { useAfter } from "../ui/useAfter";
import { fullSentence } from "../wording";
import type { LiveTable } from "./live/LiveTable";

const BLINK = 700;
const COMPLAINT_STAYS = 8000;

/** What floats over a table: a lost connection, a wait, a refused move. */
export function Notices({ live }: { live: LiveTable }) {
  const { complaint, delay, preparing, refusal } = live;
  const isLost = useAfter(BLINK, live.isLost);
  const isPreparing = useAfter(BLINK, preparing !== null && !live.latest?.is_over);
  useEffect(() => {
    if (!complaint) return;
    const timer = setTimeout(() => live.dismissComplaint(), COMPLAINT_STAYS);
    return () => clearTimeout(timer);
  }, [complaint]);

  return (
    <div class="notices">
      <div role="status">
        {isLost ? (
          <p class="notice">
            <Logo size={24} stacking />
            <span>
              <b>Reconnecting…</b> {refusal && fullSentence(refusal.message)}{" "}
              {delay ? "Your move will be sent." : "Your game is safe."}
            </span>
            <button type="button" class="button small" onClick={() => live.reconnect()}>
              Try now
            </button>
          </p>
        ) : (
          (delay || isPreparing) && (
            <p class="notice">
              <Logo size={24} stacking />
              {delay ? `${delay} Sending your move again…` : preparing}
            </p>
          )
        )}
      </div>
      {complaint && (
        <p class="notice refused" role="alert">
          <Icon name="warning" />
          <span>{complaint}</span>
          <button type="button" class="button small" onClick={() => live.dismissComplaint()}>
            OK
          </button>
        </p>
      )}
    </div>
  );
}
