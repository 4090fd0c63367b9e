import { api } from "../api/client";
import { Page } from "../frame/Page";
import { Pending } from "../frame/states";
import { Contest } from "./Contest";
import { DailyShare, useDailyBoard } from "./DailyShare";

/** Today's sheet, with the same dice for everybody on the server. */
export default function Daily() {
  const found = useDailyBoard();
  const board = found.value?.board;
  const day = new Date(`${board?.date}T12:00`);
  return (
    <Page title="The daily climb">
      {found.value && board ? (
        <Contest
          {...found.value}
          heading={`${board.variant}, ${day.toLocaleDateString("en-GB", { day: "numeric", month: "long" })}`}
          verb="Start today’s climb"
          open={api.climb}
          reload={found.reload}
        >
          <p class="soft">
            {board.has_finished
              ? "That was today’s try. Tomorrow brings another mountain."
              : "The same dice for everybody here. You have one try, without hints."}
          </p>
          <DailyShare board={board} />
        </Contest>
      ) : (
        <Pending what={found} />
      )}
    </Page>
  );
}
