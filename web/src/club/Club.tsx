import { useState } from "preact/hooks";
import type { ClubMember } from "../api/types.gen";
import { signIn } from "../device/players";
import { Page } from "../frame/Page";
import { Empty, Fault, Pending } from "../frame/states";
import { useAction } from "../frame/useAction";
import { useLoad } from "../frame/useLoad";
import { say, sayCount, sayIn } from "../language";
import { LinkDialog } from "../player/LinkDialog";
import { navigate, paths, useFragment } from "../routes";
import { Dialog } from "../ui/Dialog";
import { NameInput } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { ago } from "../wording";
import { club } from "./routes";
import "./club.css";

/** Whether this device is an organiser's. A key is used, and then taken out of the address bar. */
async function enter(key: string | null): Promise<boolean> {
  const me = await signIn();
  if (!key) return me.is_organiser;
  await club.appoint(key);
  navigate(paths.club, { replace: true });
  return true;
}

/** An organiser's first screen: the leagues and the players. */
export default function Club() {
  const key = new URLSearchParams(useFragment()).get("key");
  const isOrganiser = useLoad(() => enter(key), [key]);
  return (
    <Page title={say("The club")}>
      {isOrganiser.value ? (
        <Overview />
      ) : isOrganiser.value === false && !key ? (
        <Empty
          title={say("This is for the organiser")}
          message={say(
            "Whoever runs this server gets the link from the command “cairn organiser”.",
          )}
        />
      ) : (
        <Pending what={isOrganiser} />
      )}
    </Page>
  );
}

function Overview() {
  const [search, setSearch] = useState("");
  const found = useLoad(() => club.overview(search.trim()), [search]);
  const [dialog, setDialog] = useState<{ kind: "rename" | "rescue"; member: ClubMember }>();
  const close = () => setDialog(undefined);
  if (!found.value) return <Pending what={found} />;
  const { leagues, members } = found.value;
  return (
    <div class="column club">
      <section class="panel stack">
        <h2>{say("Leagues")}</h2>
        <p class="soft">
          {say("A league holds the tables of one evening or many, and adds their results up.")}
        </p>
        <ul class="rows">
          {leagues.map(({ id, name }) => (
            <li key={id}>
              <Icon name="trophy" size={22} />
              <a class="row-words" href={paths.evening(id)}>
                <b>{name}</b>
              </a>
              <Icon name="forward" size={16} />
            </li>
          ))}
        </ul>
        <Naming
          label={say("A new league’s name")}
          verb={say("Start it")}
          save={async (name) => navigate(paths.evening((await club.addLeague(name)).id))}
        />
      </section>
      <section class="panel stack">
        <h2>{sayIn("profiles", "Players")}</h2>
        <NameInput label={say("Find a player")} value={search} onChange={setSearch} />
        <Fault message={found.error} />
        {members.length === 0 && (
          <p class="soft">{say("Nobody yet. Players appear once they have a name or a table.")}</p>
        )}
        <ul class="rows">
          {members.map((member) => (
            <li key={member.id}>
              <span class="row-words">
                <b>{member.name}</b>
                <span class="soft">
                  {sayCount("{count} game", "{count} games", member.games)} ·{" "}
                  {member.seen_at ? ago(member.seen_at) : say("on no device")}
                </span>
              </span>
              <div class="button-row row-buttons">
                <button
                  type="button"
                  class="button small"
                  onClick={() => setDialog({ kind: "rename", member })}
                >
                  {say("Rename")}
                </button>
                <button
                  type="button"
                  class="button small"
                  onClick={() => setDialog({ kind: "rescue", member })}
                >
                  {say("Give back")}
                </button>
              </div>
            </li>
          ))}
        </ul>
      </section>
      {dialog?.kind === "rename" && (
        <Dialog title={say("Rename {name}", { name: dialog.member.name })} onClose={close}>
          <Naming
            label={say("New name")}
            verb={say("Save")}
            save={(name) => club.rename(dialog.member.id, name).then(found.reload).then(close)}
          />
        </Dialog>
      )}
      {dialog?.kind === "rescue" && (
        <LinkDialog
          title={say("For their new device")}
          name={dialog.member.name}
          make={() => club.rescue(dialog.member.id)}
          onClose={close}
        >
          {say("It signs them out on every other device.")}
        </LinkDialog>
      )}
    </div>
  );
}

function Naming({
  label,
  verb,
  save,
}: {
  label: string;
  verb: string;
  save(name: string): Promise<void>;
}) {
  const [name, setName] = useState("");
  const { run, error } = useAction();
  function submit(event: Event) {
    event.preventDefault();
    run(() => save(name));
  }
  return (
    <form onSubmit={submit}>
      <div class="share-link">
        <NameInput label={label} value={name} onChange={setName} />
        <button type="submit" class="button primary" disabled={!name.trim()}>
          {verb}
        </button>
      </div>
      <Fault message={error} />
    </form>
  );
}
