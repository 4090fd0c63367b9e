import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { TableState } from "../../api/types.gen";
import { DailyShare, useDailyBoard } from "../../boards/DailyShare";
import { Ladder } from "../../boards/Ladder";
import { personOf, signIn, useMe } from "../../device/players";
import { ShareLink } from "../../frame/ShareLink";
import { useLoad } from "../../frame/useLoad";
import { say, sayRich } from "../../language";
import { NameForm } from "../../player/NameForm";
import { paths } from "../../routes";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { levelName } from "../../wording";

const MOST_LISTED = 5;

interface Props {
  state: TableState;
  /** A score in words. */
  worded(score: number): string;
}

/** What others make of the same dice, and a link that dares a friend to try them. */
export function SameDice({ state, worded }: Props) {
  const par = useLoad(() => api.par(state.id), [state.id]);
  const board = useLoad(
    async () => (state.is_sealed ? undefined : api.offer(state.id)),
    [state.id],
  ).value;
  const [showsLink, setShowsLink] = useState(false);
  const hasAnswers = board?.scores.some(({ table }) => table !== state.id);
  const earner = state.players[state.seat ?? -1]?.player;
  const nameless = useMe()?.players.find(({ id, name }) => id === earner && !name);
  return (
    <section class="same-dice">
      <h3>
        <Icon name="dice" /> {say("With the same dice")}
      </h3>
      {board && hasAnswers && <Ladder board={board} most={MOST_LISTED} />}
      <p role="status">
        {par.value
          ? sayRich("The {level} bot scores <b>{score}</b>.", {
              level: levelName(par.value.bot),
              score: worded(par.value.score),
            })
          : (par.error ?? say("The strongest bot is playing them…"))}
      </p>
      {board && hasAnswers && <a href={paths.challenge(board.code)}>{say("The whole board")}</a>}
      {board && (
        <button type="button" class="button" onClick={() => setShowsLink(true)}>
          <Icon name="link" /> {say("Challenge a friend")}
        </button>
      )}
      {board && showsLink && (
        <Dialog title={say("Challenge a friend")} onClose={() => setShowsLink(false)}>
          <div class="stack">
            <p>
              {say("The link hides the dice. Their score appears here once they have finished.")}
            </p>
            {nameless && (
              <NameForm
                label={say("Your name")}
                placeholder={say("Your name, if you like")}
                verb={say("Save")}
                person={personOf(nameless)}
                save={(person) => api.changePlayer(nameless.id, person).then(signIn)}
              />
            )}
            <ShareLink path={paths.challenge(board.code)} label={say("Challenge link")} />
          </div>
        </Dialog>
      )}
    </section>
  );
}

/** For a daily climb: today's board if it is on that, and otherwise as for any other dice. */
export function DailyDice({ state, worded, player }: Props & { player: string }) {
  const board = useDailyBoard(player).value?.board;
  if (!board) return null;
  if (board.own_table !== state.id) return <SameDice state={state} worded={worded} />;
  return (
    <section class="same-dice">
      <h3>
        <Icon name="dice" /> {say("Today’s board")}
      </h3>
      <Ladder board={board} most={MOST_LISTED} />
      <DailyShare board={board} />
    </section>
  );
}
