"""Component sets: the sheets, cards and dice that users can copy, edit and pass in."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Self, cast

from pydantic import Field, ValidationError, model_validator
from rich.text import Text

from cairn.core.errors import ComponentError, FileError
from cairn.core.faults import how_many, list_faults
from cairn.core.io.files import FilePath, read_text
from cairn.core.io.spelling import respelled
from cairn.core.io.svg import typeset
from cairn.core.io.text import quoted, unknown
from cairn.core.io.toml import parse_toml
from cairn.core.values import Name, Value

LARGEST_FILE = 256 * 1024


class Table(dict[str, Any]):
    """The parsed, unchecked content of a component file."""

    text = ""


class ComponentSet(Value):
    """The content of one component file. A game's subclass validates all that its rules assume."""

    folder: ClassVar[Path]
    """Where the built-in TOML files are. They are commented, as users start from a copy."""
    newest_format: ClassVar[int] = 1
    synonyms: ClassVar[Mapping[str, str]] = {}
    """Words that people type in place of a key, each with the key to suggest."""

    format: int = Field(default=1, ge=1, strict=True)
    name: Name

    @model_validator(mode="before")
    @classmethod
    def _refuse_newer_format(cls, content: Any) -> Any:
        version = content.get("format") if isinstance(content, dict) else None
        if isinstance(version, int) and version > cls.newest_format:
            raise ValueError(
                f"format {quoted(version)} is newer than this release reads "
                f"({cls.newest_format}); update Cairn"
            )
        return content

    @abstractmethod
    def draw(self) -> Text:
        """The set as `cairn components check` shows it."""

    def svg(self) -> str:
        """The set as `cairn components draw` gives it."""
        return typeset(self.name, self.draw())

    def warnings(self) -> list[str]:
        """What is allowed but may play badly."""
        return []

    @classmethod
    def built_in(cls) -> dict[str, Path]:
        """The files that ship with the game, by name."""
        return {path.stem: path for path in sorted(cls.folder.glob("*.toml"))}

    @classmethod
    def load(cls, source: str) -> Self:
        """A built-in set by name, or a user's by a path that ends in `.toml`."""
        if is_path(source):
            return cls.from_table(read_table(source), source)
        return cast(Self, _load_built_in(cls, source))

    @classmethod
    def from_table(cls, table: Table, path: FilePath) -> Self:
        """Checks what `read_table` found in the file at `path`."""
        with _naming(path):
            with suppress(ValidationError):
                return cls.model_validate(respelled(cls, dict(table)))
            faults = list_faults(cls, dict(table), table.text, cls.synonyms)
            raise ComponentError(faults[0], faults)


def is_path(source: str) -> bool:
    """Whether an option's value names a file rather than a built-in set."""
    return source.lower().endswith(".toml")


def read_table(path: FilePath) -> Table:
    text = read_text(path, LARGEST_FILE, ComponentError)
    with _naming(path):
        table = Table(parse_toml(text))
    table.text = text
    return table


@contextmanager
def _naming(path: FilePath) -> Iterator[None]:
    """Puts the file's name to the first fault, and says how to see the others."""
    try:
        yield
    except FileError as error:
        faults = getattr(error, "faults", ()) or [str(error)]
        more = f" ({how_many(faults)}; `cairn components check` lists them)"
        raise ComponentError(f"{path}: {error}{more * (len(faults) > 1)}", faults) from None


@cache
def _load_built_in(kind: type[ComponentSet], name: str) -> ComponentSet:
    files = kind.built_in()
    path = files.get(name.strip().lower())
    if path is None:
        raise unknown("component set", name, [*files, "or a path that ends in .toml"])
    return kind.from_table(read_table(path), path)
