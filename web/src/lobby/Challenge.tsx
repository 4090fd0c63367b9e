import { api } from "../api/client";
import { asGuest, useProfile } from "../device/profile";
import { Cover } from "../frame/Cover";
import { type KnownTable, lookUpFinished } from "../frame/lookUp";
import { Page } from "../frame/Page";
import { PersonInput } from "../frame/PersonInput";
import { Fault, Pending } from "../frame/states";
import { useLoad } from "../frame/useLoad";
import { useNewTable } from "../frame/useNewTable";
import { nameOf } from "../wording";

/** Where a challenge link leads: a friend's score, and a game with the same dice. */
export default function Challenge({ id }: { id: string }) {
  const table = useLoad(() => lookUpFinished(id), [id]);
  return (
    <Page title="A challenge">
      {table.value ? <Dare {...table.value} /> : <Pending what={table} />}
    </Page>
  );
}

function Dare({ summary, offer }: KnownTable) {
  const [profile, setProfile] = useProfile();
  const { start, veil, error } = useNewTable();
  const [best] = summary.scores
    .map((score, seat) => ({ score, seat }))
    .filter(({ seat }) => !summary.players[seat]?.bot)
    .sort((one, other) => other.score - one.score);
  function accept(event: Event) {
    event.preventDefault();
    start(() => api.challenge(summary.id, asGuest(profile)));
  }
  return (
    <form class="card panel" onSubmit={accept}>
      <Cover game={offer.name} />
      <div class="stack">
        <h2>{best ? `${nameOf(summary, best.seat)} scored ${best.score}` : offer.title}</h2>
        <p>Play {offer.title} with the very same dice. Can you do better?</p>
        <PersonInput label="Your name" value={profile} onChange={setProfile} />
        <Fault message={error} />
        <button type="submit" class="button primary large">
          Take the challenge
        </button>
      </div>
      {veil}
    </form>
  );
}
