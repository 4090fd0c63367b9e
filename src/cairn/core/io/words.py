"""What players read, in their language. It is English unless a caller is `speaking` another.

A message is a literal, whole sentence with named slots. The slot `{player}` stays open for whoever
shows it, and is left out at the start, so that the words follow the player's name.
"""

import gettext
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any, Literal

ENGLISH = "en"
PSEUDO = "el-XA"
"""Marks and lengthens every message, and writes lists and dates in Greek, so that English shows."""
CATALOGUES = Path(__file__).parents[2] / "locales"

language: ContextVar[str] = ContextVar("language", default=ENGLISH)

_MARKED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ",
)


@contextmanager
def speaking(tag: str) -> Iterator[None]:
    token = language.set(tag)
    try:
        yield
    finally:
        language.reset(token)


@cache
def languages() -> tuple[str, ...]:
    """Their tags, such as "de" or "pt-BR"."""
    return (ENGLISH, *sorted(file.stem for file in CATALOGUES.glob("*.po")), PSEUDO)


def say(message: str, /, **slots: object) -> str:
    return _filled(_catalogue(language.get()).gettext(message), slots)


def say_count(one: str, many: str, count: int, /, **slots: object) -> str:
    """`count` picks the form, and fills the slot of that name."""
    slots["count"] = count
    return _filled(_catalogue(language.get()).ngettext(one, many, abs(int(count))), slots)


def say_in(context: str, message: str, /, **slots: object) -> str:
    """For a short message that means something else in another place."""
    return _filled(_catalogue(language.get()).pgettext(context, message), slots)


def say_name(name: str) -> str:
    """A component's name. One that our own sets lack stays as its author wrote it."""
    return _catalogue(language.get()).pgettext("name", name)


def later(message: str) -> str:
    """Puts a message in the catalogues, for `say` to look up when the reader is known."""
    return message


def number(value: float, places: int = 0) -> str:
    if language.get() == ENGLISH:
        return f"{value:z,.{places}f}"
    from babel.numbers import format_decimal

    return format_decimal(
        round(value, places) + 0, "#,##0." + "0" * places, _locale(language.get())
    )


def percent(share: float) -> str:
    if language.get() == ENGLISH:
        return f"{share:z.0%}"
    from babel.numbers import format_percent

    return format_percent(round(share, 2) + 0, locale=_locale(language.get()))


def listed(words: Iterable[str], joint: Literal["and", "or"] = "and") -> str:
    """'a, b and c'."""
    items = list(words)
    if len(items) < 2:
        return "".join(items)
    if language.get() == ENGLISH:
        return f"{', '.join(items[:-1])} {joint} {items[-1]}"
    from babel.lists import format_list

    return format_list(items, "or" if joint == "or" else "standard", _locale(language.get()))


def _filled(text: str, slots: dict[str, object]) -> str:
    text = text.removeprefix("{player} ")
    return text.format(player="{player}", **slots) if slots else text


@cache
def _locale(tag: str) -> Any:
    from babel import Locale

    return Locale.parse("el" if tag == PSEUDO else tag, sep="-")


@cache
def _catalogue(tag: str) -> gettext.NullTranslations:
    if tag in (ENGLISH, PSEUDO):
        return _Pseudo() if tag == PSEUDO else gettext.NullTranslations()
    from babel.messages import mofile, pofile

    packed = io.BytesIO()
    with (CATALOGUES / f"{tag}.po").open("rb") as file:
        mofile.write_mo(packed, pofile.read_po(file))
    packed.seek(0)
    return gettext.GNUTranslations(packed)


class _Pseudo(gettext.NullTranslations):
    def gettext(self, message: str) -> str:
        parts = re.split(r"(\{\w+\})", message)
        parts[::2] = [words.translate(_MARKED) for words in parts[::2]]
        return f"[{''.join(parts)}{' ··' * (1 + len(message) // 12)}]"

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(msgid1 if n == 1 else msgid2)

    def pgettext(self, context: str, message: str) -> str:
        return self.gettext(message)
