import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { TableSummary } from "../api/types.gen";
import type { Player } from "../games/contract";
import "./stage.css";

/** One empty list for all, so that a board sees no change where there is none. */
export const NOTHING: readonly never[] = [];

export function useBoardPlayers({ players }: TableSummary): readonly Player[] {
  const shown = players.map(({ name, colour, bot, stand_in }) => ({
    name,
    colour,
    bot: bot ?? stand_in,
  }));
  return useMemo(() => shown, [JSON.stringify(shown)]);
}

/** The board's box. A dock takes room from it, beside or below, and so never hides any of it. */
export function Stage({
  dock,
  children,
}: {
  dock?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <div class="stage">
      <div class="stage-board">{children}</div>
      {dock}
    </div>
  );
}
