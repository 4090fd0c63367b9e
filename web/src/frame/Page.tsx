import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../language";
import { paths } from "../routes";
import { Icon, type IconName } from "../ui/Icon";

interface PageProps {
  title: string;
  /** The browser tab's words, if not the title. */
  tab?: string;
  subtitle?: ComponentChildren;
  /** The buttons at the end of the bar. */
  tools?: ComponentChildren;
  /** Where the first button leads, if not to the lobby. */
  back?: { path: string; label: string };
  /** Whether the content fills the window exactly, as a board does, instead of scrolling. */
  fills?: boolean;
  children: ComponentChildren;
}

export function useTabTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = title === "Cairn" ? title : `${title} · Cairn`;
  }, [title]);
}

/** The bar, and the space under it. */
export function Page({ title, tab, subtitle, tools, back, fills, children }: PageProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useTabTitle(tab ?? title);
  // A screen reader learns of a new screen from this, and Tab starts from the top.
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <div class={fills ? "page fills" : "page"}>
      <header class="bar">
        <a
          class="button quiet icon-only"
          href={back?.path ?? paths.lobby}
          aria-label={back?.label ?? say("Lobby")}
        >
          <Icon name={back ? "back" : "home"} size={22} />
        </a>
        <div class="bar-words">
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {subtitle && <div class="bar-subtitle">{subtitle}</div>}
        </div>
        {tools}
      </header>
      <main>{children}</main>
    </div>
  );
}

interface ToolProps {
  icon: IconName;
  label: string;
  onClick(): void;
  disabled?: boolean;
}

/** A button of the bar. A phone has room for its icon only. */
export function Tool({ icon, label, onClick, disabled }: ToolProps) {
  return (
    <button
      type="button"
      class="button quiet tool"
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      <Icon name={icon} size={22} />
      <span>{label}</span>
    </button>
  );
}
