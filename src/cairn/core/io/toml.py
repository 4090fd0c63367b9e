"""TOML as people type it: a slip is named in plain words, with its line."""

import re
import tomllib
from typing import Any

from cairn.core.errors import FileError
from cairn.core.io.text import quoted, shortened

# `tomllib` takes time and memory by the square of the parts in a dotted key.
MOST_KEY_PARTS = 16

_STRING = r""""(?:\\.|[^"\\\n])*+"|'[^'\n]*+'"""
_LONG_KEY = re.compile(rf"(?:\.[ \t]*+(?:[\w-]++|{_STRING})[ \t]*+){{{MOST_KEY_PARTS}}}")
# An unclosed string is passed over too, or a line of them would take quadratic time.
_SPECIAL_SPACE = re.compile(rf"""({_STRING}|["'#].*)|[\u00a0\u2000-\u200a\u202f\u3000]""")
_STRING_OR_COMMENT = re.compile(rf"{_STRING}|#.*")
_LONGEST_LINE_TO_EXPLAIN = 4000
_SLIPS = {
    "[\u2018-\u201f«»]": 'it has curly quotes; type straight ones, as in "this"',
    r"=\s*[-+]?\d+,\d": "a number has a comma; write 0.5 for a half, and 1000 for a thousand",
    "[\u2010-\u2015\u2212]": "it has a dash; type a plain minus sign",
    "^```": "it is a code fence from a page; delete the line",
    r"=\s*(?!true|false)[^\W\d]": 'a word needs quotes, as in "this"',
}


def parse_toml(text: str) -> dict[str, Any]:
    """The table in a TOML text. Raises `FileError`."""
    text = _SPECIAL_SPACE.sub(lambda found: found[1] or " ", text)  # as copied from a web page
    if found := _LONG_KEY.search(text):
        number = text.count("\n", 0, found.start()) + 1
        raise FileError(f"line {number}: a key has more than {MOST_KEY_PARTS} dotted parts")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise FileError(_slip(text, error) or f"not valid TOML: {shortened(str(error))}") from None
    except (RecursionError, ValueError):
        raise FileError("nested too deeply, or holds a number that is too long") from None


def _slip(text: str, error: tomllib.TOMLDecodeError) -> str | None:
    lines = text.split("\n")
    place = re.search(r"\(at line (\d+), column \d+\)$", str(error))
    number = int(place[1]) if place else len(lines)
    line = lines[number - 1][:_LONGEST_LINE_TO_EXPLAIN]
    bare = _STRING_OR_COMMENT.sub('""', line)
    cause = next((cause for slip, cause in _SLIPS.items() if re.search(slip, bare)), None)
    return cause and f"line {number} ({quoted(line.strip())}): {cause}"
