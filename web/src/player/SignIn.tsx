import { api } from "../api/client";
import { signInWhole } from "../device/players";
import { Page } from "../frame/Page";
import { Empty, Fault } from "../frame/states";
import { useAction } from "../frame/useAction";
import { say } from "../language";
import { navigate, paths, useFragment } from "../routes";

/** Where a player's private link leads. It takes a tap, as any site could send one here. */
export default function SignIn() {
  const key = new URLSearchParams(useFragment()).get("key");
  const { run, error } = useAction();
  async function follow() {
    if (!key) throw new Error(say("This link is incomplete. Ask for a new one."));
    await signInWhole();
    await api.followLink(key);
    navigate(paths.lobby, { replace: true });
  }
  return (
    <Page title={say("Add this device")}>
      <Empty
        title={say("Play on this device too")}
        message={say(
          "This link brings a player here, with their seats, results and ratings. Whoever already plays on this device stays.",
        )}
      >
        <Fault message={error} />
        <button type="button" class="button primary large" onClick={() => run(follow)}>
          {say("Add this device")}
        </button>
      </Empty>
    </Page>
  );
}
