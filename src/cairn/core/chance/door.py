"""The one door for chance and physics: it either draws outcomes or reads recorded ones back."""

import struct
from collections.abc import Callable, Sequence
from contextlib import suppress
from statistics import NormalDist
from typing import Self, TypeAlias, TypeVar

from pydantic import JsonValue, ValidationError

from cairn.core.chance.draws import CHANCE, TAPE_LENGTH, Source, below
from cairn.core.chance.keys import KEY_BYTES, key_from
from cairn.core.compiled import Fields, Struct, compiled
from cairn.core.errors import MissingOutcomeError, RecordError
from cairn.core.io.spelling import respelled
from cairn.core.values import Value, first_fault

_NORMAL_STEPS = 1 << 20

ValueT = TypeVar("ValueT", bound=Value)
ItemT = TypeVar("ItemT")

Outcomes: TypeAlias = tuple[tuple[int, ...], Value | JsonValue]
"""What chance drew during one move, and what physics made of it (or None)."""


class Chance(Struct):
    """A game's source of outcomes. Compiled code draws from `array[0]` with `draws.below`."""

    dtype = CHANCE
    __slots__ = ("_physics", "_words")

    def __init__(self, content: bytes | bytearray | None = None) -> None:
        super().__init__(content)
        self._words = memoryview(self.buffer).cast("i")
        self._physics: Value | JsonValue = None

    @classmethod
    def keyed(cls, key: bytes) -> Self:
        """The cryptographic source of a real game."""
        return cls(key.ljust(CHANCE.itemsize, b"\0"))

    @classmethod
    def for_playouts(cls, seed: int) -> Self:
        """A fast source that records nothing, for compiled look-ahead."""
        chance = cls()
        chance.array["playout_state"] = int.from_bytes(key_from(seed)[:8], "little")
        chance._words[_SOURCE] = Source.PLAYOUT
        return chance

    @property
    def key(self) -> bytes:
        return bytes(self.buffer[:KEY_BYTES])

    def below(self, stream: int, bound: int) -> int:
        """A uniform outcome in 0 .. bound - 1."""
        return _below(self.array, stream, bound)

    def shuffled(self, stream: int, items: Sequence[ItemT]) -> list[ItemT]:
        """The items in a random order."""
        remaining = list(items)
        return [remaining.pop(self.below(stream, count)) for count in range(len(items), 0, -1)]

    def normal(self, stream: int) -> float:
        """A standard normal outcome, from one recorded whole number."""
        return NormalDist().inv_cdf((self.below(stream, _NORMAL_STEPS) + 0.5) / _NORMAL_STEPS)

    def physics(self, kind: type[ValueT], simulate: Callable[[], ValueT]) -> ValueT:
        """The result of a simulation, at most one a move. Reading back never runs it."""
        if self._words[_SOURCE] != Source.TAPE:
            outcome = simulate()
        elif self._physics is None:
            raise RecordError("the physics outcome is missing")
        else:
            outcome = _read_back(kind, self._physics)
        self._physics = outcome
        return outcome

    def take(self) -> Outcomes | None:
        """Ends a move: returns what came through the door since the last call, if anything."""
        words = self._words
        used = words[_USED]
        if not used and self._physics is None:
            return None
        outcomes = _UNPACK[used](words, _TAPE_BYTE), self._physics
        words[_USED], self._physics = 0, None
        return outcomes

    def start_reading(self, outcomes: Outcomes | None) -> None:
        """Makes the next move take these outcomes instead of drawing its own."""
        draws, self._physics = outcomes or ((), None)
        if len(draws) > TAPE_LENGTH:
            raise RecordError(f"more than {TAPE_LENGTH} chance outcomes")
        # Reading on past the end meets an impossible outcome, which tells what was wanted there.
        for place, draw in enumerate((*draws, -1)[:TAPE_LENGTH], _TAPE):
            self._words[place] = draw
        self._words[_SOURCE] = Source.TAPE

    def stop_reading(self, recorded: Outcomes | None, taken: Outcomes | None) -> None:
        """Returns to drawing. Raises `RecordError` unless the move took just what was recorded."""
        self._words[_SOURCE] = Source.GENERATOR
        held, _ = recorded or ((), None)
        needed, physics = taken or ((), None)
        if len(held) != len(needed):
            fault = f"{len(held)} chance outcomes where the rules need {len(needed)}"
            if len(held) < len(needed):
                raise MissingOutcomeError(fault, self._words[_IMPOSSIBLE])
            raise RecordError(fault)
        if self._words[_IMPOSSIBLE]:
            raise RecordError("a chance outcome that cannot happen")
        if physics is not None and not isinstance(physics, Value):
            raise RecordError("a physics outcome for a move that has none")


def _read_back(kind: type[ValueT], recorded: Value | JsonValue) -> ValueT:
    with suppress(ValidationError):  # respelling takes longer than the rest of the move
        return kind.model_validate(recorded)
    try:
        return kind.model_validate(respelled(kind, recorded))
    except ValidationError as error:
        raise RecordError(f"physics: {first_fault(error)}") from None


_SOURCE, _USED, _IMPOSSIBLE, _TAPE = (
    Chance.offset(field) // 4 for field in ("source", "used", "impossible", "tape")
)
_TAPE_BYTE = Chance.offset("tape")
# By the number of outcomes. This runs after every move, and is twice as fast as a slice.
_UNPACK = [struct.Struct(f"{count}i").unpack_from for count in range(TAPE_LENGTH + 1)]


@compiled
def _below(chances: Fields, stream: int, bound: int) -> int:
    return below(chances[0], stream, bound)
