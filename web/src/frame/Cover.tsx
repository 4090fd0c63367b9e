import { coverOf } from "../games/registry";
import { Logo } from "./Logo";

/** A game's picture. It is decoration: the game's title stands beside it. */
export function Cover({ game }: { game: string }) {
  const source = coverOf(game);
  return source ? (
    <img class="cover" src={source} alt="" width={600} height={400} />
  ) : (
    <div class="cover">
      <Logo />
    </div>
  );
}
