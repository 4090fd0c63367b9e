import { Fragment } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "../api/client";
import type { CreatedTable, Fit, GameOffer } from "../api/types.gen";
import { firstOf, type Person, personOf, signIn, sittersFor } from "../device/players";
import { Cover } from "../frame/Cover";
import { lookUpGame } from "../frame/lookUp";
import { Page } from "../frame/Page";
import { Fault, Pending } from "../frame/states";
import { useLoad } from "../frame/useLoad";
import { useNewTable } from "../frame/useNewTable";
import { say, sayIn } from "../language";
import { ChoiceField, SwitchField } from "../ui/fields";
import { ComponentNotes } from "./ComponentNotes";
import {
  type Draft,
  firstDraft,
  keepDraft,
  latecomers,
  requestFor,
  shownValue,
  TIMERS,
  wishOf,
} from "./draft";
import { OptionInput } from "./OptionInput";
import { SeatList } from "./SeatList";
import "./setup.css";

export function Setup({ game }: { game: string }) {
  const found = useLoad(() => Promise.all([lookUpGame(game), signIn()]), [game]);
  const [offer, me] = found.value ?? [];
  return (
    <Page title={say("New table")}>
      {offer && me ? (
        <SetupForm offer={offer} person={personOf(firstOf(me))} />
      ) : (
        <Pending what={found} />
      )}
    </Page>
  );
}

async function createTable(offer: GameOffer, draft: Draft): Promise<CreatedTable> {
  const sitters = await sittersFor(draft.seats.filter(({ where }) => where === "here"));
  const table = await api.createTable(requestFor(offer, draft, sitters));
  for (const guest of latecomers(draft, sitters)) {
    await api.join(table.id, { ...guest, invite: table.invite });
  }
  return table;
}

const fitted = (draft: Draft, { options }: Fit): Draft => ({
  ...draft,
  options: { ...draft.options, ...options },
});

function SetupForm({ offer, person }: { offer: GameOffer; person: Person }) {
  const [draft, setDraft] = useState(() => firstDraft(offer, person));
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
        <h3>{say("Who plays")}</h3>
        <SeatList offer={offer} seats={draft.seats} onChange={(seats) => edit({ seats })} />
      </section>
      <section class="panel stack">
        <h3>{say("How you play")}</h3>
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
          label={say("Time for a move")}
          description={
            draft.turnSeconds ? say("When it runs out, a bot makes the move.") : undefined
          }
          choices={TIMERS}
          value={draft.turnSeconds}
          onChange={(turnSeconds) => edit({ turnSeconds })}
        />
        {offer.has_coach && (
          <SwitchField
            label={say("Allow hints")}
            description={say("Everybody sees who asks for one, and it makes the game unrated.")}
            value={draft.hints}
            onChange={(hints) => edit({ hints })}
          />
        )}
      </section>
      <div class="setup-start">
        <Fault message={error} />
        <button type="submit" class="button primary large">
          {draft.seats.some(({ where }) => where === "elsewhere")
            ? say("Invite players")
            : sayIn("a game", "Start")}
        </button>
      </div>
      {veil}
    </form>
  );
}
