import type { OptionField } from "../api/types.gen";
import { say, sayCount } from "../language";
import { ChoiceField, Select, SwitchField } from "../ui/fields";
import { listed } from "../wording";
import { BY_LOT, type Draft, same, seatValue, shownValue } from "./draft";
import { seatName } from "./SeatList";

const MOST_NAMED = 3;

interface OptionInputProps {
  field: OptionField;
  draft: Draft;
  /** The values that the server says cannot go with the seats and the options above. */
  ruledOut?: readonly unknown[];
  edit(changes: Partial<Draft>): void;
}

/** The control for one of a game's options, chosen by its kind. */
export function OptionInput({ field, draft, ruledOut = [], edit }: OptionInputProps) {
  const value = shownValue(draft, field);
  const onChange = (chosen: unknown) =>
    edit({ options: { ...draft.options, [field.name]: chosen } });
  const shared = { label: field.title, description: field.description, onChange };
  switch (field.kind) {
    case "choice": {
      if (field.choices.length + field.faulty.length < 2) return null;
      const choices = field.choices.map((choice) => ({
        ...choice,
        disabled: ruledOut.some((other) => same(other, choice.value)),
      }));
      const labels = choices.filter(({ disabled }) => disabled).map(({ label }) => label);
      const barred =
        labels.length > MOST_NAMED
          ? say("Some of these cannot go with the choices above.")
          : sayCount(
              "{names} cannot go with the choices above.",
              "{names} cannot go with the choices above.",
              labels.length,
              { names: listed(labels) },
            );
      const description = labels.length ? `${field.description} ${barred}` : field.description;
      const all = [...choices, ...field.faulty.map((set) => ({ ...set, disabled: true }))];
      return <ChoiceField {...shared} description={description} choices={all} value={value} />;
    }
    case "seat": {
      if (draft.seats.length < 2) return null;
      const seats = draft.seats.map((person, seat) => ({
        value: seat,
        label: seatName(person, seat),
      }));
      const choices = [...seats, { value: BY_LOT, label: say("Draw lots") }];
      return (
        <ChoiceField label={field.title} choices={choices} value={value} onChange={onChange} />
      );
    }
    case "per-seat":
      return <PerSeat field={field} draft={draft} edit={edit} />;
    case "flag":
      return <SwitchField {...shared} value={Boolean(value)} />;
    case "number":
    case "text":
      return (
        <label class="field">
          <b>{field.title}</b>
          <input
            class="input"
            type={field.kind as "text"}
            defaultValue={String(value ?? "")}
            onInput={({ currentTarget: { value: typed } }) =>
              onChange(typed === "" ? null : field.kind === "number" ? Number(typed) : typed)
            }
          />
          <span class="field-note">{field.description}</span>
        </label>
      );
  }
}

function PerSeat({ field, draft, edit }: OptionInputProps) {
  const choose = (seat: number, value: unknown) =>
    edit({
      seats: draft.seats.map((old, index) =>
        index === seat ? { ...old, options: { ...old.options, [field.name]: value } } : old,
      ),
    });
  return (
    <fieldset class="field">
      <legend>{field.title}</legend>
      {draft.seats.map((person, seat) => (
        <div key={seat} class="per-seat">
          <span>{seatName(person, seat)}</span>
          <Select
            label={say("{label}: {value}", { label: field.title, value: seatName(person, seat) })}
            choices={field.choices}
            value={seatValue(draft, field, seat)}
            onChange={(value) => choose(seat, value)}
          />
        </div>
      ))}
      <p class="field-note">{field.description}</p>
    </fieldset>
  );
}
