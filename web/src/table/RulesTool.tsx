import { useState } from "preact/hooks";
import type { KnownTable } from "../frame/lookUp";
import { Tool } from "../frame/Page";
import { say } from "../language";
import { Dialog } from "../ui/Dialog";

/** The bar's button for the rules, and the rules. */
export function RulesTool({ known: { offer, page } }: { known: KnownTable }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Tool icon="book" label={say("Rules")} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog
          title={say("How to play {game}", { game: offer.title })}
          wide
          onClose={() => setOpen(false)}
        >
          <div class="prose">
            <page.Rules />
          </div>
        </Dialog>
      )}
    </>
  );
}
