"""The ways in which a table comes to be. These run the rules, so not on the event loop."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from cairn import games
from cairn.core.errors import FileError, OptionError, RecordError
from cairn.core.io.files import decode
from cairn.core.io.text import counted
from cairn.core.io.words import say
from cairn.core.records.format import Record, RecordedMove, parse_record
from cairn.core.spec import Setup
from cairn.server.catalog import Catalog, shared, shares_chance, stand_in_level
from cairn.server.errors import ApiError
from cairn.server.passes import Device, Key, Person
from cairn.server.schemas.names import shown_name
from cairn.server.schemas.requests import GUEST, HUMAN, MOST_SEATS, Evening, NewTable, Retry, Sitter
from cairn.server.schemas.tables import CreatedTable, HeldSeat, Mark
from cairn.server.storage.rows import Write
from cairn.server.tables.history import Change, History, english_events, game_of
from cairn.server.tables.log import lines_of
from cairn.server.tables.outcomes import first_sequel
from cairn.server.tables.seating import open_seat, with_bot, with_person
from cairn.server.tables.stored import Entry, SeatData, TableData
from cairn.server.tokens import hashed, invite_for, new_id, new_token

if TYPE_CHECKING:
    from cairn.core.game import AnyGame


@dataclass(frozen=True)
class Founding:
    """A table that is ready to be stored, and what its founder is told."""

    write: Write
    history: History | None
    """Left out where it may be long, or come from a worker. Then it is read back when needed."""
    answer: CreatedTable


class Try(NamedTuple):
    """A player's one counted try at a contest. Its secrets follow from the two."""

    contest: str
    table_id: str
    token: str

    def answer(self, seat: int) -> CreatedTable:
        invite = invite_for(hashed(self.token))
        return CreatedTable(
            id=self.table_id, invite=invite, seat=seat, token=self.token, companions=()
        )


def new(
    request: NewTable,
    setup: Setup[Any],
    entered: tuple[Record, Record] | None,
    device: Device | None = None,
) -> Founding:
    """`entered` holds the records before and after the request's moves, if it has any."""
    reasons: dict[Mark, bool] = {
        "seed": request.seed is not None,
        "dice": setup.public is not setup,
        "entered": entered is not None,
    }
    companions = [
        each.model_copy(update={"player": each.player or GUEST}) for each in request.companions
    ]
    return _seated(
        game_of(entered[0]) if entered else games.start(setup, request.seed),
        entered[1].moves if entered else (),
        request.seats,
        (request, *companions),
        device,
        corrects=request.corrects,
        hints=request.hints,
        turn_seconds=request.turn_seconds,
        marks=tuple(mark for mark, applies in reasons.items() if applies),
    )


def from_file(
    content: bytes, seats: str | None, catalog: Catalog, device: Device | None
) -> Founding:
    """For a worker, as a stranger's file may take seconds to read."""
    try:
        record = parse_record(decode(content))
        spec = games.find(record.game)
    except FileError as error:
        raise RecordError(str(error)) from None
    except OptionError as error:
        raise RecordError(f"game: {error}") from None
    if not 1 <= record.players <= MOST_SEATS:
        raise RecordError(f"players: a table has 1 to {MOST_SEATS} seats")
    kinds = tuple(seats.split(",")) if seats else (HUMAN,) * record.players
    catalog.check_seats(spec, kinds)
    game = game_of(record)
    if len(kinds) != game.players:
        raise OptionError(f"the record has {counted(game.players, 'seat')}, not {len(kinds)}")
    names: Sequence[str | None] = game.names or [None] * game.players
    people = [name for name, kind in zip(names, kinds, strict=True) if kind == HUMAN]
    guests = [Sitter(name=name, player=GUEST) for name in people]
    # Taken from the game, as a rule fix may have migrated the record's.
    moves = game.record().moves
    repeatable = record.key is not None
    seated = _seated(
        game.at(0), moves, kinds, guests, device, marks=("file",), repeatable=repeatable
    )
    return replace(seated, history=None)


def retry(
    table_id: str, game: AnyGame, data: TableData, request: Retry, device: Device | None
) -> Founding:
    seat = data.seats[game.known_seat(request.seat)]
    position = game.at(request.step)
    if position.is_over or request.seat in position.resigned:
        raise OptionError(
            say(
                "{name} has nothing left to play at step {step}",
                name=shown_name(seat.name),
                step=request.step,
            )
        )
    seated = _seated(
        game.at(0),
        position.record().moves,
        _among_bots(game, data, request.seat),
        [Sitter(name=seat.name, colour=seat.colour, player=GUEST)],
        device,
        marks=("retry",),
        source=table_id,
        repeatable=data.repeatable,
        day=data.day,
    )
    return replace(seated, history=None)


def challenge(
    table: History,
    guest: Sitter,
    device: Device | None,
    attempt: Try | None = None,
    marks: tuple[Mark, ...] = ("challenge",),
    source: str | None = None,
) -> Founding:
    setup, seat = same_chance(table)
    return _seated(
        setup.spec.game_class(setup, table.key),
        (),
        [HUMAN] if setup.players == 1 else _among_bots(table.game, table.data, seat),
        [guest],
        device,
        attempt,
        hints=table.data.hints and not attempt,
        marks=marks,
        source=source,
    )


def daily(setup: Setup[Any], key: bytes, guest: Sitter, device: Device, attempt: Try) -> Founding:
    game, day = setup.spec.game_class(setup, key), attempt.contest
    return _seated(
        game, (), [HUMAN], [guest], device, attempt, hints=False, marks=("daily",), day=day
    )


def fixture(
    league: str,
    secret: str,
    evening: Evening,
    kinds: Sequence[str],
    setup: Setup[Any],
    people: Mapping[str, Person],
) -> Founding:
    """A table for others. `kinds` may name `people`, and the invite follows from `secret`."""
    table_id = new_id()
    invite = fixture_invite(secret, table_id)
    data = TableData(
        game=setup.spec.name,
        seats=tuple(map(open_seat, range(len(kinds)))),
        host=next(n for n, kind in enumerate(kinds) if kind == HUMAN or kind in people),
        invite_hash=hashed(invite),
        hints=evening.hints,
        turn_seconds=evening.turn_seconds,
        marks=() if setup.public is setup else ("dice",),
        league=league,
    )
    for number, kind in enumerate(kinds):
        if kind in people:  # whose token nobody is told
            data = with_person(data, number, Sitter(), new_token(), Device("", (people[kind],)))
        elif kind != HUMAN:
            data = with_bot(data, number, kind)
    write, history = _stored(games.start(setup), (), data, table_id)
    answer = CreatedTable(id=table_id, invite=invite, seat=data.host, token="", companions=())
    return Founding(replace(write, is_played=True), history, answer)


def fixture_invite(secret: str, table_id: str) -> str:
    return invite_for(secret + table_id)


def same_chance(table: History) -> tuple[Setup[Any], int]:
    """The set-up and seat in which one player meets the chance that this table's host met."""
    if not table.data.repeatable:
        raise ApiError("conflict", "a finished game's file does not hold what decided its chance")
    setup = table.game.setup
    if shares_chance(setup.spec):
        return shared(setup.spec.setup_with(1, setup.options, setup.components)), 0
    return setup, table.data.host


def rematch(table: History, token: Key | None, deleted: str | None) -> Change | None:
    """The same people, with the same tokens, and the next seat starting.

    `deleted` is the id of an earlier rematch that is gone, and so may be replaced.
    """
    old = table.data
    old.seat_of(token)
    require_over(old)
    if old.rematch not in (None, deleted):
        return None
    seats = tuple(
        SeatData(
            **seat.model_dump(include={"name", "colour", "token_hash", "bot", "player", "holders"}),
            earlier_wins=seat.earlier_wins + (number in old.winners),
        )
        for number, seat in enumerate(old.seats)
    )
    data = TableData(
        game=old.game,
        seats=seats,
        host=old.host,
        hints=old.hints,
        turn_seconds=old.turn_seconds,
        earlier_games=old.earlier_games + 1,
    )
    for number, seat in enumerate(seats):
        if seat.is_open:  # at a game that was entered whole, where nobody had to sit down
            data = with_bot(data, number, stand_in_level(table.game.spec))
    write, _ = _stored(games.start(_next_start(table.game.setup.public)), (), data)
    return Change(Entry(), old.but(rematch=write.table_id), table.game, founds=write)


def require_over(data: TableData) -> None:
    if data.status != "over":
        raise ApiError("not_over", "that has to wait until the game is over")


def _next_start(setup: Setup[Any]) -> Setup[Any]:
    passed_on = {
        name: (getattr(setup.options, name) + 1) % setup.players
        for name, field in type(setup.options).model_fields.items()
        if isinstance(field.json_schema_extra, dict)
        and field.json_schema_extra.get("kind") == "seat"
    }
    options = setup.options.model_copy(update=passed_on)
    return shared(setup.spec.setup_with(setup.players, options, setup.components))


def _among_bots(game: AnyGame, data: TableData, human: int) -> list[str]:
    stand_in = stand_in_level(game.spec)
    return [HUMAN if n == human else s.bot or stand_in for n, s in enumerate(data.seats)]


def _seated(
    start: AnyGame,
    moves: Sequence[RecordedMove],
    kinds: Sequence[str],
    guests: Sequence[Sitter],
    device: Device | None,
    attempt: Try | None = None,
    corrects: str | None = None,
    **settings: Any,
) -> Founding:
    """The guests take the first human seats, and the first of them is host."""
    human = [number for number, kind in enumerate(kinds) if kind == HUMAN]
    if len(guests) > len(human):
        raise OptionError(f"{len(guests)} people do not fit in {counted(len(human), 'human seat')}")
    held = [HeldSeat(seat=number, token=new_token()) for number in human[: len(guests)]]
    if attempt:
        held = [HeldSeat(seat=held[0].seat, token=attempt.token)]
        settings["contest"] = attempt.contest
    seats = tuple(map(open_seat, range(len(kinds))))
    data = TableData(game=start.name, seats=seats, host=held[0].seat, **settings)
    for place, guest in zip(held, guests, strict=True):
        data = with_person(data, place.seat, guest, place.token, device)
    for number, kind in enumerate(kinds):
        if kind != HUMAN:
            data = with_bot(data, number, kind)
    write, history = _stored(start, moves, data, attempt.table_id if attempt else None)
    if corrects and device and write.sequel:
        write = replace(
            write, sequel=replace(write.sequel, corrects=corrects, correctors=device.ids)
        )
    answer = CreatedTable(
        id=write.table_id,
        invite=invite_for(hashed(held[0].token)),
        seat=held[0].seat,
        token=held[0].token,
        companions=tuple(held[1:]),
    )
    return Founding(write, history, answer)


def _stored(
    game: AnyGame, moves: Sequence[RecordedMove], data: TableData, table_id: str | None = None
) -> tuple[Write, History]:
    """Plays the moves in a game that has had none."""
    origin = game.record()
    assert origin.key is not None
    history = History(bytes.fromhex(origin.key), data, game)
    contents = [origin.to_json()]
    for recorded in moves:
        before = game.copy()
        game.play_recorded(recorded)
        lines = lines_of(english_events(before, game), game)
        entry = Entry(move=recorded, rules=game.setup.rules, lines=lines)
        history.add(entry)
        contents.append(entry.to_json())
    unseen = tuple(seat.but(has_seen=not data.turn_seconds) for seat in data.seats)
    history.data = data = data.but(seats=unseen).following(game)
    write = Write(table_id or new_id(), 0, contents, data.to_json(), data.due_at, bool(moves))
    return replace(write, sequel=first_sequel(history)), history
