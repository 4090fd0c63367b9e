"""Compiling with Numba, and state for compiled code to work on.

The same functions also run as plain Python: all of them with `NUMBA_DISABLE_JIT=1`, and in a
`hurry` those whose machine code is not on disk yet.
"""

import sys
from collections.abc import Callable
from functools import cache, partial
from types import FunctionType, ModuleType
from typing import Any, ClassVar, Self, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba.core.dispatcher import Dispatcher, OmittedArg
from numba.extending import intrinsic

from cairn.core.compiled.stages import Entry
from cairn.core.hurry import hurry

FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])

Fields: TypeAlias = Any
"""A NumPy record, or an array of them, as compiled code sees it: fields are attributes."""

IS_COMPILING: bool = not numba.config.DISABLE_JIT
_PLAIN_INSTRUCTIONS: dict[int, Callable[..., Any]] = {}


def compiled_with(counts_back: bool = True, **options: Any) -> Callable[[FunctionT], FunctionT]:
    """Compiles a function on its first call, with options for `numba.njit`, and keeps the code."""

    def decorate(function: FunctionT) -> FunctionT:
        if not IS_COMPILING:
            return function
        dispatcher = Entry(function, counts_back, options)
        # Numba calls whatever this returns, and asks again as long as nothing has been compiled.
        dispatcher._compile_for_args = partial(_code_for, dispatcher)
        return cast(FunctionT, dispatcher)

    return decorate


_LEAN: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}

compiled = compiled_with()
"""For any function."""
entry = compiled_with(**_LEAN)
"""For one that allocates nothing, and so needs no reference counts."""
inner = entry
"""The same, for one that only compiled code calls."""
inlined = compiled_with(forceinline=True)
"""For a small one: it becomes part of each caller."""
rule = compiled_with(counts_back=False, **_LEAN)
"""`entry` for one in which no index that is worked out is below 0, as tests' bounds checks hold."""
small_rule = compiled_with(counts_back=False, forceinline=True, **_LEAN)
"""A `rule` that is `inlined`."""


def without_dispatch(function: FunctionT, *examples: object) -> FunctionT:
    """The function for arguments just like these, unchecked: Numba's check outlasts a move."""
    if not IS_COMPILING or _would_wait(function, examples):
        return function
    return cast(FunctionT, cast(Any, function).compile(tuple(map(numba.typeof, examples))))


def instruction(typed: Callable[..., Any], plain: Callable[..., Any]) -> Any:
    """An intrinsic, which only compiled code can call, and the same in plain Python."""
    if not IS_COMPILING:
        return plain
    built = intrinsic(typed)
    _PLAIN_INSTRUCTIONS[id(built)] = plain
    return built


def _code_for(dispatcher: Any, *given: Any) -> Any:
    if not _would_wait(dispatcher, given):
        return type(dispatcher)._compile_for_args(dispatcher, *given)
    hurry.has_run_plain = True
    return lambda *given: _plain(dispatcher)(
        *(each.value if isinstance(each, OmittedArg) else each for each in given)
    )


def _would_wait(dispatcher: Any, given: tuple[Any, ...]) -> bool:
    if not hurry.is_on:
        return False
    signature = tuple(map(dispatcher.typeof_pyval, given))
    is_loaded = signature in dispatcher.overloads
    return not (is_loaded or dispatcher._cache.code_for(signature, dispatcher.targetctx))


def _plain(value: Any) -> Any:
    """What a global of compiled code stands for in plain Python."""
    if isinstance(value, Dispatcher):
        function = value.py_func
        names = _plain_names(function.__module__)
        return FunctionType(
            function.__code__, names, None, function.__defaults__, function.__closure__
        )
    if isinstance(value, ModuleType) and value is not np:
        return _PlainModule(_plain_names(value.__name__))
    return _PLAIN_INSTRUCTIONS.get(id(value), value)


class _PlainNames(dict[str, Any]):
    """A module's globals in their plain forms."""

    def __missing__(self, name: str) -> Any:
        found = self[name] = _plain(vars(sys.modules[self["__name__"]])[name])
        return found


class _PlainModule:
    def __init__(self, names: _PlainNames) -> None:
        self._names = names

    def __getattr__(self, name: str) -> Any:
        return self._names[name]


@cache
def _plain_names(module: str) -> _PlainNames:
    return _PlainNames(__name__=module)


class _Record(np.void):  # type: ignore[misc]
    """As `np.record`, which reads a field several times more slowly."""

    __slots__ = ()
    __setattr__ = np.void.__setitem__

    def __getattr__(self, name: str) -> Any:
        try:
            found = self[name]
        except (IndexError, ValueError):
            raise AttributeError(name) from None
        is_bare = found.dtype.type is np.void
        return found.view(with_attributes(found.dtype)) if is_bare else found


def with_attributes(layout: np.dtype[Any]) -> np.dtype[Any]:
    """Makes fields attributes in plain Python too, at every depth. Nested, it loses alignment."""
    return np.dtype((_Record, layout))


def record_type(*fields: tuple[Any, ...]) -> np.dtype[Any]:
    return with_attributes(np.dtype(list(fields), align=True))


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
