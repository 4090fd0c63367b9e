import { Fragment } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "../api/client";
import type { CreatedTable, Fit, GameOffer } from "../api/types.gen";
import { useProfile } from "../device/profile";
import { Cover } from "../frame/Cover";
import { lookUpGame } from "../frame/lookUp";
import { Page } from "../frame/Page";
import { Fault, Pending } from "../frame/states";
import { useLoad } from "../frame/useLoad";
import { useNewTable } from "../frame/useNewTable";
import { ChoiceField, SwitchField } from "../ui/fields";
import { lasting } from "../wording";
import { ComponentNotes } from "./ComponentNotes";
import {
  type Draft,
  firstDraft,
  keepDraft,
  latecomers,
  requestFor,
  shownValue,
  wishOf,
} from "./draft";
import { OptionInput } from "./OptionInput";
import { SeatList } from "./SeatList";
import "./setup.css";

const TIMERS = [
  { value: null, label: "No limit" },
  ...[30, 60, 180, 600, 3600, 86_400, 259_200].map((value) => ({ value, label: lasting(value) })),
];

export function Setup({ game }: { game: string }) {
  const offer = useLoad(() => lookUpGame(game), [game]);
  return (
    <Page title="New table">
      {offer.value ? <SetupForm offer={offer.value} /> : <Pending what={offer} />}
    </Page>
  );
}

async function createTable(offer: GameOffer, draft: Draft): Promise<CreatedTable> {
  const table = await api.createTable(requestFor(offer, draft));
  for (const guest of latecomers(draft)) {
    table.companions.push(await api.join(table.id, { ...guest, invite: table.invite }));
  }
  return table;
}

const fitted = (draft: Draft, { options }: Fit): Draft => ({
  ...draft,
  options: { ...draft.options, ...options },
});

function SetupForm({ offer }: { offer: GameOffer }) {
  const [profile, setProfile] = useProfile();
  const [draft, setDraft] = useState(() => firstDraft(offer, profile));
  const { start, veil, error } = useNewTable();
  const wish = wishOf(offer, draft);
  const asked = JSON.stringify(wish);
  const { value: fit } = useLoad(
    async () => ({ ...(await api.fit(offer.name, wish)), asked }),
    [asked],
  );
  const shown = fit?.asked === asked ? fitted(draft, fit) : draft;
  const edit = (changes: Partial<Draft>) => setDraft({ ...shown, ...changes });
  useEffect(() => {
    // A head start while the form is filled in. If it fails, so will the table, and say why.
    if (!offer.ready) api.prepare(offer.name).catch(() => undefined);
  }, [offer]);

  function submit(event: Event) {
    event.preventDefault();
    const { name, colour } = draft.seats[0] ?? profile;
    setProfile({ name, colour });
    start(async () => {
      const settled = fitted(draft, await api.fit(offer.name, wish));
      keepDraft(offer, settled);
      return createTable(offer, settled);
    });
  }

  return (
    <form class="setup" onSubmit={submit}>
      <div class="setup-game">
        <Cover game={offer.name} />
        <div>
          <h2>{offer.title}</h2>
          <p class="soft">{offer.summary}</p>
        </div>
      </div>
      <section class="panel stack">
        <h3>Who plays</h3>
        <SeatList offer={offer} seats={draft.seats} onChange={(seats) => edit({ seats })} />
      </section>
      <section class="panel stack">
        <h3>How you play</h3>
        {offer.options.map((field) => (
          <Fragment key={field.name}>
            <OptionInput
              field={field}
              draft={shown}
              ruledOut={fit?.ruled_out[field.name]}
              edit={edit}
            />
            {field.name === offer.component_option && (
              <ComponentNotes game={offer.name} field={field} chosen={shownValue(shown, field)} />
            )}
          </Fragment>
        ))}
        <ChoiceField
          label="Time for a move"
          description={draft.turnSeconds ? "When it runs out, a bot makes the move." : undefined}
          choices={TIMERS}
          value={draft.turnSeconds}
          onChange={(turnSeconds) => edit({ turnSeconds })}
        />
        {offer.has_coach && (
          <SwitchField
            label="Allow hints"
            description="Everybody sees who asks for one."
            value={draft.hints}
            onChange={(hints) => edit({ hints })}
          />
        )}
      </section>
      <div class="setup-start">
        <Fault message={error} />
        <button type="submit" class="button primary large">
          {draft.seats.some(({ where }) => where === "elsewhere") ? "Invite players" : "Start"}
        </button>
      </div>
      {veil}
    </form>
  );
}
