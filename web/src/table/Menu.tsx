import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { TableState } from "../api/types.gen";
import { useMe } from "../device/players";
import { Confirm, type Question } from "../frame/Confirm";
import { AppearanceFields } from "../frame/Settings";
import { ShareLink } from "../frame/ShareLink";
import { Fault } from "../frame/states";
import { useAction } from "../frame/useAction";
import { say, sayCount } from "../language";
import { LinkDialog } from "../player/LinkDialog";
import { paths } from "../routes";
import { Dialog } from "../ui/Dialog";
import { Icon, type IconName } from "../ui/Icon";
import { nameOf } from "../wording";
import { PlayerRow } from "./seats/PlayerRow";
import { RenameDialog } from "./seats/SeatDialog";
import { type AtTable, botGiver, deletion, isAway, leave, mayDelete } from "./seats/seated";
import { TableFacts } from "./TableFacts";

type Part = "watch" | "move" | "rename" | "resign" | "delete" | "forget";

/** Who is at the table, how it is set up, and all that is seldom done. */
export function Menu({
  known,
  live,
  state,
  onClose,
}: AtTable & { state: TableState; onClose(): void }) {
  const [part, setPart] = useState<Part | null>(null);
  const { run, error } = useAction();
  const { id, seat } = state;
  const giver = state.is_over ? undefined : botGiver(live, state);
  const players = useMe()?.players;
  const player =
    players?.find((own) => own.id === state.players[seat ?? -1]?.player) ?? players?.[0];

  const questions: Partial<Record<Part, Question>> = {
    delete: deletion(live, state),
    resign: {
      title:
        live.seats.length > 1
          ? say("Resign for {name}?", { name: nameOf(state, seat ?? 0) })
          : say("Resign?"),
      consequence: say("It counts as a loss, and cannot be taken back. Any others play on."),
      verb: say("Resign"),
      act: async () => void live.play(seat, "resign", null),
    },
    forget: {
      title: say("Forget this table?"),
      consequence: say(
        "It leaves your list. Your result stays, and the other players keep the table.",
      ),
      verb: say("Forget"),
      act: () => api.unlist(id).then(leave),
    },
  };
  const question = part && questions[part];
  if (question) return <Confirm question={question} onClose={onClose} />;
  if (part === "rename" && seat !== null) {
    return <RenameDialog live={live} state={state} seat={seat} onClose={onClose} />;
  }
  if (part === "watch") {
    return (
      <Dialog title={say("Let others watch")} onClose={onClose}>
        <div class="stack">
          <p>{say("Spectators see only what is public, and cannot move.")}</p>
          <ShareLink path={paths.table(id)} label={say("Link for spectators")} />
        </div>
      </Dialog>
    );
  }
  if (part === "move" && player) {
    const make = () => api.makeLink(player.id);
    return (
      <LinkDialog
        title={say("Play on another device")}
        name={player.name}
        make={make}
        onClose={onClose}
      />
    );
  }

  const item = (icon: IconName, label: string, opens: Part) => (
    <button type="button" class="button quiet" onClick={() => setPart(opens)}>
      <Icon name={icon} /> {label}
    </button>
  );
  const isPlaying = seat !== null && !state.is_over && !state.players[seat]?.resigned;
  const { spectators } = live.presence;
  return (
    <Dialog title={say("This table")} onClose={onClose}>
      <div class="stack ruled">
        <div>
          <ul class="players">
            {state.players.map((player, other) => (
              <PlayerRow key={other} live={live} state={state} seat={other}>
                {other === seat && (
                  <button type="button" class="button small" onClick={() => setPart("rename")}>
                    {say("Rename")}
                  </button>
                )}
                {giver && isAway(live, state, other) && !player.stand_in && (
                  <button
                    type="button"
                    class="button small"
                    onClick={() => run(() => api.seatBot(id, other, giver))}
                  >
                    {say("Let a bot play")}
                  </button>
                )}
              </PlayerRow>
            ))}
          </ul>
          {spectators > 0 && (
            <p class="field-note">
              {sayCount("{count} spectator watching", "{count} spectators watching", spectators)}
            </p>
          )}
          <Fault message={error} />
        </div>
        <div class="menu">
          {!state.is_sealed && item("eye", say("Let others watch"), "watch")}
          {seat !== null && item("phone", say("Play on another device"), "move")}
          {isPlaying && item("flag", say("Resign"), "resign")}
          {mayDelete(live, state)
            ? item("trash", say("Delete this table"), "delete")
            : seat !== null && !isPlaying && item("trash", say("Forget this table"), "forget")}
        </div>
        <TableFacts offer={known.offer} state={state} />
        <div class="stack">
          <AppearanceFields />
        </div>
      </div>
    </Dialog>
  );
}
