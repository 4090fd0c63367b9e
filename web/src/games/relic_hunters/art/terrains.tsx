/** Scenery for one hex, drawn about its centre. A hex is 100 wide; its foot is left for figures. */
import type { ComponentType } from "preact";
import { hueOf } from "./Portrait";
import { CREAM, GOLD, Limb, Line, oval, Patch, RED, Shape, WOOD } from "./pen";

export interface Terrain {
  ground: string;
  /** The ground once the tile is flipped: paler, so that what was found stands out. */
  cleared: string;
  /** The tile's thickness. */
  edge: string;
  Scenery: ComponentType;
  /** One feature of the scenery, about 40 across, that stands for the terrain. */
  Emblem: ComponentType;
}

const at = (x: number, y: number, scale = 1) => `translate(${x} ${y}) scale(${scale})`;

const Tree = ({ leaves = "#3f9a55" }: { leaves?: string }) => (
  <>
    <Shape d="M-3 6h6l1 13h-8Z" fill="#8a5a34" />
    <Shape d="M-9 9c-12 0-12-14-4-16 0-16 26-16 26 0 8 2 8 16-4 16Z" fill={leaves} />
    <Line d="M-8-7q1-7 8-7" ink="#ffffff66" width={2.4} />
  </>
);

const Peak = () => (
  <>
    <Shape d="M-21 17L0-19l21 36Z" fill="#9a9db0" />
    <Patch d="M0-18l20 34H5l-3-16Z" fill="#71748c" />
    <Shape d="M0-19l9 15-5-2-4 5-4-5-5 2Z" fill="#fff" />
  </>
);

const Cactus = () => (
  <>
    <Limb d="M-10-7v6q0 6 9 6m11-15v5q0 6-9 6" fill="#5fa85a" width={4.5} />
    <Limb d="M0 16v-30" fill="#6fba66" width={7} />
  </>
);

const Flower = ({ petals = "#fff" }: { petals?: string }) => (
  <>
    <Line d="M0 4v15m0-3q6-1 8-6M0 17q-6-1-8-5" ink="#3f7a2e" width={2.4} />
    <Shape
      d="M-4-10c-2-10 10-10 8 0 9-5 13 6 3 8 7 7-3 14-7 5-4 9-14 2-7-5-10-2-6-13 3-8Z"
      fill={petals}
    />
    <Shape d={oval(0, -4, 3.6)} fill={GOLD} />
  </>
);

const Waves = () => (
  <>
    <Limb d="M-16-7q4-6 8 0t8 0 8 0 8 0" fill="#8fd8f5" width={3.5} />
    <Limb d="M-16 7q4-6 8 0t8 0 8 0 8 0" fill="#4aaee0" width={3.5} />
  </>
);

const Boulder = () => <Shape d="M-16 14l3-18 12-9 14 7 4 20Zm15-27l2 14 16 13" fill="#d8d2c6" />;

const Field = () => (
  <>
    <Patch d="M-49-4q26-22 54-6t44-4v42L0 56-49 28Z" fill="#a9d35f" />
    <Patch d="M-49 18q40-20 98 0v10L0 56-49 28Z" fill="#97c653" />
    <Line d="M-38 16l-2-5m4 5l2-6M34 14l-2-5m4 5l2-6M-14-30l-2-5m4 5l2-6" ink="#5c9238" />
    <Shape d="M8-8c-1-30 29-30 28 0q-14 4-28 0Z" fill="#f3cf5e" />
    <Line d="M16-20l-1 6m8-10v6m6 0l1 6" ink="#b98a2a" width={1.3} />
    <g transform={at(-27, -14, 0.72)}>
      <Flower />
    </g>
    <g transform={at(-7, -6, 0.56)}>
      <Flower petals="#f58a8a" />
    </g>
  </>
);

const TREES = [
  [0, -29, 0.85, "#2c7d48"],
  [-27, -14, 0.95, "#48a558"],
  [27, -14, 0.95, "#3a9150"],
  [0, -4, 1.05, "#62b95e"],
] as const;

const Forest = () => (
  <>
    <Patch d="M-49 10q49-20 98 0v18L0 56-49 28Z" fill="#2f7446" />
    {TREES.map(([x, y, scale, leaves]) => (
      <g key={leaves} transform={at(x, y, scale)}>
        <Tree leaves={leaves} />
      </g>
    ))}
  </>
);

const River = () => (
  <>
    <Patch d="M-49-28L0-56l12 7q-14 22-61 33Zm98 40v16L0 56l-16-9q24-30 65-35Z" fill="#8cc56b" />
    <Line d="M11-48q-14 21-59 32m96 28q-40 5-63 34" ink="#e9f7fb" width={3} />
    <Line
      d="M-38 2q4-5 8 0t8 0m38-32q4-5 8 0t8 0M-36 20q4-5 8 0t8 0M24-4q4-5 8 0t8 0"
      ink="#e9f7fb"
      width={2.2}
    />
    <Shape d="M9-12l9-7v13Zq-12-13-25 1 13 11 25-1Z" fill="#f79a4a" />
    <Line d="M-9-13v.1" width={2.6} />
  </>
);

const Mountain = () => (
  <>
    <Patch d="M-49 12q49-14 98 0v16L0 56-49 28Z" fill="#8c8fa5" />
    <g transform={at(25, -6, 0.95)}>
      <Peak />
    </g>
    <g transform={at(-4, -14, 1.5)}>
      <Peak />
    </g>
    <g transform={at(-28, 3, 0.72)}>
      <Peak />
    </g>
  </>
);

const Desert = () => (
  <>
    <Patch d={oval(15, -28, 10)} fill="#fff6cf" />
    <Patch d="M-49-2q24-16 48-6 24-20 50-6v42L0 56-49 28Z" fill="#f0c871" />
    <Patch d="M-49 20q44-24 98-6v14L0 56-49 28Z" fill="#e6b45c" />
    <Line d="M12-3q9-4 18-1M20 4q7-3 14-1" ink="#c48f3c" width={1.4} />
    <g transform={at(-19, -13, 1.1)}>
      <Cactus />
    </g>
  </>
);

const Wilds = () => (
  <>
    <Patch d="M-49 8q49-22 98 0v20L0 56-49 28Z" fill="#00000018" />
    <g transform={at(19, -6, 0.7)}>
      <Boulder />
    </g>
  </>
);

const TERRAINS = new Map<string, Terrain>([
  [
    "field",
    {
      ground: "#c3e27c",
      cleared: "#e0efb4",
      edge: "#6f9a3a",
      Scenery: Field,
      Emblem: () => <Flower />,
    },
  ],
  [
    "forest",
    {
      ground: "#3f8c52",
      cleared: "#a9d3a0",
      edge: "#245534",
      Scenery: Forest,
      Emblem: () => <Tree />,
    },
  ],
  [
    "river",
    { ground: "#4fb0e2", cleared: "#b7e0f3", edge: "#2a719e", Scenery: River, Emblem: Waves },
  ],
  [
    "mountain",
    { ground: "#bcc0d3", cleared: "#d8d9e4", edge: "#5f6278", Scenery: Mountain, Emblem: Peak },
  ],
  [
    "desert",
    { ground: "#fae09a", cleared: "#fbebc0", edge: "#b9883a", Scenery: Desert, Emblem: Cactus },
  ],
]);

/** A terrain of somebody's own set gets boulders, a colour of its own and its initial. */
export function terrainOf(name: string): Terrain {
  const shade = (lightness: number) => `hsl(${hueOf(name)} 38% ${lightness}%)`;
  const Emblem = () => (
    <>
      <Boulder />
      <text
        y="10"
        font-size="18"
        font-weight="900"
        text-anchor="middle"
        stroke="none"
        fill="#3a2a22"
      >
        {[...name][0]?.toUpperCase()}
      </text>
    </>
  );
  const Scenery = () => (
    <>
      <Wilds />
      <g transform={at(-14, -16, 1.1)}>
        <Emblem />
      </g>
    </>
  );
  return (
    TERRAINS.get(name) ?? {
      ground: shade(68),
      cleared: shade(85),
      edge: shade(38),
      Scenery,
      Emblem,
    }
  );
}

export const Volcano = () => (
  <>
    <Patch d={oval(3, -44, 9, 7) + oval(14, -53, 12, 9) + oval(29, -58, 8, 6)} fill="#ece6e2dd" />
    <Shape d="M-42 25Q-20 4-13-30h26Q20 4 42 25 0 46-42 25Z" fill="#75554f" />
    <Patch d="M12-29Q20 5 40 25 26 32 12 33 18 4 12-29Z" fill="#5b403e" />
    <Shape d="M-13-30h26l4 17q-4 5-7-3-1 24-7 22T-3-12q-4 12-8 4t-6-3Z" fill="#f2622e" />
    <Shape d={oval(0, -30, 13, 4.5)} fill={GOLD} />
  </>
);

export const Camp = () => (
  <>
    <Patch d={oval(0, 14, 42, 24)} fill="#e3c98f" />
    <Line d="M-6-28v-19" />
    <Shape d="M-6-47l17 5-17 6Z" fill={RED} />
    <Shape d="M-6-28l26 2 19 30-22 6Z" fill="#e8833a" />
    <Shape d="M-34 10L-6-28l23 38Z" fill={CREAM} />
    <Shape d="M-16 10l9-24 9 24Z" fill="#6b4430" />
    <Limb d="M-9 40l18-6m-18 0l18 6" fill={WOOD} width={2.5} />
    <Shape d="M0 35c-12-2-4-12-1-18 9 6 11 16 1 18Z" fill="#f79a2e" />
  </>
);
