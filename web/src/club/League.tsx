import type { Standings } from "../api/types.gen";
import { Page } from "../frame/Page";
import { Pending } from "../frame/states";
import { useFresh, useLoad } from "../frame/useLoad";
import { figure, say, sayIn } from "../language";
import { club } from "./routes";

const REFRESH_EVERY = 10_000;

/** A league's standings, for its players. */
export default function League({ id }: { id: string }) {
  const league = useLoad(() => club.standings(id), [id]);
  useFresh(league, REFRESH_EVERY);
  return (
    <Page title={league.value?.name ?? say("League")}>
      {league.value ? (
        <div class="column narrow">
          <section class="panel stack">
            <StandingsTable league={league.value} />
          </section>
        </div>
      ) : (
        <Pending what={league} />
      )}
    </Page>
  );
}

export function StandingsTable({ league: { standings } }: { league: Standings }) {
  return (
    <>
      <h2>{say("Standings")}</h2>
      {standings.length > 0 && (
        <table class="ladder" aria-label={say("Standings")}>
          <thead>
            <tr>
              {[
                "#",
                say("Player"),
                sayIn("games", "Played"),
                sayIn("games", "Won"),
                say("Points"),
              ].map((title) => (
                <th key={title} scope="col">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {standings.map(({ place, name, played, won, points }) => (
              <tr key={name}>
                <td>{place}</td>
                <th scope="row">{name}</th>
                <td>{played}</td>
                <td>{won}</td>
                <td class="ladder-figure">{figure(points)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="field-note">
        {standings.length === 0 && `${say("No game has ended yet.")} `}
        {say("First place earns 1 point and last place none, with those between spread evenly.")}
      </p>
    </>
  );
}
