"""What each reader sees of a game, as JSON."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, TypeAlias

from pydantic_core import to_json

from cairn.core.hurry import hurrying
from cairn.core.io.words import speaking
from cairn.core.records.format import RecordedMove
from cairn.core.values import View

if TYPE_CHECKING:
    from cairn.core.game import AnyGame

Pieces: TypeAlias = list[bytes]
"""JSON that is joined only as it is sent, so that all seats share the pieces that they can."""
Reader: TypeAlias = tuple[int | None, str]
"""A seat, or None for spectators, and a language."""
Sights: TypeAlias = dict[Reader, Pieces]
"""The members `view` and `legal_moves` of each reader's state."""
_Written: TypeAlias = dict[tuple[str, int], tuple[bytes, object]]
"""By a field's name and its value's id. The value is held, so that no other gets its id."""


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
                view = self._pieces(game.view(seat), earlier)
            legal = b"[]" if seat is None else to_json([*map(str, game.legal_moves(seat))])
            sights[seat, tag] = [b'"view":', *view, b',"legal_moves":', legal]
        return sights

    def _pieces(self, view: View, earlier: _Written) -> Pieces:
        if not _has_separate_fields(type(view)):
            return [view.to_json().encode()]
        pieces, written = [], self._written
        for name, value in vars(view).items():
            key = name, id(value)
            found = written.get(key)
            if found is None:
                found = written[key] = earlier.get(key) or (_member(view, name), value)
            if found[0]:
                pieces.append(found[0])
        return [b"{", pieces[0][1:], *pieces[1:], b"}"] if pieces else [b"{}"]


def _member(view: View, name: str) -> bytes:
    """With a comma before it, or nothing if the model leaves it out."""
    member = view.__pydantic_serializer__.to_json(view, include={name})[1:-1]
    return member and b"," + member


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
