"""The names that the server makes up. They are stored in English, and shown in any language."""

import re
from functools import lru_cache
from typing import Annotated

from pydantic import PlainSerializer

from cairn.core.io.words import ENGLISH, language, later, say, say_name
from cairn.core.values import LONGEST_NAME

_LEVELS = (later("random"), later("novice"), later("skilled"), later("master"))
_BOTS = (later("Random bot"), later("Novice bot"), later("Skilled bot"), later("Master bot"))
# A second seat of one name has a number after it.
_MADE_UP = re.compile(rf"(?:Player (#\S+|\d+)|({'|'.join(_BOTS)}))( \d+)?")
SOLO, STANDARD, EARLIER = later("Solo"), later("Standard"), later("Earlier games")
_EARLIER_UNITS = later("in points"), later("in stars"), later("in relics"), later("in boulders")


def nameless(seat: int) -> str:
    return f"Player {seat + 1}"


def bot_name(bot: str) -> str:
    return f"{bot[:1].upper()}{bot[1 : LONGEST_NAME - 7]} bot"


def level_name(bot: str) -> str:
    return say(bot) if bot in _LEVELS else bot


def shown_name(name: str) -> str:
    return _name_in(name, language.get())


@lru_cache(maxsize=8192)
def _name_in(name: str, tag: str) -> str:
    if tag == ENGLISH or not (found := _MADE_UP.fullmatch(name)):
        return name
    number, bot, twin = found.groups("")
    return (say(bot) if bot else say("Player {number}", number=number)) + twin


def shown_variant(variant: str) -> str:
    """Each part is the name of a component set, an option's label or one of the words above."""
    parts = [(part, say_name(part)) for part in variant.split(", ") if part]
    return ", ".join(say(part) if name == part else name for part, name in parts)


ShownName = Annotated[str, PlainSerializer(shown_name)]
ShownVariant = Annotated[str, PlainSerializer(shown_variant)]
