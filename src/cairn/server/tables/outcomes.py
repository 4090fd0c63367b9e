"""What a table means for its players: who holds it, their results, and whether it is rated."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from cairn.core.spec import Setup
from cairn.server.catalog import has_assist, has_own_components, stand_in_level, variant_of
from cairn.server.ratings import bot_ratings
from cairn.server.schemas.players import ResultDetails, ResultMark
from cairn.server.schemas.requests import Guest
from cairn.server.schemas.tables import Unrated
from cairn.server.storage.rows import Ending, Finisher, Sequel
from cairn.server.tables import seating
from cairn.server.tables.history import Change, History
from cairn.server.tables.stored import Entry, SeatData, TableData

if TYPE_CHECKING:
    from cairn.core.game import AnyGame

_MOST_HOLDERS = 16


def unrated(data: TableData, setup: Setup[Any]) -> tuple[Unrated, ...]:
    rivals = sum(seat.is_open or _is_rated(data, seat) for seat in data.seats)
    reasons: dict[Unrated, bool] = {
        "chance": bool(data.marks),
        "hints": any(seat.hints_used for seat in data.seats),
        "assist": has_assist(setup),
        "components": has_own_components(setup),
        "stand-in": any(seat.stood_in for seat in data.seats),
        "alone": rivals < 2,
    }
    return tuple(reason for reason, applies in reasons.items() if applies)


def _is_rated(data: TableData, seat: SeatData) -> bool:
    return seat.bot in bot_ratings(data.game) or (seat.player is not None and not seat.came_late)


def first_sequel(table: History) -> Sequel | None:
    """For a new table, which may have been entered whole."""
    data = table.data
    if not data.holders and not data.league:
        return None
    is_over = data.status == "over"
    ending = _ending(data, table.game, time.time()) if is_over else None
    return Sequel(joined=data.holders, is_over=is_over, ending=ending, league=data.league)


def with_sequel(table: History, change: Change) -> Change:
    """The change, with what must be written for players if it stands."""
    old, data = table.data, change.data
    if data.status == "over" and old.status != "over":
        data = _with_stand_ins(table, data, change)
        ending = _ending(data, change.game, time.time())
        sequel = Sequel(is_over=True, ending=ending) if data.holders else None
        return replace(change, data=data, sequel=sequel)
    if change.entry.move or change.sequel or data.holders == old.holders:
        return change
    return replace(change, sequel=Sequel(data.holders - old.holders, old.holders - data.holders))


def hand_over(
    table: History, digests: Collection[str], takers: Mapping[int, tuple[str, bool]], at: float
) -> Change | None:
    """Gives the seats of these tokens' hashes to holders, who may also earn their results."""
    data, earning = table.data, set()
    for number, (player, earns) in takers.items():
        seat = data.seats[number]
        if seat.token_hash not in digests:
            continue
        if player not in seat.holders and len(seat.holders) < _MOST_HOLDERS:
            data = data.with_seat(number, holders=(*seat.holders, player))
        if earns and seat.player is None and all(other.player != player for other in data.seats):
            has_moved = any(mover == number for mover, _ in table.requests)
            data = data.with_seat(number, player=player, came_late=has_moved or bool(data.ending))
            earning.add(number)
    if data == table.data:
        return None
    change, is_over, ending = Change(Entry(), data, table.game), data.status == "over", None
    if is_over:
        data = _with_stand_ins(table, data, change)
        ending = _ending(data.but(contest=None), table.game, at, earning)._replace(rated=())
    sequel = Sequel(data.holders - table.data.holders, is_over=is_over, ending=ending, at=at)
    return replace(change, data=data, sequel=sequel)


def withdraw(table: History, player: str) -> Change:
    """Takes a deleted player's name off a table, where the others can play on."""
    data = table.data
    for number in data.seats_held([player]):
        seat = data.seats[number]
        holders = tuple(holder for holder in seat.holders if holder != player)
        if seat.player == player:
            nameless = Guest(name=seating.open_seat(number).name)
            data = seating.with_guest(data, number, nameless).with_seat(number, player=None)
        is_needed = not holders and not seat.resigned and data.status != "over"
        stand_in = stand_in_level(table.game.spec) if is_needed else seat.stand_in
        data = data.with_seat(number, holders=holders, stand_in=stand_in)
    return seating.noted(table, data)


def _with_stand_ins(table: History, data: TableData, change: Change) -> TableData:
    if {"entered", "file", "retry"}.intersection(data.marks):  # whose first moves nobody sent
        return data
    unasked, last = table.unasked.copy(), change.entry
    if last.move and not last.request:
        unasked[last.move.seat] += 1
    moves = Counter(played.seat for played in change.game.history)
    for number, seat in enumerate(data.seats):
        if not seat.bot and 2 * unasked[number] > moves[number]:
            data = data.with_seat(number, stood_in=True)
    return data


def _places(game: AnyGame) -> list[int]:
    """Winners first, those who resigned last, and otherwise by score and tie-break."""
    winners, resigned = game.winners, game.resigned
    merits = [
        (2, 0, 0) if seat in winners else (seat not in resigned, *figures)
        for seat, figures in enumerate(zip(game.scores, game.tie_breaks, strict=True))
    ]
    return [1 + sum(other > merit for other in merits) for merit in merits]


def _ending(
    data: TableData, game: AnyGame, at: float, only: Collection[int] | None = None
) -> Ending:
    """Somebody else's file, or a second try, is nobody's result."""
    if {"file", "retry"}.intersection(data.marks):
        return Ending(data.game, (), ())
    places, reasons = _places(game), unrated(data, game.setup)
    rows = [
        _outcome(data, number, places, reasons)
        | {"ended_at": at, "variant": variant_of(game.setup)}
        for number, seat in enumerate(data.seats)
        if seat.player and (only is None or number in only)
    ]
    rated = [
        Finisher(place, seat.player, bot_ratings(data.game).get(seat.bot or ""))
        for seat, place in zip(data.seats, places, strict=True)
        if _is_rated(data, seat) and not reasons
    ]
    return Ending(data.game, rows, rated)


def _outcome(
    data: TableData, number: int, places: list[int], reasons: tuple[Unrated, ...]
) -> dict[str, Any]:
    seat, place = data.seats[number], places[number]
    spoilers: dict[ResultMark, bool] = {
        "resigned": seat.resigned,
        "cut short": data.ending == "resignation" and not seat.resigned,
        "stand-in": seat.stood_in,
    }
    kinds: dict[ResultMark, bool] = {
        "paper": "entered" in data.marks,
        "daily": "daily" in data.marks,
        "challenge": "challenge" in data.marks,
    }
    details = ResultDetails(
        name=seat.name,
        rivals=tuple(other.name for other in data.seats if other is not seat),
        place=place,
        marks=tuple(mark for mark, applies in (spoilers | kinds).items() if applies),
        unrated=reasons,
    )
    beaten = sum(other > place for other in places) + (places.count(place) - 1) / 2
    return {
        "seat": number,
        "player_id": seat.player,
        "game": data.game,
        "score": data.scores[number],
        "won": number in data.winners,
        "counts": not any(spoilers.values()),
        "details": details.to_json(),
        "contest": data.contest if data.day is None or data.is_sealed else None,
        "league_id": data.league,
        "points": 0.0 if seat.stood_in else beaten / max(len(places) - 1, 1),
    }
