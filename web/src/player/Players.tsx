import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Me, Member } from "../api/types.gen";
import { firstOf, makeFirst, NOBODY, type Person, personOf, signInWhole } from "../device/players";
import { Confirm, type Question } from "../frame/Confirm";
import { Page } from "../frame/Page";
import { WhoPlays } from "../frame/PlayerChips";
import { Fault, Pending } from "../frame/states";
import { useFresh, useLoad } from "../frame/useLoad";
import { paths } from "../routes";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { ago } from "../wording";
import { LinkDialog } from "./LinkDialog";
import { NameForm } from "./NameForm";
import "./player.css";

const REFRESH_EVERY = 5000;

/** Who plays on this device, where else they are signed in, and their data. */
export default function Players() {
  const me = useLoad(signInWhole, []);
  return (
    <Page title="Players and devices" back={{ path: paths.history, label: "Your results" }}>
      {me.value ? (
        <Account key={firstOf(me.value).id} me={me.value} reload={me.reload} />
      ) : (
        <Pending what={me} />
      )}
    </Page>
  );
}

function Account({ me, reload }: { me: Me; reload(): void }) {
  const player = firstOf(me);
  const [isAdding, setAdding] = useState(false);
  const [question, ask] = useState<Question>();
  const deletion = {
    title: `Delete ${player.name ?? "this player"}?`,
    consequence:
      "Their results, ratings and the tables that only they sit at are gone for good, on every device. At other tables their seat loses its name, and a bot plays on.",
    verb: "Delete for good",
    act: () => api.deletePlayer(player.id).then(reload),
  };
  async function add({ name, colour }: Person) {
    await makeFirst((await api.addPlayer({ name, colour })).id);
    reload();
  }
  return (
    <div class="column narrow">
      <WhoPlays me={me} onChosen={reload} />
      <section class="panel stack">
        <h2>Name and mark</h2>
        <NameForm
          label="Your name"
          verb="Save"
          person={personOf(player)}
          save={(person) => api.changePlayer(player.id, person).then(reload)}
        />
        <button type="button" class="button" onClick={() => setAdding(true)}>
          <Icon name="plus" /> Add another player
        </button>
      </section>
      <Devices player={player} ask={ask} onLeft={reload} />
      <section class="panel stack">
        <h2>Your data</h2>
        <p class="soft">The server keeps your seats, results and ratings until you delete them.</p>
        <div class="button-row">
          <a class="button" href={api.dataUrl(player.id)} download>
            <Icon name="download" /> Download it all
          </a>
          <button type="button" class="button danger" onClick={() => ask(deletion)}>
            <Icon name="trash" /> Delete this player
          </button>
        </div>
      </section>
      {question && <Confirm question={question} onClose={() => ask(undefined)} />}
      {isAdding && (
        <Dialog title="Another player" onClose={() => setAdding(false)}>
          <NameForm label="Their name" verb="Add" person={NOBODY} save={add} />
        </Dialog>
      )}
    </div>
  );
}

interface DevicesProps {
  player: Member;
  ask(question: Question): void;
  onLeft(): void;
}

function Devices({ player, ask, onLeft }: DevicesProps) {
  const devices = useLoad(() => api.devices(player.id), []);
  useFresh(devices, REFRESH_EVERY);
  const [showsLink, setShowsLink] = useState(false);
  const isOnly = devices.value?.length === 1;
  return (
    <section class="panel stack">
      <h2>Devices</h2>
      <p class="soft">
        A second device shows the same seats and results, and is your way back if this one is lost.
      </p>
      <Fault message={devices.error} />
      <ul class="rows">
        {devices.value?.map(({ id, label, seen_at, is_this }) => (
          <li key={id}>
            <Icon name="phone" size={24} />
            <span class="row-words">
              <b>{label}</b>
              <span class="soft">{is_this ? "This device" : `Last used ${ago(seen_at)}`}</span>
            </span>
            <button
              type="button"
              class="button small"
              onClick={() =>
                ask({
                  title: `Sign out on ${is_this ? "this device" : label}?`,
                  consequence: isOnly
                    ? "It is your only device. Only the server’s organiser could give you back."
                    : "It loses your seats and results at once. Your other devices keep them.",
                  verb: "Sign out",
                  act: () => api.signOut(player.id, id).then(is_this ? onLeft : devices.reload),
                })
              }
            >
              Sign out
            </button>
          </li>
        ))}
      </ul>
      <button type="button" class="button primary" onClick={() => setShowsLink(true)}>
        <Icon name="link" /> Add a device
      </button>
      {showsLink && (
        <LinkDialog
          title="Add a device"
          name={player.name}
          make={() => api.makeLink(player.id)}
          onClose={() => setShowsLink(false)}
        />
      )}
    </section>
  );
}
