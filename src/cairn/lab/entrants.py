"""Who plays: a level or a user's bot, with its parameters, and what results call it."""

import ast
import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeAlias

from cairn.core.errors import OptionError
from cairn.core.io.plugins import load_named
from cairn.core.io.text import printable, quoted
from cairn.core.offers.bots import Bot, bot_maker
from cairn.core.spec import GameSpec

Entrant: TypeAlias = str | Callable[..., Bot]
"""A level, "module:Class", "label=module:Class(depth=2)", or anything that takes `seed`."""
Entrants: TypeAlias = Sequence[Entrant] | Mapping[str, Entrant]
"""A list, or a dictionary by label."""

_WRITTEN = re.compile(r"(?:([^=(]*)=)?([^=(]*)(\(.*)?", re.DOTALL)
_STRING_OR_MARK = re.compile(r""""(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+'|[][(){},]""")


@dataclass(frozen=True)
class Entry:
    """An entrant, taken apart."""

    label: str
    bot: Entrant
    parameters: tuple[tuple[str, Any], ...] = ()

    @property
    def is_built_in(self) -> bool:
        return isinstance(self.bot, str) and ":" not in self.bot

    @property
    def code(self) -> Any:
        """The class or function of a user's bot."""
        return load_named("bot", self.bot) if isinstance(self.bot, str) else self.bot

    def maker(self, spec: GameSpec) -> Callable[[int | None], Bot]:
        """Raises `OptionError` unless the bot exists, and takes its parameters."""
        if not self.parameters:
            return bot_maker(spec, self.bot)
        if self.is_built_in:
            bot_maker(spec, self.bot)
            raise OptionError(f"bot {quoted(self.label)}: a level takes no parameters")
        try:
            inspect.signature(self.code).bind(seed=0, **dict(self.parameters))
        except TypeError as error:
            raise OptionError(f"bot {quoted(self.label)}: {error}") from None
        except ValueError:  # a class written in C may have no signature to check
            pass
        return bot_maker(spec, partial(self.code, **dict(self.parameters)))


def entries_of(spec: GameSpec, bots: Entrants) -> tuple[Entry, ...]:
    """Raises `OptionError` unless there are some, and all can play the game."""
    if isinstance(bots, str) or not bots:
        raise OptionError('bots must be a list such as ["skilled", "novice"]')
    if isinstance(bots, Mapping):
        entries = [replace(entry_of(bot), label=_checked(name)) for name, bot in bots.items()]
    else:
        entries = list(map(entry_of, bots))
    for entry in entries:
        entry.maker(spec)
    return tuple(entries)


def entry_of(entrant: Entrant) -> Entry:
    if isinstance(entrant, partial) and not entrant.args:
        return _named(entrant.func, tuple(entrant.keywords.items()))
    if not isinstance(entrant, str):
        return _named(entrant, ())
    written = _WRITTEN.fullmatch(entrant.strip())
    if written is None:
        raise OptionError(f"bot {quoted(entrant)}: write it as label=module:Class(depth=2)")
    label, name, call = written.groups()
    entry = _named(name.strip(), _parameters(entrant, call) if call else ())
    return entry if label is None else replace(entry, label=_checked(label))


def listed_bots(text: str) -> list[str]:
    """Splits at the commas between bots, and not at those between their parameters."""
    bots, start, depth = [], 0, 0
    for mark in _STRING_OR_MARK.finditer(text):
        depth += (mark[0] in "([{") - (mark[0] in ")]}")
        if mark[0] == "," and depth <= 0:
            bots.append(text[start : mark.start()])
            start = mark.end()
    return [*bots, text[start:]]


def _named(bot: Entrant, parameters: tuple[tuple[str, Any], ...]) -> Entry:
    code = bot.func if isinstance(bot, partial) else bot
    name = code if isinstance(code, str) else getattr(code, "__name__", type(code).__name__)
    settings = ", ".join(f"{key}={_shown(value)}" for key, value in parameters)
    return Entry(printable(f"{name}({settings})" if settings else name), bot, parameters)


def _shown(value: object) -> str:
    """An object's own text may hold its address, which differs from run to run."""
    return type(value).__name__ if " at 0x" in repr(value) else quoted(value)


def _checked(label: object) -> str:
    if not isinstance(label, str) or not label.strip():
        raise OptionError(f"a bot's label is some text, not {quoted(label)}")
    return printable(label.strip())


def _parameters(entrant: str, call: str) -> tuple[tuple[str, Any], ...]:
    try:
        match ast.parse(f"bot{call}", mode="eval").body:
            case ast.Call(ast.Name(), [], keywords) if all(each.arg for each in keywords):
                return tuple((str(each.arg), _value(each.value)) for each in keywords)
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        pass
    raise OptionError(f"bot {quoted(entrant)}: write parameters as (depth=2, style='bold')")


def _value(node: ast.expr) -> Any:
    """A bare word is text, as a shell takes the quotes away."""
    return node.id if isinstance(node, ast.Name) else ast.literal_eval(node)
