import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

type WordProps = JSX.IntrinsicElements["text"] & { room: number; children: string };

/** A word in a drawing, which cannot wrap, so it is narrowed to the room that it has. */
export function Word({ room, ...props }: WordProps) {
  const text = useRef<SVGTextElement>(null);
  useLayoutEffect(() => {
    text.current?.removeAttribute("textLength");
    if (text.current && text.current.getComputedTextLength() > room)
      text.current.setAttribute("textLength", String(room));
  }, [props.children, room]);
  return <text ref={text} lengthAdjust="spacingAndGlyphs" {...props} />;
}
