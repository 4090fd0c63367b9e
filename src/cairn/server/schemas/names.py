"""The names that the server makes up. They are stored in English, and shown in any language."""

import re

from cairn.core.io.words import ENGLISH, language, later, say
from cairn.core.values import LONGEST_NAME

_LEVELS = (later("random"), later("novice"), later("skilled"), later("master"))
_BOTS = (later("Random bot"), later("Novice bot"), later("Skilled bot"), later("Master bot"))
# A second seat of one name has a number after it.
_MADE_UP = re.compile(rf"(?:Player (\d+)|({'|'.join(_BOTS)}))( \d+)?")


def nameless(seat: int) -> str:
    return f"Player {seat + 1}"


def bot_name(bot: str) -> str:
    return f"{bot[:1].upper()}{bot[1 : LONGEST_NAME - 7]} bot"


def level_name(bot: str) -> str:
    return say(bot) if bot in _LEVELS else bot


def shown_name(name: str) -> str:
    if language.get() == ENGLISH or not (found := _MADE_UP.fullmatch(name)):
        return name
    number, bot, twin = found.groups("")
    return (say(bot) if bot else say("Player {number}", number=number)) + twin
