import { useState } from "preact/hooks";
import { type Person, personOf, playerCalled, useMe } from "../device/players";
import { say } from "../language";
import { NameInput } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { markName, SEAT_COLOURS, SeatMark } from "../ui/SeatMark";
import { PlayerChips } from "./PlayerChips";

interface PersonInputProps {
  label: string;
  placeholder?: string;
  value: Person;
  /** Colours that others have. */
  taken?: readonly (number | null)[];
  onChange(person: Person): void;
}

/** A name, and a button that unfolds the marks to choose from. */
export function PersonInput({ label, placeholder, value, taken = [], onChange }: PersonInputProps) {
  const [isOpen, setOpen] = useState(false);
  const colours = Array.from({ length: SEAT_COLOURS }, (_, colour) => colour);
  const shown = value.colour ?? colours.find((colour) => !taken.includes(colour)) ?? 0;
  return (
    <div class="person">
      <button
        type="button"
        class="button person-mark"
        aria-label={say("Mark: {mark}", { mark: markName(shown) })}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <SeatMark colour={shown} size={24} />
        <Icon name={isOpen ? "up" : "down"} size={12} />
      </button>
      <NameInput
        label={label}
        placeholder={placeholder}
        value={value.name}
        onChange={(name) => onChange({ ...value, name })}
      />
      {isOpen && (
        <div class="person-marks">
          {colours.map((colour) => (
            <button
              key={colour}
              type="button"
              class="button quiet icon-only"
              aria-label={markName(colour)}
              aria-pressed={colour === shown}
              disabled={colour !== shown && taken.includes(colour)}
              onClick={() => onChange({ ...value, colour })}
            >
              <SeatMark colour={colour} size={26} />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

/** `PersonInput` for a seat, whose name says which of the device's players sits in it. */
export function SitterInput(props: PersonInputProps) {
  const me = useMe();
  const { value, onChange } = props;
  const known = playerCalled(me, value.name);
  const isNew = !known && value.name.trim() && me?.players[0]?.name;
  return (
    <div class="field">
      <PersonInput {...props} />
      <PlayerChips
        label={say("Players on this device")}
        players={me?.players.filter(({ name }) => name) ?? []}
        chosen={known?.id}
        onChoose={(player) => onChange(personOf(player))}
      />
      {isNew && (
        <p class="field-note">{say("A new player on this device, with their own results.")}</p>
      )}
    </div>
  );
}
