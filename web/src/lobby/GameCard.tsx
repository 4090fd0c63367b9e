import type { ComponentChildren } from "preact";
import { api } from "../api/client";
import type { GameOffer, Rating } from "../api/types.gen";
import { Cover } from "../frame/Cover";
import { Fault } from "../frame/states";
import { useNewTable } from "../frame/useNewTable";
import { gameScreens, loadPage } from "../games/registry";
import { say, sayRich } from "../language";
import { paths } from "../routes";
import { Icon, type IconName } from "../ui/Icon";
import { levelName } from "../wording";
import { fittingBot, HUMAN, usualBot, usualComponents } from "./draft";

interface GameCardProps {
  offer: GameOffer;
  rating: Rating | undefined;
  /** For a game that this device has not played, which draws the eye to "Learn". */
  isNew: boolean;
}

export function GameCard({ offer, rating, isNew }: GameCardProps) {
  const { start, veil, error } = useNewTable();
  const { name: game, min_players, max_players } = offer;
  const bot = usualBot(offer, rating);
  const fitting = fittingBot(offer, rating);

  const range = min_players === max_players ? min_players : `${min_players}–${max_players}`;
  const rivals = Math.min(Math.max(min_players, 2), max_players) - 1;

  const components = usualComponents(offer);

  const playBot = (level: string) =>
    start(async () => {
      const seats = [HUMAN, ...Array(rivals).fill(level)];
      const wished = components && { [components.option]: components.choice.value };
      // The set may not suit this many players.
      const fit = wished && (await api.fit(game, { players: seats.length, options: wished }));
      return api.createTable({ game, seats, options: fit?.options });
    });

  const learn = () =>
    start(
      async () => {
        const { options, seats, seed } = (await loadPage(game)).tutorial;
        return api.createTable({ game, options, seats: [...seats], seed });
      },
      { guided: true },
    );

  return (
    <section class="game panel" aria-label={offer.title}>
      <Cover game={game} />
      {offer.has_daily && (
        <a class="button small game-daily" href={paths.daily}>
          <Icon name="flag" size={16} /> {say("The daily climb")}
        </a>
      )}
      <div class="game-words">
        <div class="game-title">
          <h2>{offer.title}</h2>
          <span class="tag">
            <Icon name="people" size={15} />
            <span aria-hidden="true">{range}</span>
            <span class="visually-hidden">{say("Players: {range}", { range })}</span>
          </span>
        </div>
        <p class="soft">{offer.summary}</p>
        {rating && (
          <p class="game-rating">
            <span>{sayRich("Your rating: <b>{rating}</b>", { rating: rating.rating })}</span>
            {fitting && fitting !== bot && (
              <button type="button" class="button small" onClick={() => playBot(fitting)}>
                {say("Try the {level} bot", { level: levelName(fitting) })}
              </button>
            )}
            {fitting === bot && (
              <span class="soft">
                {say("The {level} bot suits you.", { level: levelName(bot) })}
              </span>
            )}
          </p>
        )}
        <Fault message={error} />
        <div class="game-buttons">
          <button type="button" class="button primary large" onClick={() => playBot(bot)}>
            <Icon name="play" />{" "}
            {rivals ? say("Play the {level} bot", { level: levelName(bot) }) : say("Play")}
            {components && <small>{components.choice.label}</small>}
          </button>
          <a class="button" href={paths.setup(game)}>
            <Icon name="people" /> {say("New table")}
          </a>
          <button type="button" class={isNew ? "button inviting" : "button"} onClick={learn}>
            <Icon name="book" /> {say("Learn to play")}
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
            <Extra
              key={offer.name + slug}
              path={paths.screen(offer.name, slug)}
              icon="hint"
              title={say("{label}: {value}", { label: offer.title, value: title })}
            >
              {blurb}
            </Extra>
          )),
      )}
    </>
  );
}

interface ExtraProps {
  path: string;
  icon: IconName;
  title: string;
  children: ComponentChildren;
}

/** A quiet way from the lobby to another screen. */
export function Extra({ path, icon, title, children }: ExtraProps) {
  return (
    <a class="extra" href={path}>
      <Icon name={icon} size={26} />
      <span>
        <b>{title}</b>
        <span class="soft">{children}</span>
      </span>
    </a>
  );
}
