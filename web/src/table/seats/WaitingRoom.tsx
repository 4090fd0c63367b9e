import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { TableState } from "../../api/types.gen";
import { NOBODY, type Person, personOf, sitterFor, useMe } from "../../device/players";
import { Confirm, type Question } from "../../frame/Confirm";
import { Cover } from "../../frame/Cover";
import { Page } from "../../frame/Page";
import { SitterInput } from "../../frame/PersonInput";
import { ShareLink } from "../../frame/ShareLink";
import { Fault } from "../../frame/states";
import { useAction } from "../../frame/useAction";
import { say, sayCount, sayIn } from "../../language";
import { navigate, paths } from "../../routes";
import { Icon } from "../../ui/Icon";
import { nameOf } from "../../wording";
import { Notices } from "../Notices";
import { RulesTool } from "../RulesTool";
import { TableFacts } from "../TableFacts";
import { PlayerRow } from "./PlayerRow";
import { RenameDialog, SeatDialog } from "./SeatDialog";
import { type AtTable, deletion, mayDelete } from "./seated";

type WaitingRoomProps = AtTable & { invite: string | null; onSeated(seat: number): void };

/** Where people gather until every seat is taken. */
export function WaitingRoom({ invite: given, onSeated, ...table }: WaitingRoomProps) {
  const { known, live, frame } = table;
  const [state] = frame.states;
  const invite = frame.states.find((held) => held.invite)?.invite ?? given;
  const isHost = mayDelete(live, state);
  const hostToken = live.tokenOf(state.host);
  const [question, ask] = useState<Question>();
  const [dialog, setDialog] = useState<{ kind: "sit" | "rename"; seat: number }>();
  const close = () => setDialog(undefined);
  const missing = state.players.filter(({ open }) => open).length;

  async function sit(person: Person, seat?: number) {
    const sitter = await sitterFor(person, live.seats.length === 0);
    onSeated((await api.join(live.id, { ...sitter, invite: invite ?? "", seat })).seat);
    navigate(paths.table(live.id), { replace: true });
  }

  async function free(seat: number) {
    live.isLeaving = live.holds(seat);
    await api.openSeat(live.id, seat, isHost ? hostToken : live.tokenOf(seat));
  }

  const freeing = (seat: number): Question => ({
    title: live.holds(seat)
      ? say("Leave this seat?")
      : say("Remove {name}?", { name: nameOf(state, seat) }),
    consequence: say("The seat is open again, to whoever has the invite."),
    verb: live.holds(seat) ? say("Leave") : sayIn("from a seat", "Remove"),
    act: () => free(seat),
  });

  const botSeating = (seat: number): Question => ({
    title: say("Give this seat to a bot?"),
    consequence: missing > 1 ? say("No friend can take it then.") : say("The game starts at once."),
    verb: say("Seat the bot"),
    act: () => api.seatBot(live.id, seat, hostToken),
  });

  function buttonsFor(seat: number) {
    const button = (label: string, onClick: () => void) => (
      <button type="button" class="button small" onClick={onClick}>
        {label}
      </button>
    );
    if (state.players[seat]?.open) {
      if (!isHost) return null;
      return [
        button(say("Sit here"), () => setDialog({ kind: "sit", seat })),
        button(say("Add a bot"), () => ask(botSeating(seat))),
      ];
    }
    const mayFree =
      (seat !== state.host || state.league !== null) &&
      (isHost || live.holds(seat)) &&
      !state.players[seat]?.bot;
    return [
      live.holds(seat) && button(say("Rename"), () => setDialog({ kind: "rename", seat })),
      mayFree &&
        button(live.holds(seat) ? say("Leave") : sayIn("from a seat", "Remove"), () =>
          ask(freeing(seat)),
        ),
    ];
  }

  return (
    <Page
      title={known.offer.title}
      subtitle={say("Waiting room")}
      tools={<RulesTool known={known} />}
    >
      <Notices live={live} />
      <div class="waiting">
        {invite && live.seats.length === 0 ? (
          <Invitation state={state} title={known.offer.title} sit={sit} />
        ) : isHost && invite ? (
          <section class="panel stack">
            <h2>{say("Invite your friends")}</h2>
            <p class="soft">
              {say("Whoever opens this link can take a seat. No account is needed.")}
            </p>
            <ShareLink path={paths.invite(live.id, invite)} label={say("Invite link")} />
          </section>
        ) : (
          <section class="card panel">
            <Cover game={state.game} />
            <div class="stack">
              <h2>{live.seats.length > 0 ? say("You have a seat") : say("You are watching")}</h2>
              <p class="soft">{say("The game starts by itself when every seat is taken.")}</p>
            </div>
          </section>
        )}
        <section class="panel stack">
          <h2 aria-live="polite">
            {sayCount(
              "Waiting for {count} more player",
              "Waiting for {count} more players",
              missing,
            )}
          </h2>
          <ul class="players">
            {state.players.map((_, seat) => (
              <PlayerRow key={seat} live={live} state={state} seat={seat}>
                {buttonsFor(seat)}
              </PlayerRow>
            ))}
          </ul>
          <TableFacts offer={known.offer} state={state} />
          {isHost && (
            <button type="button" class="button quiet" onClick={() => ask(deletion(live, state))}>
              <Icon name="trash" /> {say("Delete this table")}
            </button>
          )}
        </section>
      </div>
      {question && <Confirm question={question} onClose={() => ask(undefined)} />}
      {dialog?.kind === "rename" && (
        <RenameDialog live={live} state={state} seat={dialog.seat} onClose={close} />
      )}
      {dialog?.kind === "sit" && (
        <SeatDialog
          title={say("Who sits here?")}
          verb={say("Sit down")}
          state={state}
          person={NOBODY}
          isChoice
          save={(person) => sit(person, dialog.seat)}
          onClose={close}
        />
      )}
    </Page>
  );
}

interface InvitationProps {
  state: TableState;
  title: string;
  sit(person: Person): Promise<void>;
}

function Invitation({ state, title, sit }: InvitationProps) {
  const own = personOf(useMe()?.players[0]);
  const [profile, setProfile] = useState(own);
  const { run, error } = useAction();
  const taken = state.players.filter(({ open }) => !open).map(({ colour }) => colour);
  const person = taken.includes(profile.colour ?? -1) ? { ...profile, colour: null } : profile;
  function submit(event: Event) {
    event.preventDefault();
    run(() => sit(person));
  }
  return (
    <form class="card panel" onSubmit={submit}>
      <Cover game={state.game} />
      <div class="stack">
        <h2>
          {state.league
            ? say("The club invites you to {game}", { game: title })
            : say("{name} invites you to {game}", { name: nameOf(state, state.host), game: title })}
        </h2>
        <SitterInput label={say("Your name")} value={person} taken={taken} onChange={setProfile} />
        <Fault message={error} />
        <button type="submit" class="button primary large">
          {say("Take a seat")}
        </button>
        <button type="button" class="button quiet" onClick={() => navigate(paths.table(state.id))}>
          <Icon name="eye" /> {say("Just watch")}
        </button>
      </div>
    </form>
  );
}
