import { useState } from "preact/hooks";
import type { Board, Entrant } from "../api/types.gen";
import { useMe } from "../device/players";
import { figure, say, sayRich } from "../language";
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
      <table class="ladder" aria-label={say("Scores with these dice")}>
        <tbody>
          {shown.map((line) => (
            <tr key={line.name} class={line.is_you ? "ladder-you" : undefined}>
              <td>{line.place}</td>
              <th scope="row">
                {line.bot && <Icon name="bot" size={18} />}{" "}
                {line.is_you ? (
                  sayRich("{name} (you)", { name: <bdi>{line.name}</bdi> })
                ) : (
                  <bdi>{line.name}</bdi>
                )}
              </th>
              {mayCompare && (
                <td>
                  {line.table && !line.is_you && (
                    <button
                      type="button"
                      class="button small"
                      aria-label={say("Compare with {name}", { name: line.name })}
                      onClick={() => compare(line)}
                    >
                      {say("Compare")}
                    </button>
                  )}
                </td>
              )}
              <td class="ladder-figure">{figure(line.score)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {isNameless && <a href={paths.players}>{say("Put your name on the board")}</a>}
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
