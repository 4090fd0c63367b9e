/** The explorers who keep an expedition paid, rested and in order. */
import { BowTie, Cheeks, Eye, Eyes, Jacket, Nose, Shoulders } from "./features";
import { CREAM, GOLD, INK, Limb, Line, Mirrored, oval, Patch, RED, Shape, WOOD } from "./pen";

export const HeraldParrot = () => (
  <>
    <Shoulders fill="#2f76bd" />
    <Shape d="M34 104V72h32v32Z" fill="#e5483a" />
    <Mirrored>
      <Line d="M23 90q3 5 8 0" ink={GOLD} width={3} />
    </Mirrored>
    <Shape d="M40 30Q20 26 17 12q14 0 22 11Q33 12 38 4q11 7 11 22Z" fill={GOLD} />
    <Shape d="M26 54C20 18 70 14 70 48q0 16-6 26H32q-5-8-6-20Z" fill="#e5483a" />
    <Shape d="M28 71q22 6 40 0l3 7-7 0-3 6-6-4-6 5-5-5-7 4-3-6-7 0Z" fill="#fff" />
    <Patch d={oval(50, 46, 11, 12)} fill="#fff" />
    <Eye x={49} y={44} size={3.4} />
    <Shape d="M59 52q0 13 14 9l-2-9Z" fill="#474c61" />
    <Shape d="M61 37q24-2 19 26-6-11-21-10-2-9 2-16Z" fill={CREAM} />
    <Shape d="M48 97l30-10q6-3 9-11l8 22q-7-4-14-3l-31 6Z" fill={GOLD} />
  </>
);

export const MerchantRaccoon = () => (
  <>
    <Limb d="M24 98Q6 92 10 70" fill="#9a9ca6" width={10} />
    <Line d="M6 76l8 .5M8 88l7-3" ink="#3c3a48" width={3.6} />
    <Jacket fill="#8d4a9e" />
    <Mirrored>
      <Shape d="M25 44q-7-16 0-24 13 2 18 13Z" fill="#9a9ca6" />
      <Patch d="M28 37q-3-7-1-12 7 2 10 8Z" fill="#3c3a48" />
    </Mirrored>
    <Shape
      d="M17 59q6-6 8-14c7-21 43-21 50 0q2 8 8 14C74 72 62 76 50 76S26 72 17 59Z"
      fill="#9a9ca6"
    />
    <Mirrored>
      <Patch d="M21 59q10-24 27-15l2 14v17q-19 0-29-16Z" fill="#fff" />
      <Patch d="M23 60q9-19 23-12 2 7-4 11-9 7-19 1Z" fill="#3c3a48" />
    </Mirrored>
    <Eyes gap={12} y={53} size={2.6} ringed />
    <Nose y={62} />
    <Shape d="M39 32l3-16h16l3 16q-11 3-22 0Z" fill={RED} />
    <Line d="M50 16q11 0 13 10" ink={GOLD} width={2} />
    <Shape d="M75 81l-4-8h18l-4 8c15 10 11 23-5 23s-20-13-5-23Zh10" fill="#d7a468" />
    <Shape d={oval(80, 92, 5.5)} fill={GOLD} />
  </>
);

export const InspectorOwl = () => (
  <>
    <Jacket fill="#c9a56b" />
    <BowTie fill="#3c6a55" y={81} />
    <Shape d="M23 52q0-10 3-17l-6-15 17 8h26l17-8-6 15q3 7 3 17c0 32-54 32-54 0Z" fill="#8f6240" />
    <Patch d={oval(38, 53, 13) + oval(62, 53, 13)} fill="#f6e3bf" />
    <Shape d={oval(38, 53, 6.5)} fill={GOLD} />
    <Eye x={38} y={53} size={3.4} />
    <Shape d="M46 60l4-4 4 4-4 9Z" fill="#f39a3d" />
    <Shape d="M32 33c0-22 36-22 36 0l4 5q-22-6-44 0Z" fill="#6c8c6a" />
    <Line d="M42 19l-2 14m18-14l2 14M35 26h30" ink="#d9e5c5" width={1.1} />
    <Limb d="M73 65l10 24" fill={WOOD} width={3} />
    <Shape d={oval(65, 53, 13.5)} fill="#c4861a" />
    <Shape d={oval(65, 53, 10.5)} fill="#fbe08a" />
    <Eye x={65} y={53} size={5.8} />
    <Shape d={oval(82, 88, 5.5)} fill="#8f6240" />
  </>
);

export const NurseCapybara = () => (
  <>
    <Shoulders fill="#8fcfe0" />
    <Shape d="M34 104V74h32v30Z" fill="#fff" />
    <Shape d="M50 98c-14-9-5-17 0-10 5-7 14 1 0 10Z" fill="#e2607a" />
    <Mirrored>
      <Shape d={oval(29, 33, 5, 6)} fill="#855634" />
    </Mirrored>
    <Shape d="M29 40c3-16 39-16 42 0l4 21c1 23-51 23-50 0Z" fill="#b9814f" />
    <Patch d="M37 54q13-8 26 0l1 14q-14 13-28 0Z" fill="#8f6240" />
    <Patch d={oval(44.5, 56, 2.2, 1.6) + oval(55.5, 56, 2.2, 1.6)} fill={INK} />
    <Line d="M50 59v7m-6 1q3 2 6-1 3 3 6 1" />
    <Line d="M32 45q4 4 8 0m20 0q4 4 8 0" width={2.2} />
    <Cheeks gap={19} y={55} />
    <Shape d="M36 32l-3-13q17-7 34 0l-3 13q-14-3-28 0Z" fill="#fff" />
    <Line d="M50 19.5v7M46.5 23h7" ink="#2f9a6a" width={2.6} />
    <Shape d={oval(84, 92, 8.5, 8)} fill="#f7a02e" />
    <Shape d="M84 85q2-8 9-6-2 7-9 6Z" fill="#5aa657" />
  </>
);

export const DoctorKoala = () => (
  <>
    <Jacket fill="#fff" shirt="#62bfae" />
    <Line d="M36 74q-9 20 3 21m25-21q8 8 5 15" ink="#474c61" width={2.4} />
    <Shape d={oval(68, 92, 4.5)} fill="#c3cdd4" />
    <Mirrored>
      <Shape d="M32 34C16 14-2 34 8 46l-2 4 5 1q7 11 18 2Z" fill="#a4abb6" />
      <Patch d={oval(20, 41, 8, 9)} fill="#f4e6e4" />
    </Mirrored>
    <Shape d="M24 56c0-38 52-38 52 0 0 27-52 27-52 0Z" fill="#b4bbc5" />
    <Shape d="M43.5 58c0-17 13-17 13 0 0 8-13 8-13 0Z" fill="#474c61" />
    <Line d="M45 68q5 4 10 0" />
    <Eyes gap={14} y={52} />
    <Cheeks gap={18} y={61} />
    <Line d="M29 39q21-8 42 0" width={3} />
    <Shape d={oval(58, 32, 7.5)} fill="#eef6fa" />
    <Shape d={oval(58, 32, 2)} fill="#8fcfe0" />
  </>
);
