/** Small things that stand in the landscape. Each has its foot at the given point. */
import type { ComponentChildren } from "preact";
import type { Point } from "../geometry";

export interface Standing extends Point {
  size?: number;
}

const FLAG_COLOURS = ["#2f6fc1", "#fffaf0", "#d8432f", "#3c9a5c", "#f5c137"];

function At({ x, y, size = 1, children }: Standing & { children: ComponentChildren }) {
  return <g transform={`translate(${x} ${y}) scale(${size})`}>{children}</g>;
}

export const Pine = (at: Standing) => (
  <At {...at}>
    <path class="trek-plant" d="M0-64l13 22h-6l13 20h-8l13 18H3V4h-6v-8h-22l13-18h-8l13-20h-6Z" />
    <path class="trek-shadow" d="M0-64l13 22h-6l13 20h-8l13 18H0Z" />
  </At>
);

export const Poplar = (at: Standing) => (
  <At {...at}>
    <path d="M-2 4v-16h4V4Z" fill="#4a2c20" />
    <path class="trek-plant" d="M0-70C14-50 19-12 0-9-19-12-14-50 0-70Z" />
    <path class="trek-shadow" d="M0-70C14-50 19-12 0-9Z" />
  </At>
);

export const Serac = (at: Standing) => (
  <At {...at}>
    <path class="trek-plant" d="M-24 4l7-24 8 4 9-28L12-18l6-3 8 25Z" />
    <path class="trek-shadow" d="M0-44l12 26 6-3 8 25H4l-6-22Z" />
  </At>
);

export const Lodge = (at: Standing) => (
  <At {...at}>
    <path class="trek-wall" d="M-32 6v-38h64V6Z" />
    <path class="trek-shadow" d="M12 6v-38h20V6ZM-32-32h64v6h-64Z" />
    <path d="M-40-30l12-19h56l12 19Z" fill="#b0452a" />
    <path d="M-14 6v-22h11V6ZM14-49v-10h7v10Z" fill="#5b3524" />
    <path class="trek-window" d="M-27-20h8v9h-8ZM1-20h8v9H1ZM18-20h8v9h-8Z" />
  </At>
);

export const Stupa = (at: Standing) => (
  <At {...at}>
    <path class="trek-wall" d="M-38 6V-6h7v-9h7c-7-36 55-36 48 0h7v9h7V6Z" />
    <path class="trek-shadow" d="M6-42c14 2 21 13 18 27h7v9h7V6H12C16-14 16-30 6-42Z" />
    <path d="M-31-9h62v3h-62ZM-9-41v-11H9v11Z" fill="#a8392a" />
    <path d="M-7-52l6-32h2l6 32ZM-8-76H8v3H-8Z" fill="#efb536" />
  </At>
);

export const Tent = (at: Standing) => (
  <At {...at}>
    <path d="M-38 5C-34-48 34-48 38 5Z" fill="#f08a2c" />
    <path class="trek-shadow" d="M0-35C20-35 36-21 38 5H20C19-14 12-29 0-35Z" />
    <path class="trek-window" d="M-19 5C-17-26 5-26 7 5Z" />
  </At>
);

export const Yak = (at: Standing) => (
  <At {...at}>
    <path
      d="M-20 3v-9l-4-2c-2-16 6-20 18-19 6-7 16-5 19 2 8 0 14 6 13 14l-7 2-4-3-2 6v9H8v-8l-5 2-5-2-5 2-7-2v8Z"
      fill="#3a2a26"
    />
    <path d="M-15-26l13-1v14h-13Z" fill="#d8432f" />
    <path d="M19-23q7-2 5-10" fill="none" stroke="#f6ecd8" stroke-width="2.5" />
  </At>
);

export const Cloud = (at: Standing) => (
  <At {...at}>
    <path
      class="trek-cloud"
      d="M-70 0a15 15 0 0 1 12-23 24 24 0 0 1 40-16A30 30 0 0 1 36-26 18 18 0 0 1 62-13H82a6.5 6.5 0 0 1 0 13Z"
    />
  </At>
);

export const Birds = (at: Standing) => (
  <At {...at}>
    <path
      class="trek-birds"
      d="M0 0q8-8 14 2 6-10 14-4M38-18q6-6 10 1 5-7 11-3M44 14q5-5 8 1 4-6 9-2"
    />
  </At>
);

export const Pennant = (at: Standing) => (
  <At {...at}>
    <path d="M0-46c12-5 20 7 36 3L27-33l9 10c-16 4-24-8-36-3Z" fill="#d8432f" />
    <path d="M0 4v-52" stroke="#4a3a30" stroke-width="3.5" stroke-linecap="round" />
  </At>
);

/** Prayer flags on a sagging line. */
export function Bunting({ from, to }: { from: Point; to: Point }) {
  const sag = 20;
  const count = Math.round(Math.abs(to.x - from.x) / 17);
  const middle = `${(from.x + to.x) / 2} ${(from.y + to.y) / 2 + 2 * sag}`;
  const hung = (share: number) => ({
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share + 4 * sag * share * (1 - share),
  });
  return (
    <g>
      <path class="trek-cord" d={`M${from.x} ${from.y}Q${middle} ${to.x} ${to.y}v62`} />
      {Array.from({ length: count - 1 }, (_, flag) => {
        const [one, other] = [hung((flag + 0.6) / count), hung((flag + 1.35) / count)];
        const d = `M${one.x} ${one.y}L${other.x} ${other.y}l1 14L${one.x + 1} ${one.y + 14}Z`;
        return <path key={d} d={d} fill={FLAG_COLOURS[flag % FLAG_COLOURS.length]} />;
      })}
    </g>
  );
}
