import { api } from "../api/client";
import type { OptionField } from "../api/types.gen";
import { Fault } from "../frame/states";

interface ComponentNotesProps {
  game: string;
  field: OptionField;
  chosen: unknown;
}

/** Under the choice of components: a copy to print, faulty files, and how to add one's own. */
export function ComponentNotes({ game, field, chosen }: ComponentNotesProps) {
  const sound = field.choices.find(({ value }) => value === chosen);
  return (
    <div class="component-notes">
      {field.faulty.map(({ value, fault }) => (
        <Fault key={value} message={`Cannot be played: ${fault}`} />
      ))}
      {sound && (
        <a href={api.printUrl(game, String(sound.value))} target="_blank" rel="noreferrer">
          Print {sound.label}
        </a>
      )}
      <details>
        <summary>Add your own</summary>
        <p class="field-note">
          On the computer that runs Cairn, <code>cairn components export {game} -o mine.toml</code>{" "}
          gives a file to edit. Then <code>cairn components install mine.toml</code> copies it to{" "}
          <code>components/{game}/</code> in Cairn's data folder, and it shows up here.
        </p>
      </details>
    </div>
  );
}
