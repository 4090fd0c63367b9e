/** The far side of the valley, behind the 3D board: day, or dusk in the dark theme. */
export function Backdrop() {
  return (
    <svg
      class="dino-backdrop"
      viewBox="0 0 1200 800"
      preserveAspectRatio="xMidYMin slice"
      aria-hidden="true"
    >
      <circle class="dino-sun" cx="860" cy="96" r="74" opacity="0.25" />
      <circle class="dino-sun" cx="860" cy="96" r="46" />
      <path
        class="dino-cloud"
        d="M60 104a22 22 0 0 1 30-26 34 34 0 0 1 64-4 24 24 0 0 1 36 30ZM960 150a18 18 0 0 1 26-22 30 30 0 0 1 56-4 22 22 0 0 1 34 26ZM372 84c-26-8-22-34 2-36 0-28 42-34 54-12 26-14 54 8 38 28-14 16-44 6-60 14-10 6-22 10-34 6Z"
      />
      <path
        class="dino-far"
        d="M0 230l70-50 60 30 60-44 70 50 260 10 90-56 60 36 70-20 80 44 70-34h90l30 30 80-60 110 64v570H0Z"
      />
      <path
        class="dino-volcano"
        d="M170 300c80-50 140-120 170-200l24 6 20-7 22 3c30 80 100 150 190 198Z"
      />
      <path
        class="dino-lava"
        d="M340 100l24 6 20-7 22 3 12 28c-10 6-14-8-20 4s2 34-10 34-6-32-16-32-6 18-16 16-2-20-10-20-8 8-20 2Z"
      />
      <path
        class="dino-hills"
        d="M0 270q90-50 200-6t220 0 240-4 250-6 290 10v536H0ZM1002 262c4-22 30-30 50-24 10-8 6-40 14-54 6-8 20-6 22 2l-12 4c-2 20 4 50-8 66v20h-60c-14-8-30-4-44-10 14 0 26 2 38-4Z"
      />
      <path
        class="dino-jungle"
        d="M0 340q30-44 70-14 36-44 80-8 40-30 76 2 50-40 100-4h540q44-36 84-2 40-36 80 0 44-34 84 4 44-36 86 4v478H0Z"
      />
      <path
        class="dino-bird"
        d="M690 84q22-16 40 2l8-8 16 2-12 5q22-12 40 4-26-4-44 10-20-18-48-15ZM770 138q12-9 22 1l5-4 9 1-7 3q12-7 22 2-14-2-24 6-11-10-27-9Z"
      />
    </svg>
  );
}
