/** Four stacked stones. While something is awaited, they stack up again and again. */
export function Logo({ size = 32, stacking }: { size?: number; stacking?: boolean }) {
  return (
    <svg
      class={stacking ? "logo stacking" : "logo"}
      width={size}
      height={size}
      viewBox="9 7 46 48"
      aria-hidden="true"
    >
      <path d="M13 47c0-5 8-7 19-7s19 2 19 6-7 7-19 7-19-1-19-6Z" />
      <path d="M18 34c0-4 6-6 14-6s13 1 13 5-6 5.5-14 5.5-13-.5-13-4.5Z" />
      <path d="M24 22.5c0-3 4-4 9-4s9 2 9 5-4 3-9 3-9-1-9-4Z" />
      <path d="M27.5 14c0-3 2-4.5 5-4.5s5 2 5 4.5-2 3-5 3-5-.5-5-3Z" />
    </svg>
  );
}
