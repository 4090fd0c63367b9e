import { useState } from "preact/hooks";
import type { Evening, GameOffer } from "../api/types.gen";
import { Fault, FIRST_TIME } from "../frame/states";
import { useAction } from "../frame/useAction";
import { useLoad } from "../frame/useLoad";
import { say, sayCount } from "../language";
import { TIMERS } from "../lobby/draft";
import { Dialog } from "../ui/Dialog";
import { ChoiceField, SwitchField } from "../ui/fields";
import { useAfter } from "../ui/useAfter";

import { club } from "./routes";
import { closedUp, seating } from "./seating";

const MOST_OPEN_TABLES = 20;
const PATIENCE = 2500;

const numbers = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, at) => ({
    value: from + at,
    label: String(from + at),
  }));

interface EveningFormProps {
  league: string;
  offers: GameOffer[];
  onOpened(): void;
  onClose(): void;
}

/** Tables for the players who are ticked, drawn by lot, or else with every seat open. */
export function EveningForm({ league, offers, onOpened, onClose }: EveningFormProps) {
  const members = useLoad(club.overview, []).value?.members ?? [];
  const [offer, setOffer] = useState(offers[0] as GameOffer);
  const [options, setOptions] = useState<Record<string, unknown>>({});
  const [wishedSeats, setSeats] = useState(4);
  const [openTables, setOpenTables] = useState(1);
  const [people, setPeople] = useState<string[]>([]);
  const [hints, setHints] = useState(false);
  const [turn_seconds, setTurnSeconds] = useState<number | null>(null);
  const { run, error, busy } = useAction();
  const isSlow = useAfter(PATIENCE, busy);
  const fewest = Math.min(Math.max(offer.min_players, 2), offer.max_players);
  const seats = Math.max(fewest, Math.min(wishedSeats, offer.max_players));
  const count = people.length > 0 ? Math.ceil(people.length / seats) : openTables;

  async function open() {
    const drawn = seating(people, count, seats);
    const tables = people.length > 0 ? drawn.map((table) => closedUp(table, fewest)) : drawn;
    await club.setUp(league, { game: offer.name, options, tables, hints, turn_seconds } as Evening);
    onOpened();
    onClose();
  }
  const toggle = (id: string) =>
    setPeople(people.includes(id) ? people.filter((other) => other !== id) : [...people, id]);

  return (
    <Dialog
      title={say("Set up tables")}
      onClose={onClose}
      actions={
        <>
          <Fault message={error} />
          {isSlow && <p class="field-note">{FIRST_TIME}</p>}
          <button
            type="button"
            class="button primary"
            aria-disabled={busy}
            onClick={() => run(open)}
          >
            {sayCount("Open {count} table", "Open {count} tables", count)}
          </button>
        </>
      }
    >
      <div class="stack">
        <ChoiceField
          label={say("Which game")}
          choices={offers.map((value) => ({ value, label: value.title }))}
          value={offer}
          onChange={(chosen) => {
            setOffer(chosen);
            setOptions({});
          }}
        />
        <fieldset class="field">
          <legend>{say("Who plays")}</legend>
          <div class="player-chips">
            {members.map(({ id, name }) => (
              <button
                key={id}
                type="button"
                class="button small"
                aria-pressed={people.includes(id)}
                onClick={() => toggle(id)}
              >
                {name}
              </button>
            ))}
          </div>
          <p class="field-note">
            {people.length > 0
              ? say("They are seated by lot, and find their table in their lobby.")
              : say("With nobody chosen, every seat is open to whoever scans its table’s invite.")}
          </p>
        </fieldset>
        <ChoiceField
          label={people.length > 0 ? say("Most seats at a table") : say("Seats at a table")}
          choices={numbers(fewest, offer.max_players)}
          value={seats}
          onChange={setSeats}
        />
        {people.length === 0 && (
          <ChoiceField
            label={say("Tables")}
            choices={numbers(1, MOST_OPEN_TABLES)}
            value={openTables}
            onChange={setOpenTables}
          />
        )}
        {offer.options
          .filter(({ kind, choices }) => kind === "choice" && choices.length > 1)
          .map((field) => (
            <ChoiceField
              key={field.name}
              label={field.title}
              choices={field.choices}
              value={options[field.name] ?? field.default}
              onChange={(value) => setOptions({ ...options, [field.name]: value })}
            />
          ))}
        <ChoiceField
          label={say("Time for a move")}
          choices={TIMERS}
          value={turn_seconds}
          onChange={setTurnSeconds}
        />
        {offer.has_coach && (
          <SwitchField label={say("Allow hints")} value={hints} onChange={setHints} />
        )}
      </div>
    </Dialog>
  );
}
