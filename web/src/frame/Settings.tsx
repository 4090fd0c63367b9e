import { useLayoutEffect } from "preact/hooks";
import { useProfile } from "../device/profile";
import { Dialog } from "../ui/Dialog";
import { ChoiceField, SwitchField } from "../ui/fields";
import { CALM_SETTING, useReducedMotion } from "../ui/useReducedMotion";
import { useSetting } from "../ui/useSetting";
import { PersonInput } from "./PersonInput";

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
  const [profile, setProfile] = useProfile();
  return (
    <Dialog title="Settings" onClose={onClose}>
      <div class="stack">
        <fieldset class="field">
          <legend>You</legend>
          <PersonInput label="Your name" value={profile} onChange={setProfile} />
          <p class="field-note">For the tables that you start or join on this device.</p>
        </fieldset>
        <AppearanceFields />
      </div>
    </Dialog>
  );
}
