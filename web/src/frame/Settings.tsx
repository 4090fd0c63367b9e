import { useLayoutEffect } from "preact/hooks";
import { LanguageField } from "../language/LanguageField";
import { paths } from "../routes";
import { Dialog } from "../ui/Dialog";
import { ChoiceField, SwitchField } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { CALM_SETTING, useReducedMotion } from "../ui/useReducedMotion";
import { useSetting } from "../ui/useSetting";

const THEMES = [
  { value: "system", label: "Automatic" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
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
      <ChoiceField label="Theme" choices={THEMES} value={theme} onChange={setTheme} />
      <SwitchField
        label="Less motion"
        description="Always on if your device asks for it."
        value={isCalm}
        onChange={setCalm}
      />
    </>
  );
}

export function Settings({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="Settings" onClose={onClose}>
      <div class="stack">
        <a class="button" href={paths.players}>
          <Icon name="person" /> Your name, players and devices
        </a>
        <AppearanceFields />
      </div>
    </Dialog>
  );
}
