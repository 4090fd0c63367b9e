import { useEffect, useState } from "preact/hooks";
import { tableUrl } from "../../api/client";
import { type Reason, reasonFor } from "../../api/http";
import type { Review, ReviewMessage, ReviewProgress } from "../../api/types.gen";
import { language, say } from "../../language";

interface Reviewing {
  progress?: ReviewProgress;
  review?: Review;
  error?: Reason;
}

/** Follows the review of one seat. */
export function useReview(id: string, seat: number): Reviewing & { retry(): void } {
  const [attempt, setAttempt] = useState(0);
  const subject = `${id} ${seat} ${attempt}`;
  const [heard, setHeard] = useState<Reviewing & { subject?: string }>({});
  useEffect(() => {
    const source = new EventSource(tableUrl(id, `/review?seat=${seat}&language=${language}`));
    function finish(result: Reviewing) {
      source.close();
      setHeard({ ...result, subject });
    }
    source.onerror = () => finish({ error: say("The server is busy or cannot be reached.") });
    source.onmessage = ({ data }) => {
      const message: ReviewMessage = JSON.parse(data);
      if (message.type === "progress") return setHeard({ progress: message, subject });
      if (message.type === "error") return finish({ error: reasonFor(message) });
      finish({ review: message.review });
    };
    return () => source.close();
  }, [subject]);
  return { ...(heard.subject === subject && heard), retry: () => setAttempt(attempt + 1) };
}
