"""The record format: versioned JSON that replays with neither generator nor physics."""

import json
from typing import Annotated, Any

from pydantic import Field, JsonValue, StrictInt, ValidationError

from cairn.core.errors import RecordError
from cairn.core.io.files import FilePath, read_text
from cairn.core.values import Name, Value, first_fault

FORMAT = 1
LARGEST_FILE = 32 * 1024 * 1024
MOST_MOVES = 100_000

Draw = Annotated[StrictInt, Field(ge=0, lt=2**31)]


class RecordedMove(Value):
    """A move, with what chance and physics made of it."""

    seat: StrictInt
    move: str
    chance: tuple[Draw, ...] = ()
    physics: JsonValue = None


class Result(Value):
    """How a game ended. Loading checks it against the replay."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]


class Record(Value):
    """A whole game, finished or not."""

    format: Annotated[StrictInt, Field(ge=1)]
    game: str
    rules: Annotated[StrictInt, Field(ge=1)]
    players: StrictInt
    names: tuple[Name, ...] = ()
    options: dict[str, JsonValue]
    components: tuple[dict[str, JsonValue], ...]
    setup_chance: tuple[Draw, ...] = ()
    moves: Annotated[tuple[RecordedMove, ...], Field(max_length=MOST_MOVES)]
    key: Annotated[str, Field(pattern="^[0-9a-f]{64}$")] | None = None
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


def read_record(path: FilePath) -> Record:
    """The record in a file. Its moves are checked only when it is replayed."""
    text = read_text(path, LARGEST_FILE, RecordError)
    try:
        return parse_record(text)
    except RecordError as error:
        raise RecordError(f"{path}: {error}") from None


def parse_record(text: str) -> Record:
    """The record in a JSON text."""
    try:
        content = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise RecordError(f"{place}: not valid JSON ({error.msg.lower()})") from None
    except (RecursionError, ValueError):
        raise RecordError("nested too deeply, or holds a number that is too long") from None
    if not isinstance(content, dict) or "format" not in content:
        raise RecordError('not a Cairn record: it has no "format"')
    if isinstance(content["format"], int) and content["format"] > FORMAT:
        raise RecordError(
            f"format {content['format']} is newer than this release reads ({FORMAT}); update Cairn"
        )
    try:
        json.dumps(content, ensure_ascii=False).encode()
        return Record.model_validate(content)
    except UnicodeEncodeError:  # JSON can spell half a surrogate pair, which could not be saved
        raise RecordError("it holds text that is not valid Unicode") from None
    except RecursionError:
        raise RecordError("nested too deeply") from None
    except ValidationError as error:
        raise RecordError(first_fault(error)) from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON would keep the last of two equal keys and silently lose the first."""
    content: dict[str, Any] = {}
    for key, value in pairs:
        if key in content:
            raise RecordError(f"the key {json.dumps(key[:40])} appears twice in one object")
        content[key] = value
    return content
