"""TOML as people type it: a slip is named in plain words, with its line."""

import re
import tomllib
from collections import Counter, deque
from itertools import count, islice
from typing import Any, TypeAlias

from cairn.core.errors import ComponentError
from cairn.core.io.spelling import folded
from cairn.core.io.text import quoted, shortened

Place: TypeAlias = tuple[str | int, ...]
"""The keys and indices that lead to a value."""

# `tomllib` takes time and memory by the square of the parts in a dotted key.
MOST_KEY_PARTS = 16

_STRING = r""""(?:\\.|[^"\\\n])*+"|'[^'\n]*+'"""
_LONG_KEY = re.compile(rf"(?:\.[ \t]*+(?:[\w-]++|{_STRING})[ \t]*+){{{MOST_KEY_PARTS}}}")
# An unclosed string is passed over too, or a line of them would take quadratic time.
_SPECIAL_SPACE = re.compile(rf"""({_STRING}|["'#].*)|[\u00a0\u2000-\u200a\u202f\u3000]""")
_STRING_OR_COMMENT = re.compile(rf"{_STRING}|#.*")
_LONGEST_LINE_TO_EXPLAIN = 4000
_MOST_SLIPS = 100
_DEEPEST_PLACE = 8
_TOKEN = re.compile(
    rf"""(?s:"{{3}}(?:\\.|[^\\])*?"{{3,5}}|'{{3}}.*?'{{3,5}})|{_STRING}|#.*|[^][{{}}=,"'#\s]+|\S|\n"""
)
_SLIPS = {
    "[\u2018-\u201f«»]": 'it has curly quotes; type straight ones, as in "this"',
    r"=\s*[-+]?\d+,\d": "a number has a comma; write 0.5 for a half, and 1000 for a thousand",
    "[\u2010-\u2015\u2212]": "it has a dash; type a plain minus sign",
    "^```": "it is a code fence from a page; delete the line",
    r"=\s*(?!true|false)[^\W\d]": 'a word needs quotes, as in "this"',
}


def parse_toml(text: str) -> dict[str, Any]:
    """The table in a TOML text. Raises `ComponentError`."""
    text = _SPECIAL_SPACE.sub(lambda found: found[1] or " ", text)  # as copied from a web page
    if found := _LONG_KEY.search(text):
        number = text.count("\n", 0, found.start()) + 1
        raise ComponentError(f"line {number}: a key has more than {MOST_KEY_PARTS} dotted parts")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        slips = _slips(text, error)
        raise ComponentError(slips[0], slips) from None
    except (RecursionError, ValueError):
        raise ComponentError("nested too deeply, or holds a number that is too long") from None


def _slips(text: str, error: tomllib.TOMLDecodeError) -> list[str]:
    """Where the parser stopped, and the later lines with a slip of a known kind."""
    lines = text.split("\n")
    place = re.search(r"\(at line (\d+), column \d+\)$", str(error))
    stop = int(place[1]) if place else len(lines)
    first = _slip(stop, lines[stop - 1]) or f"not valid TOML: {shortened(str(error))}"
    later = (_slip(number, line) for number, line in enumerate(lines[stop:], stop + 1) if line)
    return [first, *islice(filter(None, later), _MOST_SLIPS - 1)]


def _slip(number: int, line: str) -> str | None:
    bare = _STRING_OR_COMMENT.sub('""', line[:_LONGEST_LINE_TO_EXPLAIN])
    cause = next((cause for slip, cause in _SLIPS.items() if re.search(slip, bare)), None)
    return cause and f"line {number} ({quoted(line.strip())}): {cause}"


def lines_of(text: str) -> dict[Place, int]:
    """The line of each value in a valid TOML text, which `tomllib` forgets. Keys are `folded`."""
    walk = _Walk(text)
    table: Place = ()
    while walk.tokens:
        if walk.peek() == "[":
            table = walk.header()
        else:
            walk.pair(table)
    return walk.lines


class _Walk:
    def __init__(self, text: str) -> None:
        self.lines: dict[Place, int] = {}
        self.tokens: deque[tuple[str, int]] = deque()
        self._tables: Counter[Place] = Counter()
        line = 1
        for token in _TOKEN.findall(text):
            if token[0] not in "#\n":
                self.tokens.append((token, line))
            line += token.count("\n")

    def peek(self) -> str:
        return self.tokens[0][0]

    def header(self) -> Place:
        line, brackets = self.tokens[0][1], 1 + (self.tokens[1][0] == "[")
        self._skip(brackets)
        place: Place = ()
        keys = self._keys(until="]")
        self._skip(brackets - 1)
        for depth, key in enumerate(keys, 1):
            place = self._note((*place, key), line)
            self._tables[place] += brackets == 2 and depth == len(keys)
            if self._tables[place]:
                place = self._note((*place, self._tables[place] - 1), line)
        return place

    def pair(self, place: Place) -> None:
        line = self.tokens[0][1]
        for key in self._keys(until="="):
            place = self._note((*place, key), line)
        self._value(place)

    def _value(self, place: Place) -> None:
        token, line = self.tokens.popleft()
        self._note(place, line)
        if token in ("[", "{"):
            for index in count():
                if self.peek() in ("]", "}"):
                    break
                if token == "[":
                    self._value((*place, index))
                else:
                    self.pair(place)
                self._skip(self.peek() == ",")
            self._skip(1)
        elif self.tokens and self.tokens[0][1] == line and self.peek() not in (",", "]", "}"):
            self._skip(1)  # the time after a date

    def _keys(self, until: str) -> list[str]:
        keys = []
        while (token := self.tokens.popleft()[0]) != until:
            keys += [token[1:-1]] if token[0] in "\"'" else list(filter(None, token.split(".")))
        return list(map(folded, keys))

    def _note(self, place: Place, line: int) -> Place:
        if len(place) <= _DEEPEST_PLACE:
            self.lines.setdefault(place, line)
        return place

    def _skip(self, tokens: int) -> None:
        for _ in range(tokens):
            self.tokens.popleft()
