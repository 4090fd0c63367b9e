/** Faces and clothes that the animals share. A portrait is 100 by 100, with its middle at 50. */
import { CREAM, INK, Line, Mirrored, oval, Patch, Shape } from "./pen";

interface EyeProps {
  x: number;
  y: number;
  size?: number;
  /** On dark fur an eye needs its white. */
  ringed?: boolean;
}

export const Eye = ({ x, y, size = 3, ringed }: EyeProps) => (
  <>
    {ringed && <Patch d={oval(x, y, size * 1.55, size * 1.65)} fill="#fff" />}
    <Patch d={oval(x, y, size, size * 1.15)} fill={INK} />
    <Patch d={oval(x + size * 0.35, y - size * 0.45, size * 0.38)} fill="#fff" />
  </>
);

export const Eyes = ({ gap, ...eye }: Omit<EyeProps, "x"> & { gap: number }) => (
  <>
    <Eye x={50 - gap} {...eye} />
    <Eye x={50 + gap} {...eye} />
  </>
);

export const Cheeks = ({ gap, y }: { gap: number; y: number }) => (
  <Patch d={oval(50 - gap, y, 4.2, 2.8) + oval(50 + gap, y, 4.2, 2.8)} fill="#f2766b88" />
);

/** A mammal's nose, with the smile that hangs from it. */
export const Nose = ({ y, fill = INK }: { y: number; fill?: string }) => (
  <>
    <Line d={`M50 ${y + 3}v3m-6.5 0q3.5 4 6.5 0q3 4 6.5 0`} />
    <Shape d={`M46 ${y - 1}q4-2 8 0q0 3.5-4 4.5q-4-1-4-4.5Z`} fill={fill} />
  </>
);

export const Whiskers = ({ y }: { y: number }) => (
  <Mirrored>
    <Line d={`M35 ${y}l-15-2m15 5l-14 4`} width={1} />
  </Mirrored>
);

export const Shoulders = ({ fill }: { fill: string }) => (
  <Shape d="M19 104C19 80 32 69 50 69s31 11 31 35Z" fill={fill} />
);

/** An open jacket over a shirt. */
export const Jacket = ({ fill, shirt = CREAM }: { fill: string; shirt?: string }) => (
  <>
    <Shoulders fill={fill} />
    <Shape d="M38 71l12 29 12-29Z" fill={shirt} />
    <Mirrored>
      <Line d="M34 73l-1 10 6 1-2 5 13 13" />
    </Mirrored>
  </>
);

export const Neckerchief = ({ fill }: { fill: string }) => (
  <>
    <Shape d="M50 82l-8 12 7-1 1-5 4 6 6-2Z" fill={fill} />
    <Shape d="M32 70q18 8 36 0l1 6q-19 13-38 0Z" fill={fill} />
    <Shape d={oval(50, 82, 3.4)} fill={fill} />
  </>
);

export const BowTie = ({ fill, y = 79 }: { fill: string; y?: number }) => (
  <>
    <Shape d={`M50 ${y}l-10-5v10Zl10-5v10Z`} fill={fill} />
    <Shape d={oval(50, y, 2.4)} fill={fill} />
  </>
);

/** A brimmed explorer's helmet, whose brim rests at height `y`. */
export const Helmet = ({ y, fill, band }: { y: number; fill: string; band: string }) => (
  <g transform={`translate(0 ${y})`}>
    <Shape d="M21 1q6-7 29-7t29 7q-4 4-29 3T21 1Z" fill={fill} />
    <Shape d="M31-3q0-19 19-19T69-3q-19 4-38 0Z" fill={fill} />
    <Shape d="M31.5-8q18.5 4 37 0l.5 5q-19 4-38 0Z" fill={band} />
    <Line d="M38-14q3-4 8-5" ink="#ffffffaa" width={2} />
  </g>
);
