/** The pieces of what the coach says of one move. */

import type { ComponentChildren } from "preact";
import type { Judgement } from "../../api/types.gen";
import type { Hint } from "../../games/contract";
import { say, sayIn } from "../../language";
import { Icon, type IconName } from "../../ui/Icon";

export const bestHint = ({ best }: Judgement): Hint => ({
  move: best,
  label: sayIn("mark on the board", "Best"),
});

export function playedHint(
  { move, fault, marks }: Judgement,
  label = sayIn("mark on the board", "Played"),
): Hint {
  return { move, label, isFault: fault !== "", marks };
}

interface HeadingProps {
  sign: ComponentChildren;
  title: string;
  figure?: string;
  /** Whether it has arrows, which step through the decisions. */
  hasArrows?: boolean;
  onPrevious?: () => void;
  onNext?: () => void;
}

export function Heading({ sign, title, figure, hasArrows, onPrevious, onNext }: HeadingProps) {
  const arrow = (icon: IconName, label: string, onClick?: () => void) => (
    <button
      type="button"
      class="button quiet small icon-only"
      aria-label={label}
      aria-disabled={!onClick}
      data-repeats
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="judged-head">
      {sign}
      <h2>
        {title} <span class="soft">{figure}</span>
      </h2>
      {hasArrows && arrow("back", say("Previous decision"), onPrevious)}
      {hasArrows && arrow("forward", say("Next decision"), onNext)}
    </div>
  );
}
