"""Small sets, held as the bits of a whole number. Only compiled code can call these."""

from collections.abc import Callable, Iterator
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl
from numba.extending import lower_builtin, models, register_model

from cairn.core.compiled import instruction


def _instruction(plain: Callable[[int], int], build: Callable[[Any, Any], Any]) -> Any:
    def typed(typing: Any, bits: Any) -> Any:
        return types.int64(types.int64), lambda _, builder, __, given: build(builder, *given)

    return instruction(typed, lambda bits: plain(int(bits)))


def _lowest(builder: Any, bits: Any) -> Any:
    return builder.cttz(bits, cgutils.false_bit)


def _without_lowest(builder: Any, bits: Any) -> Any:
    return builder.and_(bits, builder.sub(bits, bits.type(1)))


size = _instruction(int.bit_count, lambda builder, bits: builder.ctpop(bits))
lowest = _instruction(lambda bits: (bits & -bits).bit_length() - 1, _lowest)
without_lowest = _instruction(lambda bits: bits & bits - 1, _without_lowest)


class _Members(types.SimpleIteratorType):  # type: ignore[misc]
    """Points to the members that are still to come."""


class _Pointer(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, members: _Members) -> None:
        super().__init__(manager, members, ir.IntType(64).as_pointer())


def _next(context: Any, builder: Any, signature: Any, given: Any, result: Any) -> None:
    bits = builder.load(given[0])
    result.set_valid(cgutils.is_not_null(builder, bits))
    result.yield_(_lowest(builder, bits))
    builder.store(_without_lowest(builder, bits), given[0])


register_model(_Members)(_Pointer)
lower_builtin("iternext", _Members)(iternext_impl(RefType.UNTRACKED)(_next))


def _each(typing: Any, bits: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        return cgutils.alloca_once_value(builder, given[0])

    return _Members("members", types.int64)(types.int64), generate


def _plain_each(bits: int) -> Iterator[int]:
    whole = int(bits)
    return (member for member in range(whole.bit_length()) if whole >> member & 1)


each = instruction(_each, _plain_each)
"""The members of a set in order, for a `for` loop."""


def _nonzero(typing: Any, counts: Any) -> Any:
    (length,) = counts.shape
    assert length < 64

    def generate(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        row = ir.VectorType(context.get_data_type(counts.dtype), length)
        start = context.make_array(counts)(context, builder, given[0]).data
        loaded = builder.load(builder.bitcast(start, row.as_pointer()), align=1)
        flags = builder.icmp_unsigned("!=", loaded, row(None))
        return builder.zext(builder.bitcast(flags, ir.IntType(length)), ir.IntType(64))

    return types.int64(counts), generate


nonzero = instruction(_nonzero, lambda counts: sum(1 << i for i in counts.nonzero()[0].tolist()))
"""The set of places where a record's array of whole numbers is not 0, found at one glance."""
