"""The record format: versioned JSON that replays with neither generator nor physics."""

import json
import re
from collections import Counter
from typing import Annotated, Any

from pydantic import FailFast, Field, JsonValue, SkipValidation, StrictInt, ValidationError
from pydantic_core import PydanticSerializationError, to_json

from cairn.core import components
from cairn.core.errors import FileError, RecordError
from cairn.core.io.files import FilePath, read_text
from cairn.core.io.spelling import folded, respelled
from cairn.core.io.text import quoted
from cairn.core.values import LONGEST_NOTATION, Name, Value, first_fault

FORMAT = 1

# Limits on reading, which keep a stranger's file from taking minutes or gigabytes. Any game can be
# written.
LARGEST_FILE = 32 * 1024 * 1024
MOST_MOVES = 100_000
MOST_ITEMS = 1_500_000
"""Keys, values and brackets, which is what parsing spends memory on."""
_MOST_KEYS = 10_000
_LONGEST_KEY = 1000
_MOST_SETS = 100

# What stands before a fault in JSON and at it, and what that means.
_SLIPS = {
    "[\u2018-\u201f]$": "curly quotes; type straight ones",
    ",[]}]": "a comma after the last item",
    "[/#]$": "a comment, which JSON does not allow",
    "`$": "a code fence from a page; delete the line",
}

_Draws = Annotated[tuple[Annotated[StrictInt, Field(ge=0, lt=2**31)], ...], FailFast()]
_Numbers = Annotated[tuple[int, ...], FailFast()]
_GamesOwn = SkipValidation[JsonValue]
"""The game's own models check it."""


class RecordedMove(Value):
    """A move, with what chance and physics made of it."""

    seat: StrictInt
    move: Annotated[str, Field(max_length=LONGEST_NOTATION)]
    chance: _Draws = ()
    physics: _GamesOwn = None


class Result(Value):
    """How a game ended. Loading checks it against the replay."""

    scores: _Numbers
    winners: _Numbers


class Record(Value):
    """A whole game, finished or not."""

    format: Annotated[StrictInt, Field(ge=1)]
    game: Annotated[str, Field(max_length=200)]
    rules: Annotated[StrictInt, Field(ge=1)]
    players: StrictInt
    names: Annotated[tuple[Name, ...], FailFast()] = ()
    options: dict[str, _GamesOwn]
    components: Annotated[
        tuple[dict[str, _GamesOwn], ...], FailFast(), Field(max_length=_MOST_SETS)
    ]
    setup_chance: _Draws = ()
    moves: Annotated[tuple[RecordedMove, ...], FailFast()]
    key: Annotated[str, Field(pattern="^[0-9a-fA-F]{64}$")] | None = None
    """The generator's key, which decides the future. Only an unfinished game has it."""
    result: Result | None = None

    def to_json(self) -> str:
        """The text of a record file: one key a line, and one move a line."""
        fields = self.model_dump(mode="json", exclude_defaults=True)
        moves = ",".join(f"\n    {_compact(move)}" for move in fields.pop("moves"))
        head = "".join(f'  "{key}": {_compact(value)},\n' for key, value in fields.items())
        return f'{{\n{head}  "moves": [{moves}\n  ]\n}}\n'


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def read_record(path: FilePath, any_size: bool = False) -> Record:
    """The record in a file. Its moves are checked only when it is replayed."""
    text = read_text(path, None if any_size else LARGEST_FILE, RecordError)
    try:
        return parse_record(text, any_size)
    except RecordError as error:
        raise RecordError(f"{path}: {error}") from None


def parse_record(text: str, any_size: bool = False) -> Record:
    """The record in a JSON text."""
    if not any_size and sum(map(text.count, ",:[{")) > MOST_ITEMS:
        raise _too_large(f"{MOST_ITEMS:,} keys and values")
    content = _json_in(text)
    heading = {folded(key): value for key, value in content.items()}
    version, moves = heading.get("format"), heading.get("moves")
    if version is None:
        raise RecordError('not a Cairn record: it has no "format"')
    _refuse_newer(version)  # before the rest, which may then be laid out otherwise
    if not any_size and isinstance(moves, list) and len(moves) > MOST_MOVES:
        raise _too_large(f"{MOST_MOVES:,} moves")
    try:
        record = Record.model_validate(respelled(Record, content))
    except ValidationError as error:
        raise RecordError(first_fault(error)) from None
    except FileError as error:
        raise RecordError(str(error)) from None
    _refuse_newer(record.format)
    _check_games_own("options", record.options)
    for index, content in enumerate(record.components):
        _check_games_own(f"components[{index}]", content)
    for index, move in enumerate(record.moves):
        if move.physics is not None:
            _check_games_own(f"moves[{index}].physics", move.physics)
    return record


def _too_large(limit: str) -> RecordError:
    return RecordError(
        f"more than the limit of {limit}; cairn.load(path, any_size=True) opens a file of your own"
    )


def _refuse_newer(version: object) -> None:
    if isinstance(version, int) and version > FORMAT:
        raise RecordError(
            f"format {quoted(version)} is newer than this release reads ({FORMAT}); update Cairn"
        )


def _check_games_own(place: str, part: object) -> None:
    """A game's models collect every fault, so they are given no more than a component file."""
    try:
        size = len(to_json(part))
    except PydanticSerializationError:  # JSON can spell half a surrogate pair
        raise RecordError(f"{place}: nested too deeply, or not valid Unicode") from None
    if size > components.LARGEST_FILE:
        raise RecordError(f"{place}: larger than the limit of {components.LARGEST_FILE // 1024} KB")


def _json_in(text: str) -> dict[str, Any]:
    try:
        content = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        before = text[max(0, error.pos - 100) : error.pos].rstrip()[-1:]
        nearby = before + text[error.pos : error.pos + 1]
        slips = (cause for slip, cause in _SLIPS.items() if re.search(slip, nearby))
        cause = next(slips, error.msg.lower())
        place = f"line {error.lineno}, column {error.colno}"
        raise RecordError(f"{place}: not valid JSON ({cause})") from None
    except (RecursionError, ValueError):
        raise RecordError("nested too deeply, or holds a number that is too long") from None
    return content if isinstance(content, dict) else {}


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON would keep the last of two equal keys and silently lose the first."""
    if len(pairs) > _MOST_KEYS:
        raise RecordError(f"an object has more than {_MOST_KEYS:,} keys")
    content = dict(pairs)
    if pairs and max(map(len, content)) > _LONGEST_KEY:
        raise RecordError(f"the key {quoted(max(content, key=len))} is too long")
    if len(content) < len(pairs):
        ((repeated, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise RecordError(f"the key {quoted(repeated)} appears twice in one object")
    return content
