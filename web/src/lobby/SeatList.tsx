import type { GameOffer } from "../api/types.gen";
import { SitterInput } from "../frame/PersonInput";
import { Select } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { capitalised } from "../wording";
import { botSeat, type DraftSeat } from "./draft";

type Occupant = Pick<DraftSeat, "where" | "bot">;

/** What the form calls a seat. */
export function seatName({ where, name, bot }: DraftSeat, seat: number): string {
  if (where === "bot") return `${capitalised(bot as string)} bot (seat ${seat + 1})`;
  return (where === "here" && name.trim()) || (seat === 0 ? "You" : `Player ${seat + 1}`);
}

interface SeatListProps {
  offer: GameOffer;
  seats: DraftSeat[];
  onChange(seats: DraftSeat[]): void;
}

export function SeatList({ offer, seats, onChange }: SeatListProps) {
  const occupants: { value: Occupant; label: string }[] = [
    { value: { where: "here" }, label: "A friend on this device" },
    { value: { where: "elsewhere" }, label: "A friend elsewhere, by link" },
    ...offer.bots.map((bot) => ({
      value: { where: "bot" as const, bot },
      label: `${capitalised(bot)} bot`,
    })),
  ];
  const edit = (seat: number, changes: Partial<DraftSeat>) =>
    onChange(seats.map((old, index) => (index === seat ? { ...old, ...changes } : old)));
  // Those who have not chosen get the free marks in the order of their seats.
  const takenFor = (seat: number) => {
    const taken = seats.map(({ where, colour }, other) =>
      where === "here" && other !== seat ? colour : null,
    );
    for (let earlier = 0, free = 0; earlier < seat; earlier++) {
      while (taken.includes(free)) free++;
      taken[earlier] ??= free;
    }
    return taken;
  };
  const last = seats.at(-1) as DraftSeat;
  const added = seats.length > 1 ? { ...botSeat(offer), where: last.where, bot: last.bot } : null;

  return (
    <>
      <ol class="seats">
        {seats.map((person, seat) => (
          <li key={seat}>
            {seat > 0 && (
              <div class="seats-occupant">
                <span class="seats-icon">
                  <Icon name={ICONS[person.where]} size={24} />
                </span>
                <Select
                  label={`Seat ${seat + 1}`}
                  choices={occupants}
                  value={{ where: person.where, bot: person.bot }}
                  onChange={({ where, bot }) => edit(seat, { where, bot })}
                />
                <button
                  type="button"
                  class="button quiet icon-only"
                  aria-label={`Remove seat ${seat + 1}`}
                  disabled={seats.length <= offer.min_players}
                  onClick={() => onChange(seats.filter((_, index) => index !== seat))}
                >
                  <Icon name="close" />
                </button>
              </div>
            )}
            {person.where === "here" && (
              <SitterInput
                label={seat === 0 ? "Your name" : `Name in seat ${seat + 1}`}
                placeholder={seat === 0 ? "Your name" : "Their name"}
                value={person}
                taken={takenFor(seat)}
                onChange={({ name, colour }) => edit(seat, { name, colour })}
              />
            )}
          </li>
        ))}
      </ol>
      <button
        type="button"
        class="button"
        disabled={seats.length >= offer.max_players}
        onClick={() => onChange([...seats, added ?? botSeat(offer)])}
      >
        <Icon name="plus" /> Add a player
      </button>
    </>
  );
}

const ICONS = { here: "person", elsewhere: "link", bot: "bot" } as const;
