import type { Decision, Review } from "../api/types.gen";
import { Icon, type IconName } from "../ui/Icon";
import { capitalised, change } from "../wording";
import { VERDICTS, VerdictSign } from "./VerdictSign";

interface VerdictProps {
  decision: Decision;
  number: number;
  unit: Review["unit"];
  /** Whether the board shows the move that was played, rather than the better one. */
  showsPlayed: boolean;
  onShowPlayed(showsPlayed: boolean): void;
  onPrevious?: () => void;
  onNext?: () => void;
  onRetry(): void;
}

/** What the coach says of one decision. */
export function Verdict(props: VerdictProps) {
  const { decision, number, unit, showsPlayed, onShowPlayed } = props;
  const { verdict, loss, move_text, best_text, reason } = decision;
  const arrow = (icon: IconName, label: string, onClick?: () => void) => (
    <button
      type="button"
      class="button quiet small icon-only"
      aria-label={label}
      aria-disabled={!onClick}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="judged">
      <div class="judged-head">
        <VerdictSign verdict={verdict} />
        <h2>
          {number}. {VERDICTS[verdict].name}{" "}
          {loss > 0 && <span class="soft">{change(-loss, unit)}</span>}
        </h2>
        {arrow("back", "Previous decision", props.onPrevious)}
        {arrow("forward", "Next decision", props.onNext)}
      </div>
      <div aria-live="polite">
        <p>
          <b>Played:</b> {capitalised(move_text)}
        </p>
        <p>
          {decision.best !== decision.move && (
            <>
              <b>{loss > 0 ? "Better:" : "The coach’s choice:"}</b> {capitalised(best_text)}{" "}
            </>
          )}
          <span class="soft judged-reason">{reason}</span>
        </p>
      </div>
      <div class="button-row">
        <button type="button" class="button" onClick={() => onShowPlayed(!showsPlayed)}>
          <Icon name={showsPlayed ? "hint" : "eye"} /> {showsPlayed ? "Show best" : "Show played"}
        </button>
        <button type="button" class="button primary" onClick={props.onRetry}>
          Try again from here
        </button>
      </div>
    </div>
  );
}
