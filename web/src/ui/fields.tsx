/** The controls of the shell's forms. */
import { useId } from "preact/hooks";

const LONGEST_NAME = 40;
/** More choices, or longer ones, than fit side by side on a phone go in a list. */
const MOST_SEGMENTS = 4;
const MOST_LETTERS = 34;
/** Korean, Chinese and Japanese signs take the room of two letters. */
const WIDE = /[\u2e80-\ud7ff]/g;

export interface Choice<T> {
  value: T;
  label: string;
  disabled?: boolean;
  /** For a label that stays in one language, whatever the page is in. */
  lang?: string;
}

const tongueOf = ({ lang }: Choice<unknown>) => lang && { lang, translate: false };

interface FieldProps<T> {
  label: string;
  description?: string;
  value: T;
  onChange(value: T): void;
}

type ChoiceProps<T> = FieldProps<T> & { choices: readonly Choice<T>[] };

const indexOf = <T,>({ choices, value }: ChoiceProps<T>) =>
  choices.findIndex((choice) => JSON.stringify(choice.value) === JSON.stringify(value));

/** A bare list to choose from. Its label is for screen readers. */
export function Select<T>(props: ChoiceProps<T>) {
  const { label, choices, onChange } = props;
  return (
    <select
      class="input"
      aria-label={label}
      value={indexOf(props)}
      onChange={(event) =>
        onChange((choices[event.currentTarget.selectedIndex] as Choice<T>).value)
      }
    >
      {choices.map((choice, index) => (
        <option key={index} value={index} disabled={choice.disabled} {...tongueOf(choice)}>
          {choice.label}
        </option>
      ))}
    </select>
  );
}

export function ChoiceField<T>(props: ChoiceProps<T>) {
  const { label, description, choices, onChange } = props;
  const group = useId();
  const letters = choices.reduce((sum, choice) => sum + choice.label.replace(WIDE, "mm").length, 0);
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      {choices.length > MOST_SEGMENTS || letters > MOST_LETTERS ? (
        <Select {...props} />
      ) : (
        <div class="segments">
          {choices.map((choice, index) => (
            <label key={index} {...tongueOf(choice)}>
              <input
                type="radio"
                name={group}
                disabled={choice.disabled}
                checked={index === indexOf(props)}
                onChange={() => onChange(choice.value)}
              />
              {choice.label}
            </label>
          ))}
        </div>
      )}
      {description && <p class="field-note">{description}</p>}
    </fieldset>
  );
}

export function SwitchField({ label, description, value, onChange }: FieldProps<boolean>) {
  return (
    <label class="field switch">
      <span>
        <b>{label}</b>
        {description && <span class="field-note">{description}</span>}
      </span>
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

/** A bare box for a player's name. Its label is for screen readers. */
export function NameInput({
  label,
  placeholder = label,
  value,
  onChange,
}: FieldProps<string> & { placeholder?: string }) {
  return (
    <input
      class="input"
      aria-label={label}
      placeholder={placeholder}
      maxLength={LONGEST_NAME}
      autocomplete="off"
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}
