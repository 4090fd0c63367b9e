"""Turning a record back into a game. This checks legality, not authenticity."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from cairn.core.components import ComponentSet
from cairn.core.errors import CairnError, RecordError
from cairn.core.game import AnyGame
from cairn.core.io.spelling import respelled
from cairn.core.io.text import quoted, shortened
from cairn.core.records.format import Record, Result
from cairn.core.records.migration import migrated
from cairn.core.spec import GameSpec, Setup
from cairn.core.values import first_fault


def replay(
    spec: GameSpec, record: Record, share: Callable[[Setup[Any]], Setup[Any]] = lambda own: own
) -> AnyGame:
    """The game that a record describes. Raises `RecordError`, naming the place of a fault.

    `share` may exchange its set-up for an equal one, before anything is derived from that.
    """
    record = migrated(spec, record, max(record.rules, spec.rules_version))
    setup = share(_setup_of(spec, record))
    with _faults_at("setup_chance"):
        game = spec.game_class(setup, _key_of(record), (record.setup_chance, None))
    try:
        game.names = record.names
    except CairnError as error:
        raise RecordError(str(error)) from None
    for number, recorded in enumerate(record.moves, 1):
        try:
            game.play_recorded(recorded)
        except (CairnError, ValidationError) as error:
            raise _fault_at(f"move {number} ({quoted(recorded.move)})", error) from None
    _check_ending(game, record)
    return game


def _setup_of(spec: GameSpec, record: Record) -> Setup[Any]:
    with _faults_at("options"):
        options = spec.options.parse(respelled(spec.options, record.options))
    needed = len(options.component_sources())
    if len(record.components) != needed:
        raise RecordError(
            f"components: {len(record.components)} sets where the game needs {needed}"
        )
    components: list[ComponentSet] = []
    for index, content in enumerate(record.components):
        assert spec.components is not None
        with _faults_at(f"components[{index}]"):
            components.append(spec.components.model_validate(respelled(spec.components, content)))
    with _faults_at("options"):
        setup = spec.setup_with(record.players, options, tuple(components))
    return replace(setup, rules=record.rules)


def _key_of(record: Record) -> bytes:
    if record.key is not None:
        return bytes.fromhex(record.key)
    # A finished game has no key, but `at` may reopen it: give it a future that repeats.
    past = (record.setup_chance, [(move.move, move.chance) for move in record.moves])
    return hashlib.sha256(ascii(past).encode()).digest()


def _check_ending(game: AnyGame, record: Record) -> None:
    if not game.is_over:
        if record.result is not None:
            raise RecordError("result: the moves stop before the game is over")
        if record.key is None:
            raise RecordError("key: an unfinished game needs its key to go on")
    elif record.result not in (None, Result(scores=game.scores, winners=game.winners)):
        raise RecordError(
            f"result: the moves give scores {list(game.scores)} and winners {list(game.winners)}"
        )


@contextmanager
def _faults_at(place: str) -> Iterator[None]:
    try:
        yield
    except (CairnError, ValidationError) as error:
        raise _fault_at(place, error) from None


def _fault_at(place: str, error: CairnError | ValidationError) -> RecordError:
    reason = first_fault(error) if isinstance(error, ValidationError) else shortened(str(error))
    return RecordError(f"{place}: {reason}")
