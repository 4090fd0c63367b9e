import { useState } from "preact/hooks";
import type { Person } from "../device/players";
import { PersonInput } from "../frame/PersonInput";
import { Fault } from "../frame/states";
import { useAction } from "../frame/useAction";

interface NameFormProps {
  label: string;
  placeholder?: string;
  verb: string;
  person: Person;
  save(person: Person): Promise<unknown>;
}

export function NameForm({ label, placeholder, verb, person, save }: NameFormProps) {
  const [edited, setEdited] = useState(person);
  const { run, error } = useAction();
  const name = edited.name.trim();
  const isSaved = name === person.name && edited.colour === person.colour;
  function submit(event: Event) {
    event.preventDefault();
    run(() => save({ ...edited, name }));
  }
  return (
    <form class="stack" onSubmit={submit}>
      <PersonInput label={label} placeholder={placeholder} value={edited} onChange={setEdited} />
      <Fault message={error} />
      {name && !isSaved && (
        <button type="submit" class="button primary">
          {verb}
        </button>
      )}
    </form>
  );
}
