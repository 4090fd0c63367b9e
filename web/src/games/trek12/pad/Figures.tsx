/** Bare figures, whose unit only screen readers say. */
import { figure } from "../../../language";
import { Icon } from "../../../ui";
import { inPoints, inStars } from "../wording";

export function Points({ count }: { count: number }) {
  return (
    <span role="img" aria-label={inPoints(count)}>
      {figure(count)}
    </span>
  );
}

export function Stars({ count }: { count: number }) {
  return (
    <span class="trek-stars-won" role="img" aria-label={inStars(count)}>
      <Icon name="star" size={13} />
      {count}
    </span>
  );
}
