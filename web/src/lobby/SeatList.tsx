import type { GameOffer } from "../api/types.gen";
import { SitterInput } from "../frame/PersonInput";
import { say } from "../language";
import { Select } from "../ui/fields";
import { Icon } from "../ui/Icon";

import { botSeat, type DraftSeat } from "./draft";

type Occupant = Pick<DraftSeat, "where" | "bot">;

const BOT_NAMES = new Map([
  ["random", say("Random bot")],
  ["novice", say("Novice bot")],
  ["skilled", say("Skilled bot")],
  ["master", say("Master bot")],
]);

const botName = (bot: string) =>
  BOT_NAMES.get(bot) ?? say("{level} bot", { level: bot.charAt(0).toUpperCase() + bot.slice(1) });

/** What the form calls a seat. */
export function seatName({ where, name, bot }: DraftSeat, seat: number): string {
  const number = seat + 1;
  if (where === "bot")
    return say("{name} (seat {number})", { name: botName(bot as string), number });
  return (
    (where === "here" && name.trim()) ||
    (seat === 0 ? say("You") : say("Player {number}", { number }))
  );
}

interface SeatListProps {
  offer: GameOffer;
  seats: DraftSeat[];
  onChange(seats: DraftSeat[]): void;
}

export function SeatList({ offer, seats, onChange }: SeatListProps) {
  const occupants: { value: Occupant; label: string }[] = [
    { value: { where: "here" }, label: say("A friend on this device") },
    { value: { where: "elsewhere" }, label: say("A friend elsewhere, by link") },
    ...offer.bots.map((bot) => ({
      value: { where: "bot" as const, bot },
      label: botName(bot),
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
                  label={say("Seat {number}", { number: seat + 1 })}
                  choices={occupants}
                  value={{ where: person.where, bot: person.bot }}
                  onChange={({ where, bot }) => edit(seat, { where, bot })}
                />
                <button
                  type="button"
                  class="button quiet icon-only"
                  aria-label={say("Remove seat {number}", { number: seat + 1 })}
                  disabled={seats.length <= offer.min_players}
                  onClick={() => onChange(seats.filter((_, index) => index !== seat))}
                >
                  <Icon name="close" />
                </button>
              </div>
            )}
            {person.where === "here" && (
              <SitterInput
                label={
                  seat === 0 ? say("Your name") : say("Name in seat {number}", { number: seat + 1 })
                }
                placeholder={seat === 0 ? say("Your name") : say("Their name")}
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
        <Icon name="plus" /> {say("Add a player")}
      </button>
    </>
  );
}

const ICONS = { here: "person", elsewhere: "link", bot: "bot" } as const;
