"""Putting users' text and numbers into messages."""

import unicodedata
from collections.abc import Iterable

from cairn.core.errors import OptionError

_LONGEST_QUOTE = 60
_LONGEST_MESSAGE = 300
# Control characters, surrogates and line breaks, and the marks that reverse reading order.
_UNPRINTABLE_CATEGORIES = frozenset({"Cc", "Cs", "Zl", "Zp"})
_BIDI_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def printable(text: str) -> str:
    """The text on one line, with whatever would steer a terminal spelled out instead."""
    return "".join(
        ascii(char)[1:-1]
        if char in _BIDI_CONTROLS or unicodedata.category(char) in _UNPRINTABLE_CATEGORIES
        else char
        for char in text
    )


def quoted(value: object) -> str:
    """A user's value, short and safe enough to stand in a message."""
    if isinstance(value, int) and abs(value) >= 10**_LONGEST_QUOTE:
        return "a very long number"
    text = repr(value[:_LONGEST_QUOTE] if isinstance(value, str) else value)
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "..."


def shortened(message: str) -> str:
    """A message that may hold any amount of a user's text, with its middle left out."""
    half = _LONGEST_MESSAGE // 2
    return message if len(message) <= _LONGEST_MESSAGE else f"{message[:half]}...{message[-half:]}"


def counted(count: int, noun: str) -> str:
    """'1 coin', '3 coins'."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def spreadsheet_text(text: str) -> str:
    """Text for a CSV cell that no spreadsheet will run as a formula."""
    return "'" + text if text.startswith(("=", "+", "-", "@", "\t", "\r")) else text


def unknown(kind: str, name: object, valid: Iterable[str]) -> OptionError:
    """The error for a name that is not among the valid ones, which it lists."""
    return OptionError(f"unknown {kind} {quoted(name)}; choose from {', '.join(valid)}")
