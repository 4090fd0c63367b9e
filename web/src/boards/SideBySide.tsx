import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Entrant } from "../api/types.gen";
import { Fault } from "../frame/states";
import { useLoad } from "../frame/useLoad";
import { loadPage } from "../games/registry";
import { say, sayIn } from "../language";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { stepsOfRolls } from "./rolls";

/** A sheet after a roll, and as it stood when that roll fell. */
function useSheet({ table, seat }: Entrant, wanted: number) {
  const id = table as string;
  const steps = useLoad(
    async () => ({ id, all: stepsOfRolls((await api.record(id)).moves) }),
    [id],
  );
  const all = steps.value?.id === id ? steps.value.all : undefined;
  const shown = useLoad(async () => {
    if (!all) return undefined;
    const rolls = all.length - 1;
    const roll = Math.min(wanted, rolls);
    const viewAt = async (at: number) => (await api.step(id, all[at] ?? 0, seat)).view;
    const [before, view] = await Promise.all([viewAt(roll - 1), viewAt(roll)]);
    return { before, view, seat, rolls };
  }, [all, seat, wanted]);
  return { ...shown.value, error: steps.error ?? shown.error };
}

interface SideBySideProps {
  game: string;
  sheets: Entrant[];
  other: Entrant;
  onClose(): void;
}

/** Two sheets with the same dice, roll by roll. */
export function SideBySide({ game, sheets, other, onClose }: SideBySideProps) {
  const parts = useLoad(() => loadPage(game), []).value?.sameDice;
  const own = sheets.find(({ is_you }) => is_you) ?? sheets.find(({ name }) => name !== other.name);
  const [pair, setPair] = useState<[Entrant, Entrant]>([own ?? other, other]);
  const [wanted, setWanted] = useState(1);
  const sides = [useSheet(pair[0], wanted), useSheet(pair[1], wanted)] as const;
  const { rolls = 1, before } = sides[0];
  const choices = sheets.map((value) => ({ value, label: value.name }));
  const stepper = (icon: "back" | "forward", label: string, to: number) => (
    <button
      type="button"
      class="button icon-only"
      aria-label={label}
      data-repeats
      aria-disabled={to < 1 || to > rolls}
      onClick={() => to >= 1 && to <= rolls && setWanted(to)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <Dialog
      title={say("Side by side")}
      wide
      onClose={onClose}
      actions={
        <div class="beside-steps">
          {stepper("back", say("Previous roll"), wanted - 1)}
          <input
            type="range"
            aria-label={sayIn("noun", "Roll")}
            min={1}
            max={rolls}
            value={wanted}
            onInput={(event) => setWanted(event.currentTarget.valueAsNumber)}
          />
          {stepper("forward", say("Next roll"), wanted + 1)}
        </div>
      }
    >
      <Fault message={sides[0].error ?? sides[1].error} />
      <p class="beside-roll" aria-live="polite">
        <b>{say("Roll {number} of {total}", { number: wanted, total: rolls })}</b>
        {parts && before !== undefined && <parts.Roll view={before} />}
      </p>
      <div class="beside">
        {sides.map(({ view, seat = 0 }, side) => (
          <div key={side}>
            <Select
              label={side ? say("Second sheet") : say("First sheet")}
              choices={choices}
              value={pair[side]}
              onChange={(chosen) => setPair(pair.with(side, chosen as Entrant) as typeof pair)}
            />
            {parts && view !== undefined && <parts.Sheet view={view} seat={seat} />}
          </div>
        ))}
      </div>
    </Dialog>
  );
}
