import { useLayoutEffect } from "preact/hooks";
import { say, sayIn } from "../language";
import { LanguageField } from "../language/LanguageField";
import { paths } from "../routes";
import { Dialog } from "../ui/Dialog";
import { ChoiceField, SwitchField } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { CALM_SETTING, useReducedMotion } from "../ui/useReducedMotion";
import { useSetting } from "../ui/useSetting";

const THEMES = [
  { value: "system", label: say("Automatic") },
  { value: "light", label: sayIn("theme", "Light") },
  { value: "dark", label: sayIn("theme", "Dark") },
];

const useTheme = () => useSetting("theme", "system");

/** Tells the style sheets what the player has chosen. */
export function useAppearance(): void {
  const [theme] = useTheme();
  const isCalm = useReducedMotion();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    document.documentElement.dataset.motion = isCalm ? "reduced" : "full";
  }, [theme, isCalm]);
}

export function AppearanceFields() {
  const [theme, setTheme] = useTheme();
  const [isCalm, setCalm] = useSetting(CALM_SETTING, false);
  return (
    <>
      <LanguageField />
      <ChoiceField label={say("Theme")} choices={THEMES} value={theme} onChange={setTheme} />
      <SwitchField
        label={say("Less motion")}
        description={say("Always on if your device asks for it.")}
        value={isCalm}
        onChange={setCalm}
      />
    </>
  );
}

export function Settings({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={say("Settings")} onClose={onClose}>
      <div class="stack">
        <a class="button" href={paths.players}>
          <Icon name="person" /> {say("Your name, players and devices")}
        </a>
        <AppearanceFields />
      </div>
    </Dialog>
  );
}
