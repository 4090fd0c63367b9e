import type { Me, Member } from "../api/types.gen";
import { makeFirst } from "../device/players";
import { locale, say } from "../language";
import { SeatMark } from "../ui/SeatMark";
import { Fault } from "./states";
import { useAction } from "./useAction";

interface PlayerChipsProps {
  label: string;
  players: readonly Member[];
  chosen: string | undefined;
  onChoose(player: Member): void;
}

/** A choice among a device's players, if it has several. */
export function PlayerChips({ label, players, chosen, onChoose }: PlayerChipsProps) {
  if (players.length < 2) return null;
  // In an order that stays, so that a chip does not leave the finger that chose it.
  const sorted = players.toSorted((one, other) =>
    (one.name ?? "").localeCompare(other.name ?? "", locale),
  );
  return (
    <fieldset class="player-chips" aria-label={label}>
      {sorted.map((player, index) => (
        <button
          key={player.id}
          type="button"
          class="button small"
          aria-pressed={player.id === chosen}
          onClick={() => onChoose(player)}
        >
          <SeatMark colour={player.colour ?? index} size={16} />
          <bdi>{player.name ?? say("No name yet")}</bdi>
        </button>
      ))}
    </fieldset>
  );
}

/** Chooses the device's first player, whom its screens are about and its new tables belong to. */
export function WhoPlays({ me, onChosen }: { me: Me | undefined; onChosen?(): void }) {
  const { run, error } = useAction();
  return (
    <>
      <PlayerChips
        label={say("Who is playing")}
        players={me?.players ?? []}
        chosen={me?.players[0]?.id}
        onChoose={({ id }) => run(() => makeFirst(id).then(onChosen))}
      />
      <Fault message={error} />
    </>
  );
}
