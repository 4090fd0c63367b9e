"""Learned weights on disk: those that ship with a game, and those that a user has trained.

A file is an `.npz` archive without pickle, whose array `weights` is one row of numbers.
"""

import io
import zipfile
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_data_path

from cairn.core.components import ComponentSet
from cairn.core.errors import FileError
from cairn.core.io.files import make_folder, write_atomically

_LARGEST_HEADER = 4096
_DAMAGE = (
    *(OSError, EOFError, KeyError, ValueError, TypeError, MemoryError, RuntimeError),
    *(zipfile.BadZipFile, zlib.error),
)


def trained_folder() -> Path:
    """Where `cairn train` puts the weights of every game."""
    return user_data_path("cairn") / "trained"


@dataclass(frozen=True, eq=False, kw_only=True)
class Weights:
    """Where one game's weights are, for each of its component sets."""

    game: str
    version: int
    """Part of a file's name, so that a release with another model leaves older files alone."""
    size: int
    """How many numbers a file holds."""
    components: type[ComponentSet]
    shipped: Path
    """A folder with `NAME.npz` for each built-in set."""
    shape_of: Callable[[Any], str]
    """A short name for all of a set that good play depends on. Sets that agree share weights."""

    def users_file(self, components: ComponentSet) -> Path:
        return trained_folder() / f"{self.game}-{self.shape_of(components)}-v{self.version}.npz"

    def shipped_file(self, components: ComponentSet) -> Path | None:
        return self._shipped_files.get(self.shape_of(components))

    def file(self, components: ComponentSet) -> Path | None:
        """The file that bots play the set with, or None if it has not been trained."""
        if shipped := self.shipped_file(components):
            return shipped
        own = self.users_file(components)
        return own if own.is_file() else None

    def load(self, components: ComponentSet) -> NDArray[Any] | None:
        """The set's weights, if any: the same read-only array until their file changes."""
        path = self.file(components)
        return None if path is None else _kept(self, path, path.stat().st_mtime_ns)

    def read(self, path: Path) -> NDArray[Any]:
        return read_arrays(path, {"weights": (self.size,)})["weights"]

    def save(self, components: ComponentSet, weights: NDArray[Any]) -> Path:
        """Keeps them as the user's, in the precision that they have."""
        path = self.users_file(components)
        write_arrays(path, {"weights": weights})
        return path

    @cached_property
    def _shipped_files(self) -> dict[str, Path]:
        files = self.shipped.glob("*.npz")
        return {self.shape_of(self.components.load(path.stem)): path for path in files}


@lru_cache(maxsize=8)
def _kept(weights: Weights, path: Path, modified: int) -> NDArray[Any]:
    numbers = weights.read(path)
    numbers.flags.writeable = False
    return numbers


def write_arrays(path: Path, arrays: Mapping[str, Any]) -> None:
    content = io.BytesIO()
    np.savez(content, allow_pickle=False, **arrays)
    make_folder(path.parent)
    write_atomically(path, content.getvalue())


def read_arrays(path: Path, shapes: Mapping[str, tuple[int, ...]]) -> dict[str, NDArray[Any]]:
    """Arrays of finite numbers, of just these shapes. Anything else raises `FileError`."""
    try:
        with zipfile.ZipFile(path) as archive:
            return {name: _array(archive, f"{name}.npy", shape) for name, shape in shapes.items()}
    except _DAMAGE:
        raise FileError(f"{path}: damaged or unreadable; delete it and train again") from None


def _array(archive: zipfile.ZipFile, name: str, shape: tuple[int, ...]) -> NDArray[Any]:
    if archive.getinfo(name).file_size > _LARGEST_HEADER + 8 * np.prod(shape):
        raise ValueError
    array: NDArray[Any] = np.load(archive.open(name))
    if array.shape != shape or not np.isfinite(array).all():
        raise ValueError
    return array
