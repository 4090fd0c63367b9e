import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { TableState } from "../../api/types.gen";
import { ShareLink } from "../../frame/ShareLink";
import { useLoad } from "../../frame/useLoad";
import { paths } from "../../routes";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { counted } from "../../wording";

/** The people who played these dice first, if this table answers their challenge. */
async function challengers({ marks, source }: TableState) {
  if (!source || !marks.includes("challenge")) return [];
  const [table] = (await api.summaries([source])).tables;
  const scored = table?.players.map((player, seat) => ({
    ...player,
    score: table.scores[seat] ?? 0,
  }));
  return scored?.filter(({ bot }) => !bot) ?? [];
}

/** What others make of the same dice, and a link that dares a friend to try them. */
export function SameDice({ state, unit }: { state: TableState; unit: string }) {
  const par = useLoad(() => api.par(state.id), [state.id]);
  const earlier = useLoad(() => challengers(state), [state.id]);
  const [showsLink, setShowsLink] = useState(false);
  return (
    <section class="same-dice">
      <h3>
        <Icon name="dice" /> With the same dice
      </h3>
      {earlier.value?.map(({ name, score }, index) => (
        <p key={index}>
          {name} scored <b>{counted(score, unit)}</b>.
        </p>
      ))}
      <p role="status">
        {par.value ? (
          <>
            The {par.value.bot} bot scores <b>{counted(par.value.score, unit)}</b>.
          </>
        ) : (
          (par.error ?? "The strongest bot is playing them…")
        )}
      </p>
      <button type="button" class="button" onClick={() => setShowsLink(true)}>
        <Icon name="link" /> Challenge a friend
      </button>
      {showsLink && (
        <Dialog title="Challenge a friend" onClose={() => setShowsLink(false)}>
          <ShareLink path={paths.challenge(state.id)} label="Challenge link" />
        </Dialog>
      )}
    </section>
  );
}
