"""Trained networks on disk: those that ship with the game, and a user's own."""

import hashlib
import io
import zipfile
import zlib
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from platformdirs import user_data_path

from cairn.core.compiled import Fields
from cairn.core.errors import FileError
from cairn.core.io.files import write_atomically
from cairn.games.trek12.bots.network.layers import NETWORK, aligned_zeros
from cairn.games.trek12.components import Sheet

FORMAT = 1
"""Part of a file's name, so that a release with another network leaves older files alone."""

_SHIPPED = Path(__file__).parents[1] / "trained"
_LARGEST_CONTENT = 4 * NETWORK.itemsize


@lru_cache(maxsize=64)
def shape_of(sheet: Sheet) -> str:
    """A name for all that good play depends on: the circles' limits, and which of them touch."""
    shape = [(cell.limit, sheet.neighbours(index)) for index, cell in enumerate(sheet.cells)]
    return hashlib.sha256(repr(shape).encode()).hexdigest()[:16]


def users_file(sheet: Sheet) -> Path:
    """Where training puts a sheet's network."""
    return user_data_path("cairn") / "trained" / f"trek12-{shape_of(sheet)}-v{FORMAT}.npz"


def shipped_file(sheet: Sheet) -> Path | None:
    return _shipped_files().get(shape_of(sheet))


@cache
def _shipped_files() -> dict[str, Path]:
    return {shape_of(Sheet.load(path.stem)): path for path in _SHIPPED.glob("*.npz")}


def network_for(sheet: Sheet) -> Fields | None:
    """The sheet's network, as an array of one, or None if it has not been trained."""
    if shipped := shipped_file(sheet):
        return _kept_network(shipped, 0)
    path = users_file(sheet)
    return _kept_network(path, path.stat().st_mtime_ns) if path.is_file() else None


@lru_cache(maxsize=8)
def _kept_network(path: Path, modified: int) -> Fields:
    return read_network(path)


def read_network(path: Path) -> Fields:
    network = aligned_zeros(NETWORK)
    weights = as_numbers(network)
    weights[:] = read_arrays(path, {"weights": weights.shape})["weights"]
    return network


def save_network(path: Path, network: Fields) -> None:
    """Half precision halves the file, and costs no strength."""
    write_arrays(path, {"weights": as_numbers(network).astype(np.float16)})


def as_numbers(network: Fields) -> Fields:
    """A network's own memory, as one row of numbers."""
    return network.view(np.float32)


def write_arrays(path: Path, arrays: Mapping[str, Any]) -> None:
    content = io.BytesIO()
    np.savez(content, allow_pickle=False, **arrays)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as fault:
        raise FileError(f"{path.parent}: cannot make this folder: {fault.strerror}") from None
    write_atomically(path, content.getvalue())


def read_arrays(path: Path, shapes: Mapping[str, tuple[int, ...]]) -> dict[str, Fields]:
    """Arrays of finite numbers, of just these shapes. Anything else raises `FileError`."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > _LARGEST_CONTENT:
                raise ValueError
            arrays = {name: np.load(archive.open(f"{name}.npy")) for name in shapes}
        for name, array in arrays.items():
            if array.shape != shapes[name] or not np.isfinite(array).all():
                raise ValueError
    except _DAMAGE:
        raise FileError(f"{path}: damaged or unreadable; delete it and train again") from None
    return arrays


_DAMAGE = (
    *(OSError, EOFError, KeyError, ValueError, TypeError, MemoryError, RuntimeError),
    *(zipfile.BadZipFile, zlib.error),
)
