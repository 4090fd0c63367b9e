import type { ComponentChildren } from "preact";
import { say } from "../../../language";
import { Picture } from "../art/drawing";
import type { PromptWords } from "./promptWords";

interface PromptProps {
  words: PromptWords;
  /** Says it once more; null while the voice is off. */
  again: (() => void) | null;
  children: ComponentChildren;
}

/** What is happening, or what to do next. */
export function Prompt({ words: { picture, title, detail }, again, children }: PromptProps) {
  return (
    <div class="dino-prompt">
      {again ? (
        <button type="button" class="dino-again" aria-label={say("Say it again")} onClick={again}>
          <Picture of={picture} />
          <svg class="dino-badge" width="16" height="16" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M20 13a8 8 0 1 1-3-7.2M18 1v6h-6" stroke-width="3" />
          </svg>
        </button>
      ) : (
        <Picture of={picture} />
      )}
      <div>
        <h2>{title}</h2>
        <p>{detail}</p>
      </div>
      {children}
    </div>
  );
}
