import { useEffect, useRef } from "preact/hooks";
import type { CreatedTable } from "../api/types.gen";
import { note } from "../device/notes";
import { signIn } from "../device/players";
import { navigate, paths } from "../routes";
import { useAfter } from "../ui/useAfter";
import { FIRST_TIME, GETTING_READY, Loading } from "./states";
import { useAction } from "./useAction";

const UNNOTICED = 300;

/** Makes a table and goes there. Render `veil`, which explains a long wait. */
export function useNewTable() {
  const { run, busy, error } = useAction();
  const isSlow = useAfter(UNNOTICED, busy);
  const isShown = useRef(true);
  useEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );
  const start = (create: () => Promise<CreatedTable>, { guided = false } = {}) =>
    run(async () => {
      await signIn();
      const table = await create();
      if (guided) note(table.id, { guided });
      if (isShown.current) navigate(paths.table(table.id));
    });
  const veil = isSlow && (
    <div class="veil">
      <Loading title={GETTING_READY} excuse={FIRST_TIME} />
    </div>
  );
  return { start, veil, error };
}
