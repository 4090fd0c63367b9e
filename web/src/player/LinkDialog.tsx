import type { ComponentChildren } from "preact";
import type { PlayerLink } from "../api/types.gen";
import { ShareLink } from "../frame/ShareLink";
import { Fault } from "../frame/states";
import { useLoad } from "../frame/useLoad";
import { say, sayRich } from "../language";
import { paths } from "../routes";
import { Dialog } from "../ui/Dialog";

interface LinkDialogProps {
  title: string;
  name: string | null;
  make(): Promise<PlayerLink>;
  onClose(): void;
  children?: ComponentChildren;
}

/** A link that signs a player in on another device. */
export function LinkDialog({ title, name, make, onClose, children }: LinkDialogProps) {
  const link = useLoad(make, []);
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="stack">
        <p>
          {say("Open this link there.")}{" "}
          {name
            ? sayRich("<b>Keep it private:</b> whoever opens it plays as {name}.", { name })
            : sayRich("<b>Keep it private:</b> whoever opens it plays as you.")}{" "}
          {say("It works once, within a day.")} {children}
        </p>
        <Fault message={link.error} />
        {link.value && (
          <ShareLink path={paths.signIn(link.value.key)} label={say("Private link")} />
        )}
      </div>
    </Dialog>
  );
}
