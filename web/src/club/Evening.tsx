import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Fixture } from "../api/types.gen";
import { Confirm, type Question } from "../frame/Confirm";
import { Page } from "../frame/Page";
import { ShareLink } from "../frame/ShareLink";
import { Fault, Pending } from "../frame/states";
import { useAction } from "../frame/useAction";
import { useFresh, useLoad } from "../frame/useLoad";
import { figure, say, sayIn } from "../language";
import { paths } from "../routes";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { SeatMark } from "../ui/SeatMark";
import { outcome } from "../wording";
import { EveningForm } from "./EveningForm";
import { StandingsTable } from "./League";
import { club } from "./routes";
import "./club.css";

const REFRESH_EVERY = 3000;

/** A league as its organiser sees it: every table as it stands, and the standings. */
export default function Evening({ id }: { id: string }) {
  const offers = useLoad(api.games, []).value;
  const found = useLoad(() => Promise.all([club.standings(id), club.fixtures(id)]), [id]);
  useFresh(found, REFRESH_EVERY);
  const [dialog, setDialog] = useState<"new" | "share">();
  const close = () => setDialog(undefined);
  const [league, fixtures] = found.value ?? [];
  const tables = fixtures?.tables.toSorted(
    (one, other) =>
      Number(one.is_over) - Number(other.is_over) ||
      (one.is_over ? other.number - one.number : one.number - other.number),
  );
  return (
    <Page title={league?.name ?? say("League")} back={{ path: paths.club, label: say("The club") }}>
      {league && tables && offers ? (
        <div class="column evening">
          <section class="stack" aria-label={say("Tables")}>
            <button type="button" class="button primary large" onClick={() => setDialog("new")}>
              <Icon name="plus" /> {say("Set up tables")}
            </button>
            <Fault message={found.error} />
            <div class="fixtures">
              {tables.map((table) => (
                <FixtureCard
                  key={table.id}
                  table={table}
                  title={offers.find(({ name }) => name === table.game)?.title ?? table.game}
                  reload={found.reload}
                />
              ))}
            </div>
          </section>
          <section class="panel stack">
            <StandingsTable league={league} />
            <div class="button-row">
              <button type="button" class="button" onClick={() => setDialog("share")}>
                <Icon name="link" /> {say("Share")}
              </button>
              <a class="button" href={club.csvUrl(id)} download>
                <Icon name="download" /> {say("Games as CSV")}
              </a>
            </div>
          </section>
        </div>
      ) : (
        <Pending what={found} />
      )}
      {dialog === "new" && offers && (
        <EveningForm league={id} offers={offers} onOpened={found.reload} onClose={close} />
      )}
      {dialog === "share" && (
        <Dialog title={say("Share the standings")} onClose={close}>
          <ShareLink path={paths.league(id)} label={say("Link to the standings")} />
        </Dialog>
      )}
    </Page>
  );
}

function FixtureCard({ table, title, reload }: { table: Fixture; title: string; reload(): void }) {
  const { id, number, status, invite, is_paused, is_over } = table;
  const { run, error } = useAction();
  const [question, ask] = useState<Question>();
  const [showsInvite, setShowsInvite] = useState(false);
  const words = {
    waiting: sayIn("table", "Waiting"),
    playing: is_paused ? say("Timer paused") : sayIn("table", "Playing"),
    over: sayIn("table", "Over"),
  };
  const deletion = {
    title: say("Delete table {number}?", { number }),
    consequence: say("It is gone for everybody, with its moves and its replay. Its results stay."),
    verb: say("Delete"),
    act: () => club.deleteTable(id).then(reload),
  };
  const botSeating = (seat: number, name: string | null) => ({
    title: name ? say("Let a bot play for {name}?", { name }) : say("Give this seat to a bot?"),
    consequence: name
      ? say("They get the seat back when they return.")
      : say("Nobody can take it then."),
    verb: say("Seat the bot"),
    act: () => club.seatBot(id, seat).then(reload),
  });
  return (
    <section class="panel fixture" aria-label={say("Table {number}", { number })}>
      <div class="fixture-head">
        <h2>{say("Table {number}", { number })}</h2>
        <span class={status === "playing" ? "tag glowing" : "tag"}>{words[status]}</span>
      </div>
      <p class="field-note">
        {title} {is_over && `· ${outcome(table, [])}`}
      </p>
      <ul class="rows">
        {table.players.map(({ name, colour, open, bot, stand_in, resigned }, seat) => {
          const isAway = status === "playing" && !bot && !resigned && !table.present.includes(seat);
          const facts = [
            table.to_move.includes(seat) && say("to move"),
            stand_in && !is_over ? say("a bot stands in") : isAway && say("away"),
            resigned && sayIn("state of a seat", "resigned"),
          ];
          return (
            <li key={seat}>
              {open ? <Icon name="person" /> : <SeatMark colour={colour} />}
              <span class="row-words">
                <b>{open ? say("Open seat") : name}</b>
                <span class="soft">{facts.filter(Boolean).join(" · ")}</span>
              </span>
              {(open || (isAway && !stand_in)) && (
                <button
                  type="button"
                  class="button small quiet"
                  aria-label={
                    open
                      ? say("A bot for seat {number}", { number: seat + 1 })
                      : say("A bot for {name}", { name })
                  }
                  onClick={() => ask(botSeating(seat, open ? null : name))}
                >
                  <Icon name="bot" />
                </button>
              )}
              {status !== "waiting" && <b>{figure(table.scores[seat] ?? 0)}</b>}
            </li>
          );
        })}
      </ul>
      <Fault message={error} />
      <div class="button-row">
        {invite && (
          <button type="button" class="button small" onClick={() => setShowsInvite(true)}>
            <Icon name="link" size={16} /> {say("Invite")}
          </button>
        )}
        <a class="button small" href={paths.table(id)}>
          <Icon name="eye" size={16} /> {say("Watch")}
        </a>
        {table.turn_seconds && !is_over && (
          <button
            type="button"
            class="button small"
            onClick={() => run(() => club.pause(id, !is_paused).then(reload))}
          >
            <Icon name={is_paused ? "play" : "pause"} size={16} />{" "}
            {is_paused ? say("Resume") : say("Pause")}
          </button>
        )}
        <button
          type="button"
          class="button small quiet"
          aria-label={say("Delete table {number}", { number })}
          onClick={() => ask(deletion)}
        >
          <Icon name="trash" size={18} />
        </button>
      </div>
      {question && <Confirm question={question} onClose={() => ask(undefined)} />}
      {invite && showsInvite && (
        <Dialog
          title={say("Sit at table {number}", { number })}
          onClose={() => setShowsInvite(false)}
        >
          <ShareLink path={paths.invite(id, invite)} label={say("Invite link")} />
        </Dialog>
      )}
    </section>
  );
}
