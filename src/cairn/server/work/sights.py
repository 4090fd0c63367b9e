"""What each reader sees of a game, as JSON."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from pydantic_core import to_json

from cairn.core.hurry import hurrying
from cairn.core.io.words import speaking
from cairn.core.records.format import RecordedMove
from cairn.core.values import View

if TYPE_CHECKING:
    from cairn.core.game import AnyGame

Members: TypeAlias = dict[str, bytes]
"""By name, a JSON object's `"name":value`. All seats share the ones that they can."""
Reader: TypeAlias = tuple[int | None, str]
"""A seat, or None for spectators, and a language."""
_Written: TypeAlias = dict[tuple[str, int], tuple[bytes, object]]
"""By a field's name and its value's id. The value is held, so that no other gets its id."""


class Sight(NamedTuple):
    view: Members | None
    legal_moves: bytes


Sights: TypeAlias = dict[Reader, Sight]


class Scribe:
    """Writes one table's views.

    Most fields of a view are the very objects that another seat's view holds, or one of the last
    move. Views are immutable, so such a field is written only once. That spares about a fifth
    of the time for four seats' views: 0.13 ms a move in Trek 12, and 0.18 in Relic Hunters.
    """

    def __init__(self) -> None:
        self._written: _Written = {}

    def sights(self, game: AnyGame, readers: Iterable[Reader]) -> Sights:
        """Runs the rules."""
        earlier, self._written = self._written, {}
        sights = {}
        for seat, tag in readers:
            with speaking(tag):
                view = self._members(game.view(seat), earlier)
            legal = b"[]" if seat is None else to_json([*map(str, game.legal_moves(seat))])
            sights[seat, tag] = Sight(view, legal)
        return sights

    def _members(self, view: View, earlier: _Written) -> Members:
        if not _has_separate_fields(type(view)):
            whole = view.model_dump(mode="json")
            return {name: to_json({name: value})[1:-1] for name, value in whole.items()}
        members, written = {}, self._written
        for name, value in vars(view).items():
            key = name, id(value)
            found = written.get(key)
            if found is None:
                found = written[key] = earlier.get(key) or (_member(view, name), value)
            if found[0]:
                members[name] = found[0]
        return members


def _member(view: View, name: str) -> bytes:
    """Nothing if the model leaves it out."""
    return view.__pydantic_serializer__.to_json(view, include={name})[1:-1]


@cache
def _has_separate_fields(kind: type[View]) -> bool:
    """Whether each member of its JSON follows from one field alone."""
    own = kind.__pydantic_decorators__
    return not (own.computed_fields or own.field_serializers or own.model_serializers)


def play_ahead(
    game: AnyGame, seat: int, notation: str, readers: Iterable[Reader]
) -> tuple[RecordedMove, Sights]:
    """All that is slow about a move, for a worker. Reading the move back simulates nothing."""
    with hurrying():
        game.play(seat, notation)
        return game.recorded_move(), Scribe().sights(game, readers)
