import type { ComponentType } from "preact";
import * as crew from "./crew";
import * as pathfinders from "./pathfinders";
import { Inked, oval, Patch } from "./pen";
import * as townsfolk from "./townsfolk";

const PICTURES = new Map<string, readonly [Animal: ComponentType, sky: string]>([
  ["Assistant Lizard", [crew.AssistantLizard, "#fbe3a6"]],
  ["Manager Lizard", [crew.ManagerLizard, "#f8cfa8"]],
  ["Trainee Gopher", [crew.TraineeGopher, "#bfe3c0"]],
  ["Clerk Magpie", [crew.ClerkMagpie, "#f6dc9a"]],
  ["Cook Dormouse", [crew.CookDormouse, "#b9dfe6"]],
  ["Bratty Sisters", [crew.BrattySisters, "#c7e8d5"]],
  ["Happy Elephant", [crew.HappyElephant, "#fbd9df"]],
  ["Runner Ostrich", [pathfinders.RunnerOstrich, "#9fd6d2"]],
  ["Pilot Redstart", [pathfinders.PilotRedstart, "#a5d3f2"]],
  ["Captain Cheetah", [pathfinders.CaptainCheetah, "#8fcbe0"]],
  ["Surveyor Badger", [pathfinders.SurveyorBadger, "#b5d99a"]],
  ["Professor Crocodile-bird", [pathfinders.ProfessorCrocodileBird, "#f0c79a"]],
  ["Signaler Viper", [pathfinders.SignalerViper, "#cfd3f2"]],
  ["Boatman Otter", [pathfinders.BoatmanOtter, "#93d2ea"]],
  ["Climber Goat", [pathfinders.ClimberGoat, "#b8bfd9"]],
  ["Guide Camel", [pathfinders.GuideCamel, "#fbe7b0"]],
  ["Ranger Gibbon", [pathfinders.RangerGibbon, "#a6d9a0"]],
  ["Herald Parrot", [townsfolk.HeraldParrot, "#b4e2c8"]],
  ["Merchant Raccoon", [townsfolk.MerchantRaccoon, "#f8d98c"]],
  ["Inspector Owl", [townsfolk.InspectorOwl, "#c5c0e6"]],
  ["Nurse Capybara", [townsfolk.NurseCapybara, "#fbd3cc"]],
  ["Doctor Koala", [townsfolk.DoctorKoala, "#c9e8b5"]],
]);

/** A hue that a name always gets, so that art for somebody's own components differs piece by piece. */
export const hueOf = (name: string) =>
  [...name].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 360, 7);

/** The animal on a card, as wide as its box. A card of somebody's own set gets a stranger. */
export function Portrait({ name }: { name: string }) {
  const hue = hueOf(name);
  const [Animal, sky] = PICTURES.get(name) ?? [null, `hsl(${(hue + 150) % 360} 55% 82%)`];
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
