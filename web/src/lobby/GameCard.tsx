import { api } from "../api/client";
import type { GameOffer } from "../api/types.gen";
import { asGuest, useProfile } from "../device/profile";
import { Cover } from "../frame/Cover";
import { Fault } from "../frame/states";
import { useNewTable } from "../frame/useNewTable";
import { gameScreens, loadPage } from "../games/registry";
import { paths } from "../routes";
import { Icon } from "../ui/Icon";
import { HUMAN, usualBot, usualComponents } from "./draft";

/** `isNew` is for a game that this device has not played, and so draws the eye to "Learn". */
export function GameCard({ offer, isNew }: { offer: GameOffer; isNew: boolean }) {
  const [profile] = useProfile();
  const { start, veil, error } = useNewTable();
  const { name: game, min_players, max_players } = offer;
  const bot = usualBot(offer);

  const rivals = Math.min(Math.max(min_players, 2), max_players) - 1;

  const components = usualComponents(offer);

  const playBot = () =>
    start(async () => {
      const seats = [HUMAN, ...Array(rivals).fill(bot)];
      const wished = components && { [components.option]: components.choice.value };
      // The set may not suit this many players.
      const fit = wished && (await api.fit(game, { players: seats.length, options: wished }));
      return api.createTable({ game, seats, options: fit?.options, ...asGuest(profile) });
    });

  const learn = () =>
    start(
      async () => {
        const { options, seats, seed } = (await loadPage(game)).tutorial;
        return api.createTable({ game, options, seats: [...seats], seed, ...asGuest(profile) });
      },
      { guided: true },
    );

  return (
    <section class="game panel" aria-label={offer.title}>
      <Cover game={game} />
      <div class="game-words">
        <div class="game-title">
          <h2>{offer.title}</h2>
          <span class="tag">
            <Icon name="people" size={15} />
            {min_players === max_players ? min_players : `${min_players}–${max_players}`}
            <span class="visually-hidden">players</span>
          </span>
        </div>
        <p class="soft">{offer.summary}</p>
        <Fault message={error} />
        <div class="game-buttons">
          <button type="button" class="button primary large" onClick={playBot}>
            <Icon name="play" /> {rivals ? `Play the ${bot} bot` : "Play"}
            {components && <small>{components.choice.label}</small>}
          </button>
          <a class="button" href={paths.setup(game)}>
            <Icon name="people" /> New table
          </a>
          <button type="button" class={isNew ? "button inviting" : "button"} onClick={learn}>
            <Icon name="book" /> Learn to play
          </button>
        </div>
      </div>
      {veil}
    </section>
  );
}

/** The screens that games add of their own. */
export function GameScreens({ offers }: { offers: readonly GameOffer[] }) {
  return (
    <>
      {offers.flatMap((offer) =>
        gameScreens
          .filter(({ game }) => game === offer.name)
          .map(({ slug, title, blurb }) => (
            <a key={offer.name + slug} class="extra" href={paths.screen(offer.name, slug)}>
              <Icon name="hint" size={26} />
              <span>
                <b>
                  {offer.title}: {title}
                </b>
                <span class="soft">{blurb}</span>
              </span>
            </a>
          )),
      )}
    </>
  );
}
