import type { ComponentType } from "preact";
import * as crew from "./crew";
import * as pathfinders from "./pathfinders";
import { Inked, oval, Patch } from "./pen";
import * as townsfolk from "./townsfolk";

const PICTURES = new Map<string, readonly [Animal: ComponentType, sky: string]>([
  ["assistant-lizard", [crew.AssistantLizard, "#fbe3a6"]],
  ["manager-lizard", [crew.ManagerLizard, "#f8cfa8"]],
  ["trainee-gopher", [crew.TraineeGopher, "#bfe3c0"]],
  ["clerk-magpie", [crew.ClerkMagpie, "#f6dc9a"]],
  ["cook-dormouse", [crew.CookDormouse, "#b9dfe6"]],
  ["bratty-sisters", [crew.BrattySisters, "#c7e8d5"]],
  ["happy-elephant", [crew.HappyElephant, "#fbd9df"]],
  ["runner-ostrich", [pathfinders.RunnerOstrich, "#9fd6d2"]],
  ["pilot-redstart", [pathfinders.PilotRedstart, "#a5d3f2"]],
  ["captain-cheetah", [pathfinders.CaptainCheetah, "#8fcbe0"]],
  ["surveyor-badger", [pathfinders.SurveyorBadger, "#b5d99a"]],
  ["professor-crocodile-bird", [pathfinders.ProfessorCrocodileBird, "#f0c79a"]],
  ["signaler-viper", [pathfinders.SignalerViper, "#cfd3f2"]],
  ["boatman-otter", [pathfinders.BoatmanOtter, "#93d2ea"]],
  ["climber-goat", [pathfinders.ClimberGoat, "#b8bfd9"]],
  ["guide-camel", [pathfinders.GuideCamel, "#fbe7b0"]],
  ["ranger-gibbon", [pathfinders.RangerGibbon, "#a6d9a0"]],
  ["herald-parrot", [townsfolk.HeraldParrot, "#b4e2c8"]],
  ["merchant-raccoon", [townsfolk.MerchantRaccoon, "#f8d98c"]],
  ["inspector-owl", [townsfolk.InspectorOwl, "#c5c0e6"]],
  ["nurse-capybara", [townsfolk.NurseCapybara, "#fbd3cc"]],
  ["doctor-koala", [townsfolk.DoctorKoala, "#c9e8b5"]],
]);

/** A hue that a name always gets, so that art for somebody's own components differs piece by piece. */
export const hueOf = (name: string) =>
  [...name].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 360, 7);

/** The animal on a card, as wide as its box. A card of somebody's own set gets a stranger. */
export function Portrait({ card }: { card: string }) {
  const hue = hueOf(card);
  const [Animal, sky] = PICTURES.get(card) ?? [null, `hsl(${(hue + 150) % 360} 55% 82%)`];
  return (
    <svg
      class="rh-portrait"
      viewBox="0 0 100 100"
      preserveAspectRatio="xMidYMax meet"
      style={{ background: sky }}
      aria-hidden="true"
    >
      <Patch d={oval(50, 54, 43)} fill="#ffffff55" />
      <Inked>
        {Animal ? (
          <Animal />
        ) : (
          <crew.Stranger fur={`hsl(${15 + (hue % 30)} 45% 62%)`} coat={`hsl(${hue} 45% 45%)`} />
        )}
      </Inked>
    </svg>
  );
}
