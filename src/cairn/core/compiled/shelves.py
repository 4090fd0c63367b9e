"""Python objects by number, of which compiled code makes a tuple ten times faster than Python."""

import mmap
from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import box, models, register_model

from cairn.core.compiled import instruction

ItemT = TypeVar("ItemT")


class Shelf(dict[int, ItemT]):
    """Makes the object of a number below `size` when it is first asked for, and keeps it.

    Never remove or replace one: compiled code knows them by their `addresses`.
    """

    __slots__ = ("_make", "addresses")

    def __init__(self, size: int, make: Callable[[int], ItemT]) -> None:
        self._make = make
        # Only the pages that are written take memory.
        memory = mmap.mmap(-1, size * np.uintp().itemsize, access=mmap.ACCESS_COPY)
        self.addresses = np.frombuffer(memory, np.uintp)

    def __missing__(self, number: int) -> ItemT:
        item = self.setdefault(int(number), self._make(int(number)))  # another thread may be first
        self.addresses[number] = id(item)
        return item


class _Made(types.Opaque):  # type: ignore[misc]
    """A new Python object, for a compiled function to return at once."""


register_model(_Made)(models.OpaqueModel)
box(_Made)(lambda kind, made, boxing: made)


def _picked(typing: Any, addresses: Any, numbers: Any, count: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        def call(name: str, result: Any, *arguments: Any) -> Any:
            kind = ir.FunctionType(result, [argument.type for argument in arguments])
            return builder.call(
                cgutils.get_or_insert_function(builder.module, kind, name), arguments
            )

        python = context.get_python_api(builder)
        shelf = context.make_array(addresses)(context, builder, given[0]).data
        wanted = context.make_array(numbers)(context, builder, given[1]).data
        made = call("PyTuple_New", python.pyobj, given[2])
        result = cgutils.alloca_once_value(builder, made)
        length = builder.select(cgutils.is_null(builder, made), given[2].type(0), given[2])
        with cgutils.for_range(builder, length) as loop:
            number = builder.load(builder.gep(wanted, [loop.index]))
            item = builder.inttoptr(builder.load(builder.gep(shelf, [number])), python.pyobj)
            with cgutils.if_unlikely(builder, cgutils.is_null(builder, item)):
                python.decref(made)
                builder.store(python.make_none(), result)
                loop.do_break()
            python.incref(item)
            call("PyTuple_SetItem", cgutils.int32_t, made, loop.index, item)
        return builder.load(result)

    return _Made("made")(addresses, numbers, types.intp), generate


picked = instruction(_picked, lambda addresses, numbers, count: None)
"""A tuple of a shelf's objects for the first `count` numbers. It needs Python's lock.

None if one is not made yet, and always in plain Python: then ask the shelf itself.
"""
