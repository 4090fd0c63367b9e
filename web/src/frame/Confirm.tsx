import { say } from "../language";
import { Dialog } from "../ui/Dialog";
import { Fault } from "./states";
import { useAction } from "./useAction";

export interface Question {
  title: string;
  consequence: string;
  /** The words on the button that goes ahead. */
  verb: string;
  act(): Promise<unknown>;
}

/** Asks before something that cannot be taken back. */
export function Confirm({ question, onClose }: { question: Question; onClose(): void }) {
  const { run, error } = useAction();
  const goAhead = () => run(() => question.act().then(onClose));
  return (
    <Dialog
      title={question.title}
      onClose={onClose}
      actions={
        <>
          <button type="button" class="button" onClick={onClose}>
            {say("Cancel")}
          </button>
          <button type="button" class="button danger" onClick={goAhead}>
            {question.verb}
          </button>
        </>
      }
    >
      <p>{question.consequence}</p>
      <Fault message={error} />
    </Dialog>
  );
}
