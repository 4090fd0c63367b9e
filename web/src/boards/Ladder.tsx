import { useState } from "preact/hooks";
import type { Board, Entrant } from "../api/types.gen";
import { useMe } from "../device/players";
import { paths } from "../routes";
import { Icon } from "../ui/Icon";
import { SideBySide } from "./SideBySide";
import "./boards.css";

/** Who scored what with one run of dice. Those who have finished can compare any two sheets. */
export function Ladder({ board, most }: { board: Board; most?: number }) {
  const [compared, compare] = useState<Entrant>();
  const sheets = board.scores.filter(({ table }) => table);
  const shown = board.scores.filter((line, at) => !most || at < most || line.is_you || line.bot);
  const mayCompare = sheets.length > 1;
  const hasNoName = useMe()?.players[0]?.name === null;
  const isNameless = hasNoName && shown.some(({ is_you, name }) => is_you && name.includes("#"));
  return (
    <>
      <table class="ladder" aria-label="Scores with these dice">
        <tbody>
          {shown.map((line) => (
            <tr key={line.name} class={line.is_you ? "ladder-you" : undefined}>
              <td>{line.place}</td>
              <th scope="row">
                {line.bot && <Icon name="bot" size={18} />} <bdi>{line.name}</bdi>
                {line.is_you && " (you)"}
              </th>
              {mayCompare && (
                <td>
                  {line.table && !line.is_you && (
                    <button
                      type="button"
                      class="button small"
                      aria-label={`Compare with ${line.name}`}
                      onClick={() => compare(line)}
                    >
                      Compare
                    </button>
                  )}
                </td>
              )}
              <td class="ladder-figure">{String(line.score).replace("-", "−")}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {isNameless && <a href={paths.players}>Put your name on the board</a>}
      {compared && (
        <SideBySide
          game={board.game}
          sheets={sheets}
          other={compared}
          onClose={() => compare(undefined)}
        />
      )}
    </>
  );
}
