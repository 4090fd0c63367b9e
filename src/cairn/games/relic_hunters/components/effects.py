"""The six effects that cards and tiles give."""

from typing import Annotated

from pydantic import Field

from cairn.core.io.words import listed, say, say_count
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
        return {effect: amount for effect, amount in vars(self).items() if amount}

    def __str__(self) -> str:
        return listed([amount_of(*given) for given in self.given().items()]) or say("nothing")


def amount_of(effect: str, count: int) -> str:
    """'2 Move', '1 coin'."""
    match effect:
        case "move":
            return say_count("{count} Move", "{count} Move", count)
        case "dig":
            return say_count("{count} Dig", "{count} Dig", count)
        case "recruit":
            return say_count("{count} Recruit", "{count} Recruit", count)
        case "remove":
            return say_count("{count} Remove", "{count} Remove", count)
        case "rest":
            return say_count("{count} Rest", "{count} Rest", count)
    return say_count("{count} coin", "{count} coins", count)
