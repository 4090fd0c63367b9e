import { api } from "../api/client";
import { signInWhole } from "../device/players";
import { Page } from "../frame/Page";
import { Pending } from "../frame/states";
import { useFresh, useLoad } from "../frame/useLoad";
import { say } from "../language";
import { paths } from "../routes";
import { Contest } from "./Contest";

const REFRESH_EVERY = 10_000;

/** Where a challenge link leads. Its `id` is a code, or in links of earlier releases a table's. */
export default function Challenge({ id }: { id: string }) {
  const found = useLoad(async () => {
    const me = await signInWhole();
    const code = location.pathname === paths.challenge(id) ? id : (await api.offer(id)).code;
    return { me, board: await api.challengeBoard(code) };
  }, [id]);
  useFresh(found, REFRESH_EVERY);
  const board = found.value?.board;
  const sender = board?.scores.find(({ name }) => name === board.sender);
  return (
    <Page title={say("A challenge")}>
      {found.value && board ? (
        <Contest
          {...found.value}
          heading={
            sender
              ? say("{name} scored {score}", { name: sender.name, score: sender.score })
              : say("{name}’s dice", { name: board.sender })
          }
          verb={say("Take the challenge")}
          open={() => api.takeChallenge(board.code)}
          reload={found.reload}
        >
          <p class="soft">
            {say("{variant}, with the very same dice. Everybody has one try, without hints.", {
              variant: board.variant,
            })}
          </p>
        </Contest>
      ) : (
        <Pending what={found} />
      )}
    </Page>
  );
}
