import { useState } from "preact/hooks";
import { api } from "../api/client";
import { useMe } from "../device/players";
import { Logo } from "../frame/Logo";
import { Tool, useTabTitle } from "../frame/Page";
import { WhoPlays } from "../frame/PlayerChips";
import { Settings } from "../frame/Settings";
import { Fault, Pending } from "../frame/states";
import { useLoad } from "../frame/useLoad";
import { useNewTable } from "../frame/useNewTable";
import { hasPage } from "../games/registry";
import { say } from "../language";
import { navigate, paths } from "../routes";
import { Icon } from "../ui/Icon";
import { Extra, GameCard, GameScreens } from "./GameCard";
import { Ridge } from "./Ridge";
import { isMyTurn, useYourTables, YourTables } from "./YourTables";
import "./lobby.css";

export function Lobby() {
  const games = useLoad(api.games, []);
  const tables = useYourTables();
  const me = useMe();
  const [showsSettings, setShowsSettings] = useState(false);
  useTabTitle(tables.value?.items.some(isMyTurn) ? say("Your turn") : "Cairn");
  const offers = games.value?.filter(({ name }) => hasPage(name));
  return (
    <div class="lobby">
      <header class="lobby-head">
        <Ridge />
        <div class="lobby-title">
          <h1>
            <Logo size={44} /> Cairn
          </h1>
          <Tool icon="chart" label={say("Your results")} onClick={() => navigate(paths.history)} />
          <Tool icon="settings" label={say("Settings")} onClick={() => setShowsSettings(true)} />
        </div>
        <p>{say("Expedition board games to play, learn and study.")}</p>
      </header>
      <main>
        {offers ? (
          <>
            <Fault message={tables.error} />
            <WhoPlays me={me} />
            <YourTables first={tables.value} offers={offers} />
            <div class="games">
              {offers.map((offer) => (
                <GameCard
                  key={offer.name}
                  offer={offer}
                  rating={me?.players[0]?.ratings[offer.name]}
                  isNew={
                    !tables.value?.next &&
                    (tables.value?.items.every(({ game }) => game !== offer.name) ?? false)
                  }
                />
              ))}
            </div>
            <div class="extras">
              {me?.is_organiser && (
                <Extra path={paths.club} icon="trophy" title={say("The club")}>
                  {say("Set up an evening’s tables, and keep the standings.")}
                </Extra>
              )}
              <GameScreens offers={offers} />
              <OpenRecord />
            </div>
          </>
        ) : (
          <Pending what={games} />
        )}
      </main>
      <footer class="soft">
        {say("An unofficial edition. The games belong to their designers and publishers.")}
      </footer>
      {showsSettings && <Settings onClose={() => setShowsSettings(false)} />}
    </div>
  );
}

function OpenRecord() {
  const { start, veil, error } = useNewTable();
  const [fileName, setFileName] = useState("");
  async function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    setFileName(file.name);
    await start(() => api.openRecord(file));
    // Otherwise choosing the same file again, once mended, would go unnoticed.
    input.value = "";
  }
  return (
    <div>
      <label class="extra">
        <Icon name="file" size={26} />
        <span>
          <b>{say("Open a saved game")}</b>
          <span class="soft">{say("Replay or review a record file, or play it to the end.")}</span>
        </span>
        <input
          class="visually-hidden"
          type="file"
          accept=".json,application/json"
          onChange={(event) => open(event.currentTarget)}
        />
      </label>
      <Fault
        message={error && [say("{file} could not be opened.", { file: fileName }), " ", error]}
      />
      {veil}
    </div>
  );
}
