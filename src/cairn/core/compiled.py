"""Numba compilation, with a disk cache that notices every edit, and state for it to work on."""

import ast
import hashlib
import sys
import threading
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Self, TypeAlias, TypeVar, cast

import numba
import numpy as np
from platformdirs import user_cache_path

FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])

Fields: TypeAlias = Any
"""A NumPy record, or an array of them, as compiled code sees it: fields are attributes."""

_PACKAGE = Path(__file__).parents[1]
_CONFIGURED_CACHE: str = numba.config.CACHE_DIR
_cache_setting = threading.Lock()


def compiled_with(**options: Any) -> Callable[[FunctionT], FunctionT]:
    """`compiled`, with further options for `numba.njit` such as `inline="always"`."""

    def decorate(function: FunctionT) -> FunctionT:
        folder = _cache_folder(function.__module__)
        # Numba reads this setting once per function, as it is decorated.
        with _cache_setting:
            numba.config.CACHE_DIR = folder
            try:
                dispatcher = numba.njit(cache=True, **options)(function)
            except RuntimeError:  # no folder is writable
                dispatcher = numba.njit(**options)(function)
            finally:
                numba.config.CACHE_DIR = _CONFIGURED_CACHE
        return cast(FunctionT, dispatcher)

    return decorate


def compiled(function: FunctionT) -> FunctionT:
    """Compiles a function on its first call and keeps the result on disk."""
    return compiled_with()(function)


@cache
def _cache_folder(module: str) -> str:
    """A folder named for all that the module's machine code depends on.

    Numba's own cache looks only at the function's file, so it misses an edit to a callee or a
    constant in another one, and it does not tell bounds-checked code from unchecked.
    """
    sources = {Path(sys.modules[module].__file__ or "")}
    unread = list(sources)
    while unread:
        found = _imported_files(unread.pop()) - sources
        sources |= found
        unread += found
    digest = hashlib.sha256(str(numba.config.BOUNDSCHECK).encode())
    for source in sorted(sources):
        digest.update(source.read_bytes())
    root = Path(_CONFIGURED_CACHE) if _CONFIGURED_CACHE else user_cache_path("cairn") / "compiled"
    return str(root / digest.hexdigest()[:16])


@cache
def _imported_files(source: Path) -> frozenset[Path]:
    files = (
        _PACKAGE.joinpath(*name.split(".")[1:]).with_suffix(".py")
        for name in _imported_names(source)
        if name.startswith("cairn.")
    )
    return frozenset(file for file in files if file.is_file())


def _imported_names(source: Path) -> Iterator[str]:
    for statement in ast.parse(source.read_bytes()).body:
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom) and statement.module:
            yield statement.module
            yield from (f"{statement.module}.{alias.name}" for alias in statement.names)


class Struct:
    """One NumPy record with named fields, shared by Python and compiled code.

    Pass `array` to compiled functions, which take `array[0]`: Numba dispatches on a length-1 array
    of one module-level dtype ten times faster than on a record. Copies go through the bytes, which
    is thirty times faster than copying field by field.
    """

    dtype: ClassVar[np.dtype[Any]]
    __slots__ = ("array", "buffer")

    def __init__(self, content: bytes | bytearray | None = None) -> None:
        self.buffer = bytearray(self.dtype.itemsize) if content is None else bytearray(content)
        self.array: Fields = np.frombuffer(self.buffer, self.dtype)

    @classmethod
    def offset(cls, field: str) -> int:
        """Where a field starts in `buffer`, which Python reads much faster than `array`."""
        assert cls.dtype.fields is not None
        return int(cls.dtype.fields[field][1])

    def copy(self) -> Self:
        return type(self)(self.buffer)

    def __reduce__(self) -> tuple[type[Self], tuple[bytes]]:
        return type(self), (bytes(self.buffer),)
