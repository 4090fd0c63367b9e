import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { TableState } from "../../api/types.gen";
import { asGuest, NOBODY, type Person } from "../../device/profile";
import { PersonInput } from "../../frame/PersonInput";
import { Fault } from "../../frame/states";
import { useAction } from "../../frame/useAction";
import { Dialog } from "../../ui/Dialog";
import type { LiveTable } from "../live/LiveTable";

interface SeatDialogProps {
  title: string;
  verb: string;
  state: TableState;
  person: Person;
  save(person: Person): Promise<unknown>;
  onClose(): void;
}

/** Asks for the name and mark of a seat. */
export function SeatDialog({ title, verb, state, person, save, onClose }: SeatDialogProps) {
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
        <PersonInput label="Name" value={edited} taken={taken} onChange={setEdited} />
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
  return (
    <SeatDialog
      title="Name and mark"
      verb="Save"
      state={state}
      person={state.players[seat] ?? NOBODY}
      save={(person) => api.rename(live.id, { seat, token: live.tokenOf(seat) }, asGuest(person))}
      onClose={onClose}
    />
  );
}
