import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { TableState } from "../../api/types.gen";
import { NOBODY, type Person, useMe } from "../../device/players";
import { PersonInput, SitterInput } from "../../frame/PersonInput";
import { Fault } from "../../frame/states";
import { useAction } from "../../frame/useAction";
import { say } from "../../language";
import { Dialog } from "../../ui/Dialog";
import type { LiveTable } from "../live/LiveTable";

interface SeatDialogProps {
  title: string;
  verb: string;
  state: TableState;
  person: Person;
  /** Whether the name chooses who sits down, and does not just rename them. */
  isChoice?: boolean;
  save(person: Person): Promise<unknown>;
  onClose(): void;
}

/** Asks for the name and mark of a seat. */
export function SeatDialog({
  title,
  verb,
  state,
  person,
  isChoice,
  save,
  onClose,
}: SeatDialogProps) {
  const Input = isChoice ? SitterInput : PersonInput;
  const [edited, setEdited] = useState(person);
  const { run, error } = useAction();
  const taken = state.players
    .filter(({ open, colour }) => !open && colour !== person.colour)
    .map(({ colour }) => colour);
  function submit(event: Event) {
    event.preventDefault();
    run(() => save(edited).then(onClose));
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <Input label={say("Name")} value={edited} taken={taken} onChange={setEdited} />
        <Fault message={error} />
        <button type="submit" class="button primary">
          {verb}
        </button>
      </form>
    </Dialog>
  );
}

interface RenameProps {
  live: LiveTable;
  state: TableState;
  seat: number;
  onClose(): void;
}

export function RenameDialog({ live, state, seat, onClose }: RenameProps) {
  const player = useMe()?.players.find(({ id }) => id === state.players[seat]?.player);
  async function save({ name, colour }: Person) {
    // A name that the server made up is shown translated, and must not come back as a typed one.
    const isTyped = name !== state.players[seat]?.name;
    const guest = { name: (isTyped && name.trim()) || null, colour };
    await api.rename(live.id, { seat, token: live.tokenOf(seat) }, guest);
    // The first name that a player gives is theirs for later tables too.
    if (player?.name === null && isTyped) await api.changePlayer(player.id, guest);
  }
  return (
    <SeatDialog
      title={say("Name and mark")}
      verb={say("Save")}
      state={state}
      person={state.players[seat] ?? NOBODY}
      save={save}
      onClose={onClose}
    />
  );
}
