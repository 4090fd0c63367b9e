import { api } from "../api/client";
import { inEnglish } from "../api/http";
import type { OptionField } from "../api/types.gen";
import { Fault } from "../frame/states";
import { say, sayRich } from "../language";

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
        <Fault
          key={value}
          message={sayRich("Cannot be played: {fault}", { fault: inEnglish(fault) })}
        />
      ))}
      {sound && (
        <a href={api.printUrl(game, String(sound.value))} target="_blank" rel="noreferrer">
          {say("Print {name}", { name: sound.label })}
        </a>
      )}
      <details>
        <summary>{say("Add your own")}</summary>
        <p class="field-note">
          {sayRich(
            "On the computer that runs Cairn, {export} gives a file to edit. Then {install} copies it to {folder} in Cairn's data folder, and it shows up here.",
            {
              export: (
                <code translate={false}>{`cairn components export ${game} -o mine.toml`}</code>
              ),
              install: <code translate={false}>cairn components install mine.toml</code>,
              folder: <code translate={false}>{`components/${game}/`}</code>,
            },
          )}
        </p>
      </details>
    </div>
  );
}
