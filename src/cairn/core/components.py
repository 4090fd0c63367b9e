"""Component sets: the sheets, cards and dice that users can copy, edit and pass in."""

from abc import abstractmethod
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Self, cast

from pydantic import Field, ValidationError, model_validator
from rich.text import Text

from cairn.core.errors import ComponentError, FileError, unknown
from cairn.core.io.files import FilePath, read_text
from cairn.core.io.spelling import respelled
from cairn.core.io.text import quoted
from cairn.core.io.toml import parse_toml
from cairn.core.values import Name, Value, first_fault

LARGEST_FILE = 256 * 1024


class ComponentSet(Value):
    """The content of one component file. A game's subclass validates all that its rules assume."""

    folder: ClassVar[Path]
    """Where the built-in TOML files are. They are commented, as users start from a copy."""
    newest_format: ClassVar[int] = 1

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
    def from_table(cls, table: dict[str, Any], path: FilePath) -> Self:
        """Checks what `read_table` found in the file at `path`."""
        try:
            return cls.model_validate(respelled(cls, table))
        except FileError as error:
            raise ComponentError(f"{path}: {error}") from None
        except ValidationError as error:
            raise ComponentError(f"{path}: {first_fault(error)}") from None


def is_path(source: str) -> bool:
    """Whether an option's value names a file rather than a built-in set."""
    return source.lower().endswith(".toml")


def read_table(path: FilePath) -> dict[str, Any]:
    """The parsed, unchecked content of a component file."""
    text = read_text(path, LARGEST_FILE, ComponentError)
    try:
        return parse_toml(text)
    except FileError as error:
        raise ComponentError(f"{path}: {error}") from None


@cache
def _load_built_in(kind: type[ComponentSet], name: str) -> ComponentSet:
    files = kind.built_in()
    path = files.get(name.strip().lower())
    if path is None:
        raise unknown("component set", name, [*files, "or a path that ends in .toml"])
    return kind.from_table(read_table(path), path)
