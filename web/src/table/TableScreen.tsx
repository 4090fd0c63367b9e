import { useEffect, useState } from "preact/hooks";
import { api } from "../api/client";
import { ApiError, reasonFor } from "../api/http";
import { notesOn } from "../device/notes";
import { ownSeats, passFor, signIn, signInWhole } from "../device/players";
import { type KnownTable, lookUpTable, NO_TABLE } from "../frame/lookUp";
import { Page } from "../frame/Page";
import { Failure, FIRST_TIME, GETTING_READY, Loading, Pending } from "../frame/states";
import { useLoad } from "../frame/useLoad";
import { say } from "../language";
import { navigate, paths, useFragment } from "../routes";
import { Dialog } from "../ui/Dialog";

import { useLiveTable } from "./live/LiveTable";
import { Playing } from "./Playing";
import { WaitingRoom } from "./seats/WaitingRoom";
import "./table.css";

/** Gives this device the seats that a link brings, and takes their tokens out of the address bar. */
async function takeSeats(id: string, tokens: string[]): Promise<void> {
  for (const token of tokens) {
    await api.table(id, token).catch((error) => {
      const isWrong = error instanceof ApiError && error.code === "bad_token";
      throw isWrong ? new Error(say("This link holds no seat here. Ask for a new one.")) : error;
    });
  }
  await signInWhole();
  await api.handOver({ tables: [{ id, tokens }] });
}

export default function TableScreen({ id }: { id: string }) {
  const fragment = useFragment();
  const secrets = new URLSearchParams(fragment);
  const tokens = secrets.getAll("token");
  const table = useLoad(async () => {
    if (tokens.length > 0) await takeSeats(id, tokens);
    const known = await lookUpTable(id);
    if (tokens.length > 0 && location.pathname === paths.table(id)) {
      navigate(paths.table(id), { replace: true });
    }
    return known;
  }, [id, fragment]);
  const [wasRemoved, setRemoved] = useState(false);
  if (table.value && tokens.length === 0) {
    return (
      <>
        <Table
          key={table.value.seats.length}
          known={table.value}
          invite={secrets.get("invite")}
          onRemoved={() => setRemoved(true)}
        />
        {wasRemoved && (
          <Dialog title={say("You no longer have a seat")} onClose={() => setRemoved(false)}>
            <p>
              {say(
                "The host removed you from this table, or this device was signed out. You can still watch.",
              )}
            </p>
          </Dialog>
        )}
      </>
    );
  }
  return (
    <Page title={table.value?.offer.title ?? "Cairn"}>
      <Pending what={table} title={say("Finding your table")} />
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
  const [seats, setSeats] = useState(known.seats);
  const live = useLiveTable(id, seats, known.page);
  const onSeated = (seat: number) =>
    setSeats([...seats, passFor(seat)].sort((one, other) => one.seat - other.seat));
  const { refusal, pacer } = live;
  useEffect(() => {
    // The host has opened one of our seats. Without its token we are let in again.
    if (refusal?.code !== "bad_token") return;
    signIn()
      .then(() => ownSeats(id))
      .then(setSeats, () => undefined);
    if (!live.isLeaving) onRemoved();
  }, [refusal]);

  if (pacer.frame && (!refusal || refusal.retry)) {
    const shared = { known, live, frame: pacer.frame };
    if (pacer.frame.states[0].status === "waiting")
      return <WaitingRoom {...shared} invite={invite} onSeated={onSeated} />;
    const cameLate = invite !== null && seats.length === 0;
    return <Playing {...shared} guided={notesOn(id).guided ?? false} cameLate={cameLate} />;
  }
  return (
    <Page title={known.offer.title}>
      {refusal && !refusal.retry ? (
        <Failure
          title={say("This table is closed")}
          message={refusal.code === "no_table" ? NO_TABLE : reasonFor(refusal)}
        />
      ) : live.isLost ? (
        <Loading
          title={say("Reconnecting")}
          excuse={say("The server cannot be reached. Your game is safe.")}
        />
      ) : (
        <Loading
          title={live.preparing ? GETTING_READY : say("Finding your table")}
          excuse={FIRST_TIME}
        />
      )}
    </Page>
  );
}
