import { api } from "../api/client";
import { Page } from "../frame/Page";
import { Pending } from "../frame/states";
import { say } from "../language";
import { Contest } from "./Contest";
import { DailyShare, dayOf, useDailyBoard } from "./DailyShare";

/** Today's sheet, with the same dice for everybody on the server. */
export default function Daily() {
  const found = useDailyBoard();
  const board = found.value?.board;

  return (
    <Page title={say("The daily climb")}>
      {found.value && board ? (
        <Contest
          {...found.value}
          heading={`${board.variant}, ${dayOf(board.date, { day: "numeric", month: "long" })}`}
          verb={say("Start today’s climb")}
          open={api.climb}
          reload={found.reload}
        >
          <p class="soft">
            {board.has_finished
              ? say("That was today’s try. Tomorrow brings another mountain.")
              : say("The same dice for everybody here. You have one try, without hints.")}
          </p>
          <DailyShare board={board} />
        </Contest>
      ) : (
        <Pending what={found} />
      )}
    </Page>
  );
}
