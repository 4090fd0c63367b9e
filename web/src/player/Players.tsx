import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Me, Member } from "../api/types.gen";
import { firstOf, makeFirst, NOBODY, type Person, personOf, signInWhole } from "../device/players";
import { Confirm, type Question } from "../frame/Confirm";
import { Page } from "../frame/Page";
import { WhoPlays } from "../frame/PlayerChips";
import { Fault, Pending } from "../frame/states";
import { useFresh, useLoad } from "../frame/useLoad";
import { say } from "../language";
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
    <Page
      title={say("Players and devices")}
      back={{ path: paths.history, label: say("Your results") }}
    >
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
    title: player.name ? say("Delete {name}?", { name: player.name }) : say("Delete this player?"),
    consequence: say(
      "Their results, ratings and the tables that only they sit at are gone for good, on every device. At other tables their seat loses its name, and a bot plays on.",
    ),
    verb: say("Delete for good"),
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
        <h2>{say("Name and mark")}</h2>
        <NameForm
          label={say("Your name")}
          verb={say("Save")}
          person={personOf(player)}
          save={(person) => api.changePlayer(player.id, person).then(reload)}
        />
        <button type="button" class="button" onClick={() => setAdding(true)}>
          <Icon name="plus" /> {say("Add another player")}
        </button>
      </section>
      <Devices player={player} ask={ask} onLeft={reload} />
      <section class="panel stack">
        <h2>{say("Your data")}</h2>
        <p class="soft">
          {say("The server keeps your seats, results and ratings until you delete them.")}
        </p>
        <div class="button-row">
          <a class="button" href={api.dataUrl(player.id)} download>
            <Icon name="download" /> {say("Download it all")}
          </a>
          <button type="button" class="button danger" onClick={() => ask(deletion)}>
            <Icon name="trash" /> {say("Delete this player")}
          </button>
        </div>
      </section>
      {question && <Confirm question={question} onClose={() => ask(undefined)} />}
      {isAdding && (
        <Dialog title={say("Another player")} onClose={() => setAdding(false)}>
          <NameForm label={say("Their name")} verb={say("Add")} person={NOBODY} save={add} />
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
      <h2>{say("Devices")}</h2>
      <p class="soft">
        {say(
          "A second device shows the same seats and results, and is your way back if this one is lost.",
        )}
      </p>
      <Fault message={devices.error} />
      <ul class="rows">
        {devices.value?.map(({ id, label, seen_at, is_this }) => (
          <li key={id}>
            <Icon name="phone" size={24} />
            <span class="row-words">
              <b translate={false}>{label}</b>
              <span class="soft">
                {is_this ? say("This device") : say("Last used {when}", { when: ago(seen_at) })}
              </span>
            </span>
            <button
              type="button"
              class="button small"
              onClick={() =>
                ask({
                  title: is_this
                    ? say("Sign out on this device?")
                    : say("Sign out on {device}?", { device: label }),
                  consequence: isOnly
                    ? say(
                        "It is your only device. Only the server’s organiser could give you back.",
                      )
                    : say("It loses your seats and results at once. Your other devices keep them."),
                  verb: say("Sign out"),
                  act: () => api.signOut(player.id, id).then(is_this ? onLeft : devices.reload),
                })
              }
            >
              {say("Sign out")}
            </button>
          </li>
        ))}
      </ul>
      <button type="button" class="button primary" onClick={() => setShowsLink(true)}>
        <Icon name="link" /> {say("Add a device")}
      </button>
      {showsLink && (
        <LinkDialog
          title={say("Add a device")}
          name={player.name}
          make={() => api.makeLink(player.id)}
          onClose={() => setShowsLink(false)}
        />
      )}
    </section>
  );
}
