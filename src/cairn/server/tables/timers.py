"""Turn timers. Only getting further in the game earns a player fresh time."""

from collections.abc import Collection

from cairn.server.tables.history import Change
from cairn.server.tables.stored import SeatData, TableData


def wound(change: Change, looking: Collection[int], now: float, arrival_seconds: int) -> TableData:
    """The change's data with every timer set. The `looking` seats have the game in sight."""
    data = change.data
    if not data.turn_seconds or data.status == "waiting":
        return data
    now = data.paused_at or now
    seats = [
        seat.but(has_seen=True, deadline=None) if number in looking and not seat.has_seen else seat
        for number, seat in enumerate(data.seats)
    ]
    somebody_waits = any(seat.has_seen and not seat.bot for seat in seats)
    for number, seat in enumerate(seats):
        if not seat.bot:
            seats[number] = seat = _timed(seat, number, change, now, data.turn_seconds)
        if not seat.has_seen and data.seats[number].deadline is None and seat.deadline:
            deadline = seat.deadline + arrival_seconds if somebody_waits else None
            seats[number] = seat.but(deadline=deadline)
    return data.but(seats=tuple(seats))


def seconds_left(data: TableData, now: float) -> tuple[float | None, ...]:
    if not data.turn_seconds:
        return (None,) * len(data.seats)
    now = data.paused_at or now
    return tuple(
        round(min(max(0.0, seat.deadline - now), data.turn_seconds), 1)
        if seat.deadline is not None and seat.has_seen and number in data.to_move
        else None
        for number, seat in enumerate(data.seats)
    )


def paused(data: TableData, is_paused: bool, now: float) -> TableData:
    """The table with its timers stopped, or running on from where they were stopped."""
    if is_paused or data.paused_at is None:
        return data.but(paused_at=data.paused_at or (now if is_paused else None))
    seats = [
        seat.but(deadline=seat.deadline and seat.deadline + now - data.paused_at)
        for seat in data.seats
    ]
    return data.but(seats=tuple(seats), paused_at=None)


def _timed(seat: SeatData, number: int, change: Change, now: float, seconds: int) -> SeatData:
    entry, deadline, undone = change.entry, seat.deadline, seat.undone
    if entry.undo == number:
        undone += 1
        if deadline is None and seat.time_left is not None:
            deadline = now + seat.time_left
    elif entry.actor == number:
        is_redo = undone > 0 and change.game.can_undo(number)
        undone = undone - 1 if is_redo else 0
        if seat.overdue:
            deadline = now
        elif not is_redo and number in change.data.to_move:
            deadline = None
        seat = seat.but(has_seen=True)  # or a bot has moved, and nobody waits for them twice
    elif deadline is None and number in change.data.to_move:
        undone = 0
    if number in change.data.to_move:
        return seat.but(deadline=now + seconds if deadline is None else deadline, undone=undone)
    time_left = seat.time_left if deadline is None else max(0.0, deadline - now)
    return seat.but(deadline=None, time_left=time_left, undone=undone)
