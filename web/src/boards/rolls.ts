/**
 * For each roll, the step at which everybody had written it. Before that, a sheet is still hidden.
 * The list starts with 0, for the empty sheet.
 */
export function stepsOfRolls(moves: readonly { seat: number; move: string }[]): number[] {
  const made = new Map<number, number>();
  const steps: number[] = [];
  moves.forEach(({ seat, move }, step) => {
    if (move === "resign") return;
    const roll = made.get(seat) ?? 0;
    made.set(seat, roll + 1);
    steps[roll] ??= step;
  });
  return [...steps, moves.length];
}
