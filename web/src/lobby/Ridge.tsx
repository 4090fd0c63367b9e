/** The mountains behind the lobby's title: by day in the light theme, by night in the dark. */
export function Ridge() {
  return (
    <svg
      class="ridge"
      viewBox="0 0 1600 240"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <path
        class="ridge-stars"
        d="M120 40h.1M260 82h.1M560 30h.1M690 22h.1M760 76h.1M850 34h.1M905 96h.1M1010 26h.1M1130 44h.1M1420 88h.1M1520 36h.1"
      />
      <circle class="ridge-sun" cx="950" cy="150" r="40" />
      <path
        class="ridge-far"
        d="M0 150l70-34 60 36 60-14 110 52 130-12 90 14 120-22 70 18 90-34 50 22 40-18 50 22 90-78 36 26 74-62 60 58 34-14 76 60 70-52 50 30 80-56 90 58v90H0Z"
      />
      <path
        class="ridge-snow"
        d="M1030 102l-34 30 24-6 10 14 12-18 24 6Zm110-36l-44 37 28-5 12 20 14-24 30 10ZM1510 92l-36 25 24-2 10 14 10-16 26 3Z"
      />
      <path
        class="ridge-near"
        d="M0 196l110-24 130 30 120-10 140 20 150-16 110 14 100-16 120 12 130-40 90 30 80-14 110 22 110-34 100 22v48H0Z"
      />
      <path class="ridge-ground" d="M0 226c260-22 460 8 760 0s560-22 840-4v20H0Z" />
    </svg>
  );
}
