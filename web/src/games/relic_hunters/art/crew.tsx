/** The animals that every expedition starts with, and the two that join it along the way. */
import {
  BowTie,
  Cheeks,
  Eye,
  Eyes,
  Helmet,
  Jacket,
  Neckerchief,
  Nose,
  Shoulders,
  Whiskers,
} from "./features";
import { CREAM, GOLD, INK, Limb, Line, Mirrored, oval, Patch, PINK, RED, Shape, WOOD } from "./pen";

const LizardHead = ({ skin, chin }: { skin: string; chin: string }) => (
  <>
    <Shape d="M42 34l3-10 4 6 3-9 4 9 3-4 1 9Z" fill="#f39a3d" />
    <Shape
      d="M26 46C19 28 40 22 44 34h12c4-12 25-6 18 12q7 8 3 16C72 77 28 77 23 62q-4-8 3-16Z"
      fill={skin}
    />
    <Patch d="M27 61q23 12 46 0C68 76 32 76 27 61Z" fill={chin} />
    <Eyes gap={16} y={38} size={3.6} ringed />
    <Line d="M29 58q21 15 42 0M46 51v1m8-1v1" />
    <Cheeks gap={21} y={53} />
  </>
);

export const AssistantLizard = () => (
  <>
    <Limb d="M74 98q20-4 17-19-3-8-8-3" fill="#86c653" width={5} />
    <Shoulders fill="#ecd9a2" />
    <Neckerchief fill={RED} />
    <LizardHead skin="#86c653" chin="#d9ee9f" />
    <Shape d="M10 74l20-3 5 31H14Z" fill={WOOD} />
    <Shape d="M14 78l13.5-2 4 26H17Z" fill="#fff" />
    <Line d="M18 85l2 2 4-5m-5 11l2 2 4-5" ink="#3c8a45" />
    <Shape d={oval(34, 92, 4.5)} fill="#86c653" />
  </>
);

export const ManagerLizard = () => (
  <>
    <Jacket fill="#39507a" />
    <Shape d="M46 76h8l-2 5 3 13-5 6-5-6 3-13Z" fill={GOLD} />
    <LizardHead skin="#45b5a3" chin="#c4eedb" />
    <Line d="M25 33h18v9q-9 7-18 0Zm32 0h18v9q-9 7-18 0ZM43 36h14" width={2.2} />
    <Limb d="M87 84q8 0 6 7t-7 4" fill="#fff" width={2} />
    <Shape d="M70 80h18l-1 22H71Z" fill="#fff" />
    <Line d="M79 75q-3-3 0-6m5 6q-3-3 0-6" ink="#fff" />
    <Shape d={oval(70, 92, 4.5)} fill="#45b5a3" />
  </>
);

export const TraineeGopher = () => (
  <>
    <Limb d="M80 102l6-44" fill={WOOD} width={3} />
    <Shape d="M78 60q-1-15 10-21 9 8 5 23Z" fill="#c3cdd4" />
    <Shoulders fill="#c98d52" />
    <Shape d="M33 104V73l6-2v15h22V71l6 2v31Z" fill="#4a7fc1" />
    <Mirrored>
      <Shape d={oval(25, 41, 5.5)} fill="#c98d52" />
      <Shape d={oval(37, 89, 1.8)} fill={GOLD} />
    </Mirrored>
    <Shape d="M29 36q21-14 42 0l2 13q8 8 3 17C68 80 32 80 24 66q-5-9 3-17Z" fill="#c98d52" />
    <Patch d={oval(50, 64, 19, 10.5)} fill="#f6dfb5" />
    <Shape d="M45.5 62h9v9h-9ZM50 62v9" fill="#fff" />
    <Nose y={55} />
    <Eyes gap={12} y={48} />
    <Cheeks gap={20} y={57} />
    <Helmet y={34} fill={GOLD} band="#e59a23" />
    <Shape d={oval(50, 23, 5)} fill="#fffbe0" />
    <Shape d={oval(81, 90, 4.5)} fill="#c98d52" />
  </>
);

export const ClerkMagpie = () => (
  <>
    <Shoulders fill="#2f3a55" />
    <Patch d="M35 104q-2-20 15-22 17 2 15 22Z" fill="#fff" />
    <Mirrored>
      <Patch d="M21 100q0-12 7-19l3 19Z" fill="#3d8fc9" />
    </Mirrored>
    <Shape d="M28 55C22 20 70 14 72 48q1 18-6 28H32q-3-9-4-21Z" fill="#2f3a55" />
    <Shape d="M46 26l-4-11 8 5 1-9 6 15" fill="#2f3a55" />
    <Shape d={oval(87, 62, 8)} fill={GOLD} />
    <Line d={oval(87, 62, 4.5)} ink="#c4861a" />
    <Shape d="M58 58l24 3q-10 7-24 5Z" fill="#7f8a9c" />
    <Shape d="M57 50q17-1 28 8l-28 2q-4-5 0-10Z" fill="#aab4c2" />
    <Eye x={45} y={49} size={3.6} ringed />
    <Shape d="M27 40q20-13 43-6l13 9q-30-9-56 3Z" fill="#4fba7c" />
    <Patch d={oval(40, 60, 4.2, 2.8)} fill="#f2766b99" />
    <BowTie fill={RED} y={78} />
  </>
);

export const CookDormouse = () => (
  <>
    <Limb d="M78 102l7-28" fill={WOOD} width={2.5} />
    <Shape d={oval(86, 69, 6, 8)} fill="#d7a468" />
    <Shoulders fill="#fff" />
    <Neckerchief fill="#e2607a" />
    <Mirrored>
      <Shape d={oval(23, 40, 12)} fill="#e3a45c" />
      <Patch d={oval(23, 40, 7.5)} fill={PINK} />
    </Mirrored>
    <Shape d="M25 56c0-32 50-32 50 0 0 13-13 20-25 20s-25-7-25-20Z" fill="#e3a45c" />
    <Patch d={oval(50, 66, 15, 9)} fill={CREAM} />
    <Line d="M34 53q4.5 5 9 0m14 0q4.5 5 9 0" width={2.2} />
    <Nose y={61} fill="#e2607a" />
    <Whiskers y={64} />
    <Cheeks gap={17} y={60} />
    <Shape d="M37 38V27C24 22 32 8 41 12c3-9 15-9 18 0 9-4 17 10 4 15v11q-13-3-26 0Z" fill="#fff" />
    <Line d="M37 31q13-3 26 0M44 21v7m12-7v7" width={1.1} />
  </>
);

const Sister = ({ dress }: { dress: string }) => (
  <>
    <Shoulders fill={dress} />
    <Mirrored>
      <Shape d="M25 46l-2-29 23 14Z" fill="#ee8640" />
      <Patch d="M28 37l-1-13 11 8Z" fill={INK} />
      <Shape d="M50 76q-8 14-17 0Z" fill="#fff" />
    </Mirrored>
    <Shape
      d="M17 58q7-5 8-14c7-21 43-21 50 0q1 9 8 14C76 72 62 77 50 77S24 72 17 58Z"
      fill="#ee8640"
    />
    <Patch d="M20 59q20-8 30 3 10-11 30-3C68 82 32 82 20 59Z" fill={CREAM} />
    <Eye x={38} y={51} size={3.8} />
    <Line d="M57 52q5-6 11 0M32 41l11 4" width={2.6} />
    <Shape d="M46 67v6q4 7 9 0v-6Z" fill="#ef6f7c" />
    <Nose y={60} />
    <BowTie fill={dress} y={27} />
  </>
);

export const BrattySisters = () => (
  <>
    <g transform="translate(104 20) scale(-.74 .8) rotate(-5 50 90)">
      <Sister dress="#8d6bd0" />
    </g>
    <g transform="translate(-5 27) scale(.74) rotate(-5 50 90)">
      <Sister dress="#ea5f94" />
    </g>
  </>
);

export const HappyElephant = () => (
  <>
    <Shoulders fill="#a3aecb" />
    <Mirrored>
      <Shape d="M34 36C10 14-6 44 9 64q12 15 24-1Z" fill="#a3aecb" />
      <Patch d="M30 41C14 27 3 46 14 60q8 9 15-1Z" fill="#f3bfc4" />
    </Mirrored>
    <Shape d={oval(50, 51, 24, 25)} fill="#b4bed8" />
    <Shape d="M35 63q5 12 14 6l-3-7Z" fill="#c9485a" />
    <Limb d="M51 58q-1 24 15 24 11-1 10-13" fill="#b4bed8" width={10} />
    <Patch d={oval(51, 55, 9, 6)} fill="#b4bed8" />
    <Line d="M48 62h6m-5 5l6-.5m-4 6l5-2" width={1.1} />
    <Line d="M34 49q4.5-6 9 0m14 0q4.5-6 9 0" width={2.2} />
    <Cheeks gap={16} y={56} />
    <Shape d="M39 29l13-22 10 23q-11 4-23-1Z" fill={GOLD} />
    <Line d="M45 20l12 4" ink={RED} width={3} />
    <Shape d={oval(52, 7, 3)} fill={RED} />
  </>
);

/** Stands in for a card that has no picture of its own. */
export const Stranger = ({ fur, coat }: { fur: string; coat: string }) => (
  <>
    <Jacket fill={coat} />
    <Mirrored>
      <Shape d={oval(25, 43, 7)} fill={fur} />
    </Mirrored>
    <Shape d={oval(50, 54, 25, 22)} fill={fur} />
    <Patch d={oval(50, 64, 12, 9)} fill={CREAM} />
    <Eyes gap={11} y={52} />
    <Nose y={60} />
    <Cheeks gap={18} y={60} />
    <Helmet y={38} fill="#ecd9a2" band={coat} />
  </>
);
