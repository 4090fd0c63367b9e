import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Board, CreatedTable, Me } from "../api/types.gen";
import { firstOf, NOBODY, sitterFor } from "../device/players";
import { Cover } from "../frame/Cover";
import { PersonInput } from "../frame/PersonInput";
import { WhoPlays } from "../frame/PlayerChips";
import { Fault } from "../frame/states";
import { useNewTable } from "../frame/useNewTable";
import { say } from "../language";
import { paths } from "../routes";
import { Icon } from "../ui/Icon";
import { Ladder } from "./Ladder";

interface ContestProps {
  me: Me;
  board: Board;
  heading: string;
  verb: string;
  open(): Promise<CreatedTable>;
  reload(): void;
  children: ComponentChildren;
}

/** One run of dice that everybody has one try at: the way in, and its board. */
export function Contest({ me, board, heading, verb, open, reload, children }: ContestProps) {
  const { start, veil, error } = useNewTable();
  const [person, setPerson] = useState(NOBODY);
  function begin(event: Event) {
    event.preventDefault();
    start(() => sitterFor(person, true).then(open));
  }
  return (
    <div class="column contest">
      <WhoPlays me={me} onChosen={reload} />
      <form class="card panel" onSubmit={begin}>
        <Cover game={board.game} />
        <div class="stack">
          <h2>{heading}</h2>
          {children}
          {!board.own_table && !firstOf(me).name && (
            <PersonInput
              label={say("Your name")}
              placeholder={say("Your name, if you like")}
              value={person}
              onChange={setPerson}
            />
          )}
          <Fault message={error} />
          {board.has_finished ? (
            board.own_table && (
              <a class="button" href={paths.table(board.own_table)}>
                <Icon name="eye" /> {say("Your sheet")}
              </a>
            )
          ) : (
            <button type="submit" class="button primary large">
              <Icon name="play" /> {board.own_table ? say("Go on") : verb}
            </button>
          )}
        </div>
        {veil}
      </form>
      <section class="panel stack">
        <h2>{say("The board")}</h2>
        <Ladder board={board} />
        {!board.has_finished && (
          <p class="field-note">{say("Finish your sheet to see the others, roll by roll.")}</p>
        )}
      </section>
    </div>
  );
}
