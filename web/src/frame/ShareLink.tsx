import { useRef, useState } from "preact/hooks";
import { api } from "../api/client";
import { say, sayRich } from "../language";
import { Icon } from "../ui/Icon";
import { Fault } from "./states";
import { useLoad } from "./useLoad";

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;

/** Where other devices find a path, and whether any can. */
export async function addressOf(path: string) {
  const host = LOOPBACK.test(location.hostname) ? await api.host() : null;
  const url = (host?.address ?? location.origin).replace(/\/$/, "") + path;
  return { url, isClosed: host?.loopback_only };
}

async function linkTo(path: string) {
  const { url, isClosed } = await addressOf(path);
  // A code that no phone can follow would only mislead.
  return { url, code: isClosed ? null : await api.qr(url) };
}

/** A link for another device: to scan, or to copy. */
export function ShareLink({ path, label }: { path: string; label: string }) {
  const { value: link, error } = useLoad(() => linkTo(path), [path]);
  const [isCopied, setCopied] = useState(false);
  const box = useRef<HTMLInputElement>(null);
  if (!link) return error ? <Fault message={error} /> : <div class="share awaited" />;

  function copy() {
    box.current?.select();
    // The clipboard API is missing over plain HTTP; this works everywhere.
    setCopied(document.execCommand("copy"));
  }

  return (
    <div class="share">
      {link.code && (
        <svg
          class="share-code"
          viewBox={`0 0 ${link.code.size} ${link.code.size}`}
          role="img"
          aria-label={say("{link} as a QR code", { link: label })}
        >
          <path d={link.code.path} shape-rendering="crispEdges" />
        </svg>
      )}
      <div class="share-link">
        <input
          ref={box}
          class="input"
          aria-label={label}
          readOnly
          value={link.url}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="button" class="button" onClick={copy} aria-live="polite">
          <Icon name={isCopied ? "check" : "copy"} /> {isCopied ? say("Copied") : say("Copy")}
        </button>
      </div>
      {!link.code && <OnlyHere />}
    </div>
  );
}

function OnlyHere() {
  return (
    <div class="note">
      <Icon name="info" />
      <p>
        <b>{say("For now, this link works only on this computer.")}</b>{" "}
        {sayRich(
          "To let in phones on your network, stop Cairn and start it with {make} or {serve}. Then load this page again: nothing is lost.",
          {
            make: <code translate={false}>make party</code>,
            serve: <code translate={false}>cairn serve --host 0.0.0.0</code>,
          },
        )}
      </p>
    </div>
  );
}
