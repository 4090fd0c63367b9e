"""Changes to who sits where. Each function returns the change, or None if none is needed."""

from collections.abc import Collection, Sequence

from cairn.core.errors import OptionError
from cairn.core.records.names import unused_name
from cairn.server.errors import ApiError
from cairn.server.passes import Device, Key, no_player
from cairn.server.schemas.names import bot_name, nameless, shown_name
from cairn.server.schemas.requests import GUEST, Guest, Join, Sitter
from cairn.server.schemas.tables import LogLine
from cairn.server.tables import log, timers
from cairn.server.tables.history import Change, History
from cairn.server.tables.stored import Entry, SeatData, TableData
from cairn.server.tokens import hashed, invite_for, matches


def open_seat(number: int) -> SeatData:
    return SeatData(name=nameless(number), colour=number)


def with_guest(data: TableData, number: int, guest: Guest) -> TableData:
    """Gives a seat its guest's name, and the colour wished for unless a person has that."""
    seat = data.seats[number]
    data = _named(data, number, guest.name or seat.name)
    holder = next((n for n, other in enumerate(data.seats) if other.colour == guest.colour), None)
    if guest.colour is None or (holder is not None and data.seats[holder].token_hash):
        return data
    if holder is not None:
        data = data.with_seat(holder, colour=seat.colour)
    return data.with_seat(number, colour=guest.colour)


def with_person(
    data: TableData, number: int, sitter: Sitter, token: str, device: Device | None
) -> TableData:
    """Seats a person, whom the token stands for and, if there is one, the device."""
    if device is None and sitter.player not in (None, GUEST):
        raise no_player()
    guest: Guest = sitter
    if device:
        person = device.player(None if sitter.player == GUEST else sitter.player)
        data = data.with_seat(number, holders=(person.id,))
        if sitter.player != GUEST and all(seat.player != person.id for seat in data.seats):
            data = data.with_seat(number, player=person.id)
            colour = person.colour if sitter.colour is None else sitter.colour
            guest = Guest(name=sitter.name or person.name, colour=colour)
    return with_guest(data, number, guest).with_seat(number, token_hash=hashed(token))


def with_bot(data: TableData, number: int, bot: str) -> TableData:
    return _named(data, number, bot_name(bot)).with_seat(number, bot=bot)


def _named(data: TableData, number: int, name: str) -> TableData:
    """Nobody gets a name that another has. An open seat gives up its own."""
    others = {n: seat for n, seat in enumerate(data.seats) if n != number}
    taken = [seat.name for seat in others.values() if not seat.is_open]
    taken.append(unused_name(name, taken))
    data = data.with_seat(number, name=taken[-1])
    for other, seat in others.items():
        if seat.is_open:
            taken.append(unused_name(seat.name, taken))
            data = data.with_seat(other, name=taken[-1])
    return data


def noted(
    table: History, data: TableData, *notes: tuple[int | None, str], is_notice: bool = False
) -> Change:
    """A change that leaves the game as it is, with a line in the log for each seat and text."""
    lines = tuple(
        LogLine(step=data.step, seat=seat, text=text, is_notice=is_notice) for seat, text in notes
    )
    return Change(Entry(lines=lines), data.following(table.game), table.game)


def join(table: History, request: Join, token: str, device: Device | None) -> Change:
    data = table.data
    invites = [data.invite_hash]
    if hosts := data.seats[data.host].token_hash:
        invites.append(hashed(invite_for(hosts)))
    if not any(matches(hashed(request.invite), invite) for invite in invites):
        raise ApiError("bad_invite", "that is not this table's invite")
    free = [n for n, seat in enumerate(data.seats) if seat.is_open and data.status == "waiting"]
    if not free:
        raise ApiError("table_full", "every seat is taken, but you can watch")
    number = free[0] if request.seat is None else request.seat
    if number not in free:
        raise ApiError(
            "conflict",
            "seat {seat} is not open; the open seats are {free}",
            seat=number,
            free=str(free),
        )
    return noted(table, with_person(data, number, request, token, device))


def edit(table: History, token: Key | None, number: int, guest: Guest) -> Change | None:
    if table.data.seat_of(token) != number:
        raise ApiError("not_allowed", "only a seat's own player can change its name or colour")
    data = with_guest(table.data, number, guest)
    return None if data == table.data else noted(table, data)


def rename(table: History, player: str, name: str) -> Change | None:
    data = table.data
    for number, seat in enumerate(data.seats):
        if seat.player == player:
            data = _named(data, number, name)
    return None if data == table.data else noted(table, data)


def pause(table: History, is_paused: bool, now: float) -> Change | None:
    data = timers.paused(table.data, is_paused, now)
    if data == table.data:
        return None
    return noted(table, data, (None, log.PAUSED if is_paused else log.RESUMED))


def vacate(table: History, token: Key | None, number: int) -> Change | None:
    data = table.data
    caller = data.seat_of(token)
    seat = _seat(data, number)
    host = None if data.league else data.host
    if caller not in (number, host):
        raise ApiError("not_allowed", "only the host can open another player's seat")
    if number == host:
        raise ApiError("not_allowed", "the host cannot leave, but can delete the table")
    if data.status != "waiting":
        raise ApiError("conflict", "the game has begun; resign, or hand the seat to a bot")
    if seat.is_open:
        return None
    data = _named(data, number, open_seat(number).name)
    return noted(table, data.with_seat(number, token_hash=None, bot=None, player=None, holders=()))


def hand_to_bot(
    table: History, token: Key | None, number: int, bot: str, present: Collection[int]
) -> Change | None:
    data = table.data
    caller = data.seat_of(token)
    _seat(data, number)
    host_is_away = data.host not in present and data.status == "playing"
    if caller not in (number, data.host) and not host_is_away:
        raise ApiError("not_allowed", "only the host can give a seat to a bot")
    if data.contest:
        raise ApiError("not_allowed", "a try that counts on a board is played without a bot")
    return seat_bot(table, number, bot, set(present) - {caller})


def seat_bot(table: History, number: int, bot: str, present: Collection[int]) -> Change | None:
    data = table.data
    seat = _seat(data, number)
    if bot in (seat.bot, seat.stand_in):
        return None
    if data.status == "waiting" and seat.token_hash is None:
        return noted(table, with_bot(data, number, bot))
    if data.status != "playing" or seat.bot or seat.resigned:
        raise ApiError("conflict", "a bot can stand in only for a person who is playing")
    if number in present:
        raise ApiError("seat_present", "{name} is at the table", name=shown_name(seat.name))
    note = (number, log.note(log.AWAY, bot))
    return noted(table, data.with_seat(number, stand_in=bot), note, is_notice=True)


def welcome_back(table: History, tokens: Sequence[Key]) -> Change | None:
    data = table.data
    returning = {seat for seat in map(data.seat_of, tokens) if data.seats[seat].stand_in}
    if not returning or data.status != "playing":
        return None
    for number in returning:
        data = data.with_seat(number, stand_in=None)
        if number in data.to_move:
            # As a new decision, which voids what the stand-in is thinking.
            data = data.following(table.game, number)
    return noted(table, data, *((number, log.note(log.BACK)) for number in sorted(returning)))


def _seat(data: TableData, number: int) -> SeatData:
    if not 0 <= number < len(data.seats):
        raise OptionError(f"there is no seat {number}; seats are 0 to {len(data.seats) - 1}")
    return data.seats[number]
