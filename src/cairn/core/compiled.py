"""Compiling with Numba, and state for compiled code to work on.

With `NUMBA_DISABLE_JIT=1` nothing is compiled, and the same functions run as plain Python.
"""

from collections.abc import Callable
from typing import Any, ClassVar, Self, TypeAlias, TypeVar, cast

import numba
import numpy as np

from cairn.core.io.code_cache import CodeCache

FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])

Fields: TypeAlias = Any
"""A NumPy record, or an array of them, as compiled code sees it: fields are attributes."""

IS_COMPILING: bool = not numba.config.DISABLE_JIT


def compiled_with(**options: Any) -> Callable[[FunctionT], FunctionT]:
    """Compiles a function on its first call, with options for `numba.njit`, and keeps the code."""

    def decorate(function: FunctionT) -> FunctionT:
        if not IS_COMPILING:
            return function
        dispatcher = numba.njit(**options)(function)
        dispatcher._cache = CodeCache(function)
        return cast(FunctionT, dispatcher)

    return decorate


_LEAN = {"_nrt": False, "no_cfunc_wrapper": True, "error_model": "numpy"}

compiled = compiled_with()
"""For any function."""
entry = compiled_with(**_LEAN)
"""For one that allocates nothing, and so needs no reference counts."""
inner = compiled_with(**_LEAN, no_cpython_wrapper=True)
"""`entry` for one that Python never calls, which halves the time to compile. A call would crash."""
inlined = compiled_with(forceinline=True, no_cpython_wrapper=True, no_cfunc_wrapper=True)
"""For a small one that Python never calls: it becomes part of each caller."""


def without_dispatch(function: FunctionT, *examples: object) -> FunctionT:
    """The function for arguments just like these, unchecked: Numba's check outlasts a move."""
    if not IS_COMPILING:
        return function
    return cast(FunctionT, cast(Any, function).compile(tuple(map(numba.typeof, examples))))


def record_type(*fields: tuple[Any, ...]) -> np.dtype[Any]:
    """A record's layout. Its fields are attributes in plain Python too."""
    return np.dtype((np.record, np.dtype(list(fields), align=True)))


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
