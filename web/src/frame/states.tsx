/** What a screen shows in place of its content: loading, empty or failed. */

import type { ComponentChildren } from "preact";
import { say } from "../language";
import { paths } from "../routes";
import { Icon } from "../ui/Icon";
import { useAfter } from "../ui/useAfter";
import { Logo } from "./Logo";
import type { Loaded } from "./useLoad";

const PATIENCE = 2500;

export const GETTING_READY = say("Getting the game ready");
export const FIRST_TIME = say("The first time can take a minute. After that it is quick.");

/** `excuse` joins the title if the wait grows long. */
export function Loading({ title = say("Loading"), excuse }: { title?: string; excuse?: string }) {
  const isLong = useAfter(PATIENCE);
  return (
    <div class="state loading" role="status">
      <Logo size={72} stacking />
      <p class="state-title">{title}…</p>
      <p class="soft">{isLong && excuse}</p>
    </div>
  );
}

interface NoticeProps {
  title: string;
  message: ComponentChildren;
  children?: ComponentChildren;
}

export function Empty({ title, message, children }: NoticeProps) {
  return (
    <div class="state">
      <Logo size={72} />
      <h2 class="state-title">{title}</h2>
      <p class="soft">{message}</p>
      <div class="button-row">{children}</div>
    </div>
  );
}

export function Failure({ retry, children, ...notice }: NoticeProps & { retry?: () => void }) {
  return (
    <div class="failure" role="alert">
      <Empty {...notice}>
        {children}
        {retry && (
          <button type="button" class="button primary" onClick={retry}>
            <Icon name="repeat" /> {say("Try again")}
          </button>
        )}
        {location.pathname !== paths.lobby && (
          <a class="button" href={paths.lobby}>
            {say("To the lobby")}
          </a>
        )}
      </Empty>
    </div>
  );
}

/** Stands in for something that has not arrived. */
export function Pending({ what, title }: { what: Loaded<unknown>; title?: string }) {
  if (!what.error) return <Loading title={title} excuse={FIRST_TIME} />;
  return <Failure title={say("That did not load")} message={what.error} retry={what.reload} />;
}

/** Why something was refused, beside the control that asked for it. */
export function Fault({ message }: { message?: ComponentChildren }) {
  if (!message) return null;
  return (
    <p class="fault" role="alert">
      <Icon name="warning" /> <span>{message}</span>
    </p>
  );
}
