"""Giving players the seats of tokens, and the results that a browser kept."""

import re
from functools import partial

from sqlalchemy import Connection, select

from cairn.server.errors import REFUSALS, may_pass
from cairn.server.passes import Device
from cairn.server.players import accounts
from cairn.server.schemas.names import EARLIER
from cairn.server.schemas.players import HandedOver, ResultDetails
from cairn.server.schemas.requests import Handover, KeptResult, KeptTable
from cairn.server.storage.ledger import insert
from cairn.server.storage.schema import outcomes
from cairn.server.storage.store import Store
from cairn.server.tables import outcomes as table_outcomes
from cairn.server.tables.hall import Hall, data_of
from cairn.server.tables.stored import TableData
from cairn.server.tokens import hashed

_NAMELESS = re.compile(r"Player \d+")


class Taker:
    """Takes things over for one device. A name that none of its players has makes a new one."""

    def __init__(self, store: Store, hall: Hall, device: Device) -> None:
        self._store, self._hall, self._device = store, hall, device
        self._people = list(device.players)
        self._left: list[str] = []

    async def take(self, handover: Handover) -> HandedOver:
        for kept in handover.tables:
            table_id: str | None = kept.id
            while table_id:
                rematch = await self._take_table(table_id, kept)
                table_id = None if rematch == kept.rematch else rematch
        # A nameless seat is the first player's, unless they have another at that table.
        taken: set[tuple[str, str]] = set()
        rows = []
        for result in handover.results:
            is_second = (result.table, self._people[0].id) in taken
            player = await self._player(result.name, is_second)
            taken.add((result.table, player))
            rows.append((player, result))
        if rows:
            await self._store.transact(_keep_results, rows, [person.id for person in self._people])
        return HandedOver(left=tuple(self._left))

    async def _take_table(self, table_id: str, kept: KeptTable) -> str | None:
        """Returns its rematch."""
        try:
            for row in await self._store.rows([table_id]):
                if takers := await self._takers(data_of(row), kept):
                    table = await self._hall.open(table_id)
                    await table.refresh()
                    digests = set(map(hashed, kept.tokens))
                    await table.change(
                        partial(
                            table_outcomes.hand_over,
                            digests=digests,
                            takers=takers,
                            at=row.updated_at,
                        )
                    )
                    return table.history.data.rematch
        except REFUSALS as error:
            if may_pass(error):
                raise
            self._left.append(kept.id)
        return None

    async def _takers(self, data: TableData, kept: KeptTable) -> dict[int, tuple[str, bool]]:
        digests = set(map(hashed, kept.tokens))
        takers: dict[int, tuple[str, bool]] = {}
        for number, seat in enumerate(data.seats):
            if seat.token_hash in digests:
                is_guest = (
                    seat.player
                    or {"file", "retry"}.intersection(data.marks)
                    or (takers and _NAMELESS.fullmatch(seat.name))
                )
                player = self._people[0].id if is_guest else await self._player(seat.name, False)
                takers[number] = player, not is_guest
        return takers

    async def _player(self, name: str, is_second: bool) -> str:
        first, key = self._people[0], accounts.name_key(name)
        for person in self._people:
            if accounts.name_key(person.name) == key:
                return person.id
        is_nameless = _NAMELESS.fullmatch(name) is not None
        if (is_nameless and not is_second) or len(self._people) >= accounts.MOST_PLAYERS:
            return first.id
        if first.name is None and not is_nameless:
            await self._store.transact(accounts.rename, first.id, name)
            self._people[0] = first._replace(name=name)
            return first.id
        self._people.append(await self._store.transact(accounts.add_player, self._device.id, name))
        return self._people[-1].id


def _keep_results(
    connection: Connection, kept: list[tuple[str, KeptResult]], own: list[str]
) -> None:
    """Where the server has worked a result out itself, only the review's figure is new."""
    for player, result in kept:
        seat = outcomes.c.table_id == result.table, outcomes.c.seat == result.seat
        # The seat may have had another name by the end.
        earner = select(outcomes.c.player_id).where(*seat, outcomes.c.player_id.in_(own))
        details = ResultDetails(
            name=result.name, rivals=result.rivals, marks=("resigned",) if result.resigned else ()
        )
        lost = {"lost": result.lost.amount, "lost_unit": result.lost.unit} if result.lost else {}
        row = insert(connection, outcomes).values(
            **result.model_dump(include={"seat", "game", "score", "won"}),
            **lost,
            table_id=result.table,
            player_id=connection.scalar(earner) or player,
            ended_at=result.time,
            variant=f"{EARLIER}, in {result.unit}s",
            counts=not result.resigned,
            details=details.to_json(),
        )
        key, is_unreviewed = list(outcomes.primary_key), outcomes.c.lost.is_(None)
        connection.execute(
            row.on_conflict_do_update(index_elements=key, set_=lost, where=is_unreviewed)
            if lost
            else row.on_conflict_do_nothing()
        )
