import { useEffect, useState } from "preact/hooks";
import { api } from "../api/client";
import { ApiError } from "../api/http";
import type { HeldSeat } from "../api/types.gen";
import { forgetSeats, keepSeats, keptTable, TABLES_KEY } from "../device/seats";
import { type KnownTable, lookUpTable, NO_TABLE } from "../frame/lookUp";
import { Page } from "../frame/Page";
import { Failure, FIRST_TIME, GETTING_READY, Loading, Pending } from "../frame/states";
import { useLoad } from "../frame/useLoad";
import { navigate, paths, useFragment } from "../routes";
import { Dialog } from "../ui/Dialog";
import { useSetting } from "../ui/useSetting";
import { fullSentence } from "../wording";
import { useLiveTable } from "./live/LiveTable";
import { Playing } from "./Playing";
import { WaitingRoom } from "./seats/WaitingRoom";
import "./table.css";

/** The seat that a token holds, or null if it holds none. */
async function seatOf(id: string, token: string): Promise<number | null> {
  try {
    return (await api.table(id, token)).seat;
  } catch (error) {
    if (error instanceof ApiError && error.code === "bad_token") return null;
    throw error;
  }
}

/** Keeps the seats that a link brings, and takes their tokens out of the address bar. */
async function takeSeats(id: string, tokens: string[]): Promise<void> {
  for (const token of tokens) {
    const seat = await seatOf(id, token);
    if (seat === null) throw new Error("This link holds no seat here. Ask for a new one.");
    keepSeats(id, [{ seat, token }]);
  }
  if (location.pathname === paths.table(id)) navigate(paths.table(id), { replace: true });
}

/** Resolves to whether a seat was taken from this device, which it had not given up itself. */
async function forgetLostSeats(id: string, seats: readonly HeldSeat[]): Promise<boolean> {
  let wasRemoved = false;
  for (const { seat, token } of seats) {
    if ((await seatOf(id, token)) !== null) continue;
    wasRemoved ||= keptTable(id)?.seats.some((held) => held.token === token) ?? false;
    forgetSeats(id, seat);
  }
  return wasRemoved;
}

export default function TableScreen({ id }: { id: string }) {
  const fragment = useFragment();
  const secrets = new URLSearchParams(fragment);
  const tokens = secrets.getAll("token");
  const table = useLoad(() => lookUpTable(id), [id]);
  const seating = useLoad(async () => tokens.length > 0 && takeSeats(id, tokens), [id, fragment]);
  const [wasRemoved, setRemoved] = useState(false);
  if (table.value && tokens.length === 0) {
    return (
      <>
        <Table
          known={table.value}
          invite={secrets.get("invite")}
          onRemoved={() => setRemoved(true)}
        />
        {wasRemoved && (
          <Dialog title="You no longer have a seat" onClose={() => setRemoved(false)}>
            <p>The host removed you from this table. You can still watch, or ask for an invite.</p>
          </Dialog>
        )}
      </>
    );
  }
  return (
    <Page title={table.value?.offer.title ?? "Cairn"}>
      <Pending what={table.value ? seating : table} title="Finding your table" />
    </Page>
  );
}

interface TableProps {
  known: KnownTable;
  invite: string | null;
  onRemoved(): void;
}

function Table({ known, invite, onRemoved }: TableProps) {
  const { id } = known.summary;
  // Draws again when this device gains or loses a seat, in any tab.
  useSetting(TABLES_KEY, []);
  const kept = keptTable(id);
  const live = useLiveTable(id, kept?.seats ?? [], known.page);
  const { refusal, pacer } = live;
  useEffect(() => {
    // The host has opened one of our seats. Without its token we are let in again.
    if (refusal?.code !== "bad_token") return;
    forgetLostSeats(id, live.seats).then(
      (wasRemoved) => wasRemoved && onRemoved(),
      () => undefined,
    );
  }, [refusal]);

  if (pacer.frame && (!refusal || refusal.retry)) {
    const shared = { known, live, frame: pacer.frame };
    if (pacer.frame.states[0].status === "waiting")
      return <WaitingRoom {...shared} invite={invite} />;
    const cameLate = invite !== null && !kept;
    return <Playing {...shared} guided={kept?.guided ?? false} cameLate={cameLate} />;
  }
  return (
    <Page title={known.offer.title}>
      {refusal ? (
        <Failure
          title="This table is closed"
          message={refusal.code === "no_table" ? NO_TABLE : fullSentence(refusal.message)}
        />
      ) : live.isLost ? (
        <Loading title="Reconnecting" excuse="The server cannot be reached. Your game is safe." />
      ) : (
        <Loading
          title={live.preparing ? GETTING_READY : "Finding your table"}
          excuse={FIRST_TIME}
        />
      )}
    </Page>
  );
}
