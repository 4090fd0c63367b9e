"""The daily climb and challenges: one run of dice, one counted try for each player, and a board."""

import asyncio
import json
from collections.abc import Collection, Sequence
from datetime import date, timedelta
from functools import partial
from typing import Any

from sqlalchemy import Connection, select

from cairn.core.spec import Setup
from cairn.server.background import Background
from cairn.server.catalog import daily_game, shared
from cairn.server.errors import ApiError, no_table
from cairn.server.players.accounts import public_names
from cairn.server.schemas.names import bot_name
from cairn.server.schemas.players import Entrant
from cairn.server.schemas.requests import Guest
from cairn.server.storage.ledger import insert
from cairn.server.storage.schema import challenges, outcomes, players, tables
from cairn.server.tables.founding import Try
from cairn.server.tables.seating import open_seat, with_guest
from cairn.server.tables.stored import TableData
from cairn.server.tokens import derived
from cairn.server.work import jobs
from cairn.server.work.processes.pool import Lane, Pool

_MOST_SHOWN = 100


def try_at(secret: str, contest: str, player: str) -> Try:
    return Try(contest, *(derived(secret, part, contest, player) for part in ("table", "token")))


def daily_setup(day: date) -> Setup[Any]:
    """The built-in sets take turns."""
    spec, options = daily_game(), {}
    if spec.components and spec.options.component_option:
        names = list(spec.components.built_in())
        options[spec.options.component_option] = names[day.toordinal() % len(names)]
    return shared(spec.setup(1, options))


def daily_key(secret: str, day: date) -> bytes:
    return bytes.fromhex(derived(secret, "dice", day) + derived(secret, "more dice", day))


class DailyPar:
    """The strongest bot's line on the day's board. Each server works it out once."""

    def __init__(self, secret: str, pool: Pool, background: Background) -> None:
        self._secret, self._pool, self._background = secret, pool, background
        self._latest: tuple[date, asyncio.Task[Entrant]] | None = None

    def of(self, day: date, setup: Setup[Any]) -> asyncio.Task[Entrant]:
        known = self._latest
        if known is None or known[0] != day or (known[1].done() and known[1].exception()):
            self._latest = known = day, self._background.start(self._play(day, setup))
        return known[1]

    async def _play(self, day: date, setup: Setup[Any]) -> Entrant:
        job = partial(jobs.par, setup, daily_key(self._secret, day), 0)
        par = json.loads(await self._pool.run(Lane.REVIEW, job, on_progress=lambda *_: None))
        return Entrant(name=bot_name(par["bot"]), place=0, **par)


def has_finished(connection: Connection, contest: str, whose: Collection[str]) -> bool:
    theirs = outcomes.c.contest == contest, outcomes.c.player_id.in_(whose)
    return bool(connection.scalar(select(select(outcomes).where(*theirs).exists())))


def board(
    connection: Connection,
    contest: str,
    player: str | None,
    others: Sequence[Entrant],
    is_open: bool,
) -> tuple[Entrant, ...]:
    """`others` have no result in the contest. Only an open board names the tables."""
    finished = (
        select(players.c.id, players.c.name, outcomes.c.score, outcomes.c.table_id, outcomes.c.seat)
        .join(players)
        .where(outcomes.c.contest == contest, outcomes.c.counts)
    )
    found = connection.execute(finished.order_by(outcomes.c.ended_at)).all()
    names = public_names(
        {row.id: row.name for row in found} | {each.name: each.name for each in others}
    )
    lines = [vars(each) for each in others] + [
        {
            "name": names[row.id],
            "score": row.score,
            "is_you": row.id == player,
            "table": row.table_id,
            "seat": row.seat,
        }
        for row in found
    ]
    lines.sort(key=lambda line: -line["score"])
    shown, places = [], dict[int, int]()
    for number, line in enumerate(lines, 1):
        place = places.setdefault(line["score"], number)
        if number <= _MOST_SHOWN or line["is_you"] or line.get("bot"):
            shown.append(
                Entrant(**line | {"place": place, "table": line["table"] if is_open else None})
            )
    return tuple(shown)


def streak(connection: Connection, player: str, today: date) -> int:
    theirs = outcomes.c.player_id == player, outcomes.c.counts, outcomes.c.contest.contains("-")
    climbed = set(connection.scalars(select(outcomes.c.contest).where(*theirs)))
    day = today if today.isoformat() in climbed else today - timedelta(days=1)
    days = 0
    while (day - timedelta(days=days)).isoformat() in climbed:
        days += 1
    return days


def with_later_names(connection: Connection, data: TableData) -> TableData:
    """A first game is played without a name, which its player may have chosen since."""
    for number, seat in enumerate(data.seats):
        if seat.player and seat.name == open_seat(number).name:
            name = connection.scalar(select(players.c.name).where(players.c.id == seat.player))
            data = with_guest(data, number, Guest(name=name))
    return data


def senders(table_id: str, data: TableData, player: str | None) -> list[Entrant]:
    """The people who played a challenge's dice first."""
    return [
        Entrant(
            name=seat.name,
            score=data.scores[number],
            place=0,
            is_you=player in seat.holders,
            table=table_id,
            seat=number,
        )
        for number, seat in enumerate(data.seats)
        if not (seat.bot or seat.resigned or seat.stood_in or data.ending == "resignation")
    ]


def offer_challenge(connection: Connection, table_id: str, code: str) -> None:
    still_there = select(tables.c.id).where(tables.c.id == table_id)
    if not connection.scalar(still_there.with_for_update(read=True)):
        raise no_table()
    connection.execute(
        insert(connection, challenges).values((table_id, code)).on_conflict_do_nothing()
    )


def challenged_table(connection: Connection, code: str) -> str:
    found = connection.scalar(select(challenges.c.table_id).where(challenges.c.code == code))
    if found is None:
        raise ApiError("not_found", "there is no such challenge; its table may have been deleted")
    return str(found)
