import { useState } from "preact/hooks";
import type { KnownTable } from "../frame/lookUp";
import { Tool } from "../frame/Page";
import { Dialog } from "../ui/Dialog";

/** The bar's button for the rules, and the rules. */
export function RulesTool({ known: { offer, page } }: { known: KnownTable }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Tool icon="book" label="Rules" onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={`How to play ${offer.title}`} wide onClose={() => setOpen(false)}>
          <div class="prose">
            <page.Rules />
          </div>
        </Dialog>
      )}
    </>
  );
}
