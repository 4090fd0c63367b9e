import { markPath } from "../../../ui";
import { Inked, Line, oval, Patch, Shape } from "../art/pen";

/** An explorer in a seat's colour, with the seat's shape on its chest. It stands on the origin. */
export function Pawn({ colour }: { colour: number }) {
  const body = "M-16 0q-1-20 9-27h14q10 7 9 27Q0 6-16 0Z";
  const hat = "M-16-37q1-3 5-4c0-14 22-14 22 0q4 1 5 4-16 4-32 0Z";
  const fill = `var(--seat-${colour})`;
  return (
    <>
      <Patch d={oval(0, 2, 21, 7)} fill="#00000044" />
      <Line d={body + hat + oval(0, -33, 10)} ink="#fff" width={7} />
      <Inked width={1.6}>
        <path d={body} style={{ fill }} />
        <Shape d={oval(0, -33, 10)} fill="#f8dcb4" />
        <path d={hat} style={{ fill }} />
        <Line d="M-4-32v1m8-1v1" width={2.2} />
      </Inked>
      <path d={markPath(colour)} fill="#fff" transform="translate(-8.4 -18.5) scale(.7)" />
    </>
  );
}
