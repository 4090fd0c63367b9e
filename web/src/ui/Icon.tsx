const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Z";

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  book: "M12 7c-2-2-5-2.5-9-2v13c4-.5 7 0 9 2 2-2 5-2.5 9-2V5c-4-.5-7 0-9 2Zm0 0v13",
  bot: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3Zm5 0V4M9 13v2m6-2v2",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  check: "M5 13l5 5 9-11",
  clock: `${RING}m0 4v5l3 2`,
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9ZM5 15H4V4h11v1",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3Zm1.5 4.5h.1m3.4 3.5h.1m3.4 3.5h.1",
  down: "M5 9l7 7 7-7",
  download: "M12 4v11m-5-4l5 5 5-5M5 20h14",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0Zm10-2.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5Z",
  file: "M6 3h8l5 5v13H6Zm8 0v5h5",
  first: "M6 5v14M18 5l-7 7 7 7",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  forward: "M9 5l7 7-7 7",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8Zm1 4h4",
  home: "M3 12l9-8 9 8M6 10v10h12V10",
  info: `${RING}m0 8v5m0-8.5v.1`,
  last: "M18 5v14M6 5l7 7-7 7",
  link: "M9 15l6-6m-4.5-2.5l1.5-1.5a4.9 4.9 0 0 1 7 7l-1.5 1.5m-4 4l-1.5 1.5a4.9 4.9 0 0 1-7-7l1.5-1.5",
  log: "M9 6h11M9 12h11M9 18h11M4.5 6h.1m-.1 6h.1m-.1 6h.1",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M5 12h14",
  pause: "M8 5v14m8-14v14",
  people:
    "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7ZM2.5 20c0-7 13-7 13 0M16 4.5c3.5 1 3.5 5 0 6m2.5 5c2 .8 3 2.3 3 4.5",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM5 21c0-7.5 14-7.5 14 0",
  phone: "M8 3h8a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2Zm3 14.5h2",
  play: "M8 5l11 7-11 7Z",
  plus: "M5 12h14m-7-7v14",
  repeat: "M4 12a8 8 0 0 1 14.5-4.6M19 3v5h-5m6 4a8 8 0 0 1-14.5 4.6M5 21v-5h5",
  settings:
    "M4 7h8m4 0h4M4 17h4m4 0h8M14 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4Zm-4 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4Z",
  skip: "M5 6l6 6-6 6m8-12l6 6-6 6",
  speech: "M7 4h10a4 4 0 0 1 4 4v5a4 4 0 0 1-4 4h-5l-5 4v-4a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4Z",
  star: "M12 3l2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.2-5.6 3.2 1.2-6.4L3 9.7l6.2-.8Z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0Zm0 2H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 4v5m-4 0h8",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-3",
  up: "M5 15l7-7 7 7",
  warning: "M12 4l9.5 16h-19Zm0 6v4m0 3v.1",
} as const;

export type IconName = keyof typeof PATHS;

/** A decorative line icon in the colour of the text. Its button or neighbour carries the words. */
export function Icon({ name, size = 20 }: { name: IconName; size?: number }) {
  return (
    <svg class="icon" width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={PATHS[name]}
        fill="none"
        stroke="currentColor"
        stroke-width="2"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}
