import { useRef, useState } from "preact/hooks";
import { api } from "../api/client";
import type { DailyBoard } from "../api/types.gen";
import { signInWhole } from "../device/players";
import { addressOf } from "../frame/ShareLink";
import { useFresh, useLoad } from "../frame/useLoad";
import { locale, say, sayCount, sayRichCount } from "../language";
import { paths } from "../routes";
import { Icon } from "../ui/Icon";
import { levelName } from "../wording";

const BLOCKS = 10;

/** Today's board, for a player or the device's first. It is asked for often until the bot is on it. */
export function useDailyBoard(player?: string) {
  const found = useLoad(
    async () => ({ me: await signInWhole(), board: await api.daily(player) }),
    [],
  );
  useFresh(found, found.value?.board.scores.some(({ bot }) => bot) ? 15_000 : 2000);
  return found;
}

export const dayOf = (date: string, how?: Intl.DateTimeFormatOptions) =>
  new Date(`${date}T12:00`).toLocaleDateString(locale, how);

/** Scores only, so that it gives no dice away. */
function inWords({ date, variant, scores, streak }: DailyBoard, score: number, address: string) {
  const bot = scores.find((line) => line.bot);
  const share = bot ? Math.max(0, Math.min(1, score / Math.max(bot.score, 1))) : 0;
  const filled = Math.floor(share * BLOCKS);
  return [
    `Cairn ${dayOf(date)} · ${variant}`,
    sayCount("{count} point", "{count} points", score) +
      (bot?.bot
        ? ` (${say("{label}: {value}", { label: levelName(bot.bot), value: bot.score })})`
        : ""),
    bot && "🟩".repeat(filled) + "⬜".repeat(BLOCKS - filled),
    streak > 1 && sayCount("{count} day in a row", "{count} days in a row", streak),
    address,
  ].filter(Boolean);
}

/** The streak, and once the player has climbed, a result to paste into a chat. */
export function DailyShare({ board }: { board: DailyBoard }) {
  const address = useLoad(() => addressOf(paths.daily), []).value?.url ?? "";
  const [isCopied, setCopied] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  const own = board.scores.find(({ is_you }) => is_you);
  const lines = own && inWords(board, own.score, address);
  function copy() {
    box.current?.select();
    setCopied(document.execCommand("copy"));
  }
  return (
    <>
      {board.streak > 0 && (
        <p class="streak">
          <Icon name="flag" />{" "}
          <span>
            {sayRichCount(
              "<b>{count} day</b> in a row",
              "<b>{count} days</b> in a row",
              board.streak,
            )}
          </span>
        </p>
      )}
      {lines && (
        <>
          <textarea
            ref={box}
            class="input daily-words"
            aria-label={say("Your result, to share")}
            readOnly
            rows={lines.length}
            value={lines.join("\n")}
          />
          <button type="button" class="button primary" onClick={copy} aria-live="polite">
            <Icon name={isCopied ? "check" : "copy"} />{" "}
            {isCopied ? say("Copied") : say("Copy your result")}
          </button>
        </>
      )}
    </>
  );
}
