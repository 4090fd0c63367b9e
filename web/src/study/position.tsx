/** A finished game's board at any step, for the replay and the review. */
import { useRef } from "preact/hooks";
import { api } from "../api/client";
import type { Position, TableSummary } from "../api/types.gen";
import type { KnownTable } from "../frame/lookUp";
import { GETTING_READY, Pending } from "../frame/states";
import { type Loaded, useLoad } from "../frame/useLoad";
import type { BoardProps, Hint } from "../games/contract";
import { NOTHING, useBoardPlayers } from "../table/Stage";
import { Select } from "../ui/fields";

export interface ShownStep extends Position {
  /** Rises with every position shown. */
  serial: number;
  /** Whether it follows directly on the one shown before, so that its move can be played out. */
  follows: boolean;
}

export function usePosition(id: string, step: number, seat: number | null): Loaded<ShownStep> {
  const last = useRef<ShownStep | undefined>(undefined);
  const serial = useRef(0);
  const position = useLoad(async () => {
    const found = await api.step(id, step, seat);
    const follows = last.current?.step === step - 1 && last.current.seat === seat;
    return { ...found, follows, serial: ++serial.current };
  }, [id, step, seat]);
  last.current = position.value;
  return position;
}

const refuse = async () => false;

interface PositionBoardProps {
  known: KnownTable;
  position: Loaded<ShownStep>;
  hints?: readonly Hint[];
  /** For a position in which a move may be tried. */
  trial?: Pick<BoardProps<unknown, unknown>, "legalMoves" | "play" | "undo">;
}

export function PositionBoard({ known, position, hints = NOTHING, trial }: PositionBoardProps) {
  const players = useBoardPlayers(known.summary);
  const shown = position.value;
  if (!shown || position.error) return <Pending what={position} title={GETTING_READY} />;
  return (
    <known.page.Board
      view={shown.view}
      seat={shown.seat}
      players={players}
      toMove={shown.to_move}
      legalMoves={NOTHING}
      isOver={shown.is_over}
      isReplay={!trial}
      winners={shown.winners}
      step={shown.serial}
      events={shown.follows ? shown.events : NOTHING}
      play={refuse}
      undo={null}
      hints={hints}
      {...trial}
    />
  );
}

/** This device's seat, or else the first person's. */
export function ownSeat({ summary, seats }: KnownTable): number {
  const firstPerson = summary.players.findIndex(({ bot }) => !bot);
  return seats[0]?.seat ?? Math.max(firstPerson, 0);
}

interface SeatSelectProps {
  table: TableSummary;
  label: string;
  seat: number;
  onChange(seat: number): void;
}

export function SeatSelect({ table, label, seat, onChange }: SeatSelectProps) {
  if (table.players.length < 2) return null;
  const choices = table.players.map(({ name }, value) => ({ value, label: name }));
  return (
    <div class="seat-select">
      <Select label={label} choices={choices} value={seat} onChange={onChange} />
    </div>
  );
}
