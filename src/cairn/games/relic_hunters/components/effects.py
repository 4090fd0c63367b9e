"""The six effects that cards and tiles give."""

from typing import Annotated

from pydantic import Field

from cairn.core.io.text import counted
from cairn.core.values import Value

Amount = Annotated[int, Field(ge=0, strict=True)]


class Effects(Value):
    """So much of each effect. Most cards and tiles give one kind, but any may be combined."""

    move: Amount = 0
    dig: Amount = 0
    coin: Amount = 0
    recruit: Amount = 0
    remove: Amount = 0
    rest: Amount = 0

    def given(self) -> dict[str, int]:
        """The effects that are not zero, by name."""
        return {effect: amount for effect, amount in self if amount}

    def __str__(self) -> str:
        return listed([_in_words(*given) for given in self.given().items()]) or "nothing"


def _in_words(effect: str, amount: int) -> str:
    return counted(amount, "coin") if effect == "coin" else f"{amount} {effect.title()}"


def listed(items: list[str]) -> str:
    """'a', 'a and b', 'a, b and c'."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
