/** The explorers who cover ground and dig it up. */
import { BowTie, Cheeks, Eye, Eyes, Helmet, Jacket, Nose, Shoulders, Whiskers } from "./features";
import { CREAM, GOLD, INK, Limb, Line, Mirrored, oval, Patch, RED, Shape, WOOD } from "./pen";

export const RunnerOstrich = () => (
  <>
    <Line d="M4 52h18M10 61h16M2 70h14" ink="#ffffffcc" width={2.6} />
    <Shape d="M14 104q-9-8 1-13-3-10 9-9 3-9 13-5h22q14 0 17 27Z" fill="#3c3a48" />
    <Shape d="M30 80q-2-9 8-8h20q10 0 7 9-3 5-8 2-4 6-9 1-5 5-9-1-7 3-9-3Z" fill="#fff" />
    <Limb d="M48 74q-6-14 2-30" fill="#f3b9ab" width={10} />
    <Line d="M48 18l-5-9m9 8V7m4 11l5-8" />
    <Shape d="M36 27L20 22l4 7-6 7Z" fill={RED} />
    <Shape d={oval(52, 34, 18, 17)} fill="#f3b9ab" />
    <Shape d="M36 25q16-6 31-1l2.5 6q-17-5-35 1Z" fill={RED} />
    <Eye x={47} y={37} size={3.2} ringed />
    <Eye x={61} y={36} size={3} ringed />
    <Shape d="M51 47q12 13 25 0Z" fill="#d9694a" />
    <Shape d="M49 46q8-8 30-2 3 3-2 4-16 3-28-2Z" fill="#f6a04a" />
    <Shape d="M39 89h20v15H39Z" fill={CREAM} />
    <Line d="M46 94l3.5-2v9" ink={RED} width={2.4} />
  </>
);

export const PilotRedstart = () => (
  <>
    <Shape d="M30 92L5 76l1 9-4 4 5 4-2 6 22 4Z" fill="#ea6a2c" />
    <Shoulders fill="#ee7f35" />
    <Shape d="M64 73q13-12 31-7l-5 5 6 5q-16-3-28 4Z" fill="#fff" />
    <Shape d={oval(50, 51, 25, 24)} fill="#343747" />
    <Shape d="M30 70q20 9 40 0v8q-20 10-40 0Z" fill="#fff" />
    <Shape d="M22 62C14 10 86 10 78 62q-4 5-7 0V43q-21-8-42 0v19q-3 5-7 0Z" fill="#96603a" />
    <Line d="M25 36q25-9 50 0" width={4} />
    <Mirrored>
      <Shape d={oval(40, 31, 9, 7.5)} fill={GOLD} />
      <Shape d={oval(40, 31, 6, 4.6)} fill="#b5e5f5" />
    </Mirrored>
    <Eyes gap={11} y={52} ringed />
    <Shape d="M43 59l7-4 7 4-7 9Z" fill={GOLD} />
    <Line d="M43 59l7 2 7-2" width={1.1} />
  </>
);

export const CaptainCheetah = () => (
  <>
    <Jacket fill="#27406e" />
    <Mirrored>
      <Shape d="M20 85q3-10 14-11l1 5-10 10Z" fill={GOLD} />
      <Shape d={oval(25, 36, 7.5)} fill="#f0b94f" />
      <Patch d={oval(25, 37, 3.8)} fill={INK} />
    </Mirrored>
    <Shape d="M24 55c0-34 52-34 52 0 0 13-13 22-26 22s-26-9-26-22Z" fill="#f0b94f" />
    <Patch d={oval(50, 67, 13, 9)} fill={CREAM} />
    <Mirrored>
      <Line d="M42 53q1 6-3 10-1 3 1 6M34 47l9 1" width={2} />
      <Patch
        d={oval(29, 53, 1.7) + oval(33, 59, 1.7) + oval(29, 62, 1.3) + oval(34, 67, 1.4)}
        fill={INK}
      />
    </Mirrored>
    <Eyes gap={11} y={51} />
    <Nose y={62} />
    <Shape d="M32 34l-7-13q25-17 50 0l-7 13Z" fill="#fff" />
    <Shape d="M31 30h38v6q-19 13-38 0Z" fill="#27406e" />
    <Line d="M33 34h34" ink={GOLD} />
    <Shape d={oval(50, 22, 4.2)} fill={GOLD} />
  </>
);

export const SurveyorBadger = () => (
  <>
    <Shoulders fill="#f08a2e" />
    <Shape d="M42 72h16v32H42Z" fill="#777d88" />
    <Line d="M34 78v26m32-26v26" ink="#fdf3b0" width={4} />
    <Limb d="M87 102V30" fill="#fff" width={4} />
    <Line d="M87 31v7m0 14v7m0 14v7" ink={RED} width={4} />
    <Mirrored>
      <Shape d={oval(25, 39, 7)} fill="#fff" />
      <Patch d={oval(26, 40, 4)} fill="#3c3a48" />
    </Mirrored>
    <Shape d="M22 57c2-36 54-36 56 0-4 12-18 20-28 20s-24-8-28-20Z" fill="#fff" />
    <Mirrored>
      <Patch d="M31 37l12-5q4 20 1 35-16-6-13-30Z" fill="#3c3a48" />
    </Mirrored>
    <Eyes gap={11.5} y={52} size={2.6} ringed />
    <Nose y={65} />
    <Helmet y={35} fill="#e9e2cf" band="#f08a2e" />
    <Shape d={oval(85, 92, 5)} fill="#3c3a48" />
  </>
);

export const ProfessorCrocodileBird = () => (
  <>
    <Jacket fill="#7b8fa8" shirt="#f5c98a" />
    <Shape d={oval(50, 52, 24, 23)} fill="#fff" />
    <Patch d="M27 47q23-8 46 0v9q-23-7-46 0Z" fill="#343747" />
    <Mirrored>
      <Shape d={oval(39, 51, 8.5)} fill="#e2f4fa" />
      <Line d={oval(39, 51, 8.5)} ink="#c4861a" width={2} />
    </Mirrored>
    <Eyes gap={10.5} y={51} />
    <Shape d="M45 60l5-4 5 4-5 12Z" fill="#4a4f60" />
    <Cheeks gap={15} y={64} />
    <BowTie fill="#3c8a45" y={80} />
    <Shape d="M32 26v11q18-6 36 0V26Z" fill="#343747" />
    <Shape d="M17 23l33-11 33 11-33 9Z" fill="#474c61" />
    <Line d="M50 21l27 4v13" ink={GOLD} />
    <Shape d="M77 36l-3 9h6Z" fill={GOLD} />
    <Shape d="M8 80l22-3 3 27H11Z" fill="#a83e3e" />
    <Line d="M15 87l10-1.5m-9 6l8-1" ink={GOLD} />
  </>
);

export const SignalerViper = () => (
  <>
    <Limb d="M84 86V34" fill={WOOD} width={1.6} />
    <Shape d="M84 34l-19 2 2 15 17-2Z" fill={GOLD} />
    <Shape d="M84 34l-19 2 19 13Z" fill={RED} />
    <Limb d="M66 94q22 2 17-17" fill="#5aa657" width={6} />
    <Limb d="M22 97h48" fill="#5aa657" width={13} />
    <Limb d="M42 50q-8 14 8 20t6 15H28" fill="#6fbc62" width={13} />
    <Patch
      d="M27 85l4-4 4 4-4 4Zm13 0l4-4 4 4-4 4Zm14-1l4-4 4 4-4 4Zm-6-13l4-4 4 4-4 4Z"
      fill="#f5e27a"
    />
    <Line d="M40 54v9l-3 4m3-4l3 4" ink={RED} width={2} />
    <Shape d="M17 40c0-27 46-27 46 0 0 10-13 16-23 16s-23-6-23-16Z" fill="#6fbc62" />
    <Eye x={30} y={37} size={3.2} ringed />
    <Eye x={50} y={37} size={3.2} ringed />
    <Shape d="M33 49l2 4.5 2-4m6 0l2 4 2-4.5" fill="#fff" />
    <Line d="M27 46q13 7 26 0" />
    <Shape d="M27 26l-3-10q16-9 32 0l-3 10q-13-4-26 0Z" fill="#fff" />
    <Line d="M28 22q12-4 24 0" ink="#3d8fc9" width={2.4} />
  </>
);

export const BoatmanOtter = () => (
  <>
    <Limb d="M78 102l7-50" fill="#d7a468" width={2.6} />
    <Shape d="M80 55l1-24q7-5 13 2l-5 23Z" fill="#d7a468" />
    <Shoulders fill="#fff" />
    <Line d="M30 80h40M24 89h52M22 98h56" ink="#2f76bd" width={3.6} />
    <Mirrored>
      <Shape d={oval(24, 45, 5)} fill="#96633f" />
    </Mirrored>
    <Shape d={oval(50, 54, 27, 22)} fill="#96633f" />
    <Patch d="M27 62q12-8 23-7 11-1 23 7C64 80 36 80 27 62Z" fill="#f3dfbf" />
    <Eyes gap={13} y={50} />
    <Nose y={58} />
    <Whiskers y={62} />
    <Shape d="M33 35V21q17-5 34 0v14Z" fill="#f3d98b" />
    <Shape d="M33 28h34v7H33Z" fill="#2f76bd" />
    <Shape d="M21 36q29-7 58 0-29 7-58 0Z" fill="#f3d98b" />
    <Shape d={oval(80, 88, 4.8)} fill="#96633f" />
  </>
);

export const ClimberGoat = () => (
  <>
    <Shoulders fill={RED} />
    <Limb d="M31 76q14 22 42 26" fill={GOLD} width={3} />
    <Limb d="M27 80q12 20 33 24" fill={GOLD} width={3} />
    <Mirrored>
      <Shape d="M43 30C42 8 20 4 15 22q13-9 19 13Z" fill="#c7a06a" />
      <Line d="M33 14l-3 6m10 1l-6 4" width={1.1} />
      <Shape d="M32 41q-16-4-23 8 13 6 24-1Z" fill="#f6f1e7" />
    </Mirrored>
    <Shape d="M43 72l7 17 7-17Z" fill="#ddd3c0" />
    <Shape d="M29 46c0-26 42-26 42 0 0 14-7 31-21 31S29 60 29 46Z" fill="#f6f1e7" />
    <Shape d="M29 41c0-23 42-23 42 0q-21-6-42 0Z" fill="#2f9aa8" />
    <Line d="M32 34q18-6 36 0" ink="#fff" width={2} />
    <Shape d={oval(50, 21, 4.5)} fill="#fff" />
    <Eyes gap={11} y={50} />
    <Nose y={63} fill="#e58f8f" />
    <Cheeks gap={13} y={59} />
  </>
);

export const GuideCamel = () => (
  <>
    <Shape d="M2 104q2-38 20-36 12 2 16 20v16Z" fill="#d9a35f" />
    <Shape d="M5 86q14 6 30-4l3 22H2Z" fill="#b83f58" />
    <Line d="M5 96l5-4 5 4 5-4 5 4 5-4" ink={GOLD} />
    <Limb d="M46 106q10-18 6-46" fill="#e2b271" width={20} />
    <Shape d="M39 76q14 7 27 0l-1 9q-13 7-27 0Z" fill="#2f9aa8" />
    <Shape d={oval(52, 92, 4.2)} fill={GOLD} />
    <Mirrored>
      <Shape d="M33 38q-12-8-14 0 4 7 14 6Z" fill="#e2b271" />
    </Mirrored>
    <Shape d={oval(50, 45, 20, 19)} fill="#e2b271" />
    <Shape d="M33 61c0-17 38-17 38 0 0 18-38 18-38 0Z" fill="#f3d6a4" />
    <Line d="M44 55l3 2m13-2l-3 2M52 58v5m-12-1q6 5 12 1 6 4 12-2" />
    <Eyes gap={10} y={43} />
    <Line d="M34 39l2 2h8m22-2l-2 2h-8" width={2} />
    <Shape d="M30 34C24 8 76 8 70 34q-20-5-40 0Z" fill="#3d5fb0" />
    <Line d="M32 29q16-1 28-12M50 24q10 4 19 4" ink="#9fb8ee" />
  </>
);

export const RangerGibbon = () => (
  <>
    <Line d="M58 0q18 16 44 8" ink="#2f7040" width={3} />
    <Limb d="M70 86q26-18 15-72" fill="#7a5a44" width={8} />
    <Shape d={oval(84, 11, 5.5)} fill={CREAM} />
    <Jacket fill="#5d8a45" shirt="#7a5a44" />
    <Shape d="M68 86l1.5 3.5 4 .3-3 2.6 1 3.8-3.5-2-3.5 2 1-3.8-3-2.6 4-.3Z" fill={GOLD} />
    <Shape
      d="M24 54c0-34 52-34 52 0l3 5-5 2 1 6-5 0C60 80 40 80 30 67l-5 0 1-6-5-2Z"
      fill="#7a5a44"
    />
    <Patch d="M50 42C26 30 22 74 50 74s24-44 0-32Z" fill={CREAM} />
    <Patch d="M50 47C31 36 31 70 50 70s19-34 0-23Z" fill="#b99277" />
    <Eyes gap={7.5} y={52} />
    <Line d="M48 58v1m4-1v1m-8 4q6 5 12 0" />
    <Shape d="M35 32l5-18 10 3 10-3 5 18Z" fill="#b98a4a" />
    <Shape d="M36.5 26h27l1.5 6H35Z" fill="#3f6533" />
    <Shape d="M18 34q32-8 64 0-32 7-64 0Z" fill="#b98a4a" />
  </>
);
