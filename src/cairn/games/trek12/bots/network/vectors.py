"""Rows of float32 that compiled code keeps in the processor's vector registers.

Numba's own loops would store a running sum to memory after every row. Here LLVM is given whole
rows, and splits them to suit the processor: rating a pad's moves takes 54 µs, against 93 with
loops. Nothing is reordered or fused, so every processor gets the same result, as does plain Python.
"""

import operator
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, overload, register_model

from cairn.core.compiled import instruction

WORD = 64
"""The lanes that each word of `positives` stands for. Rows are at least this wide."""


class _Vector(types.Type):  # type: ignore[misc]
    def __init__(self, width: int) -> None:
        assert width.bit_count() == 1, "LLVM would take any other width apart lane by lane"
        self.width = width
        super().__init__(f"Vector({width})")


class _Registers(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, vector: _Vector) -> None:
        super().__init__(manager, vector, ir.VectorType(ir.FloatType(), vector.width))


register_model(_Vector)(_Registers)


def _row_pointer(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    kind = signature.args[0]
    matrix = context.make_array(kind)(context, builder, arguments[0])
    row = context.get_value_type(_Vector(kind.shape[1]))
    offset = builder.mul(arguments[1], cgutils.intp_t(kind.shape[1]))
    return builder.bitcast(builder.gep(matrix.data, [offset]), row.as_pointer())


def _lanes(builder: Any, vector: Any, lanes: Any) -> Any:
    chosen = ir.Constant(ir.VectorType(ir.IntType(32), len(lanes)), list(lanes))
    return builder.shuffle_vector(vector, vector, chosen)


def _above_zero(builder: Any, vector: Any) -> Any:
    return builder.fcmp_ordered(">", vector, vector.type(None))


def _load(typing: Any, matrix: Any, row: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_row_pointer(context, builder, signature, arguments), align=4)

    return _Vector(matrix.shape[1])(matrix, types.intp), generate


def _store(typing: Any, matrix: Any, row: Any, vector: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        builder.store(arguments[2], _row_pointer(context, builder, signature, arguments), align=4)

    return types.void(matrix, types.intp, _Vector(matrix.shape[1])), generate


def _scaled(typing: Any, vector: Any, factor: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        row, scalar = arguments
        first = builder.insert_element(row.type(None), scalar, cgutils.int32_t(0))
        return builder.fmul(row, _lanes(builder, first, [0] * vector.width))

    return vector(vector, types.float32), generate


def _where_positive(typing: Any, gate: Any, vector: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        gates, row = arguments
        return builder.select(_above_zero(builder, gates), row, row.type(None))

    return vector(vector, vector), generate


def _positives(typing: Any, vector: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        signs = _above_zero(builder, arguments[0])
        words = [
            builder.bitcast(_lanes(builder, signs, range(start, start + WORD)), ir.IntType(WORD))
            for start in range(0, vector.width, WORD)
        ]
        return context.make_tuple(builder, signature.return_type, words)

    return types.UniTuple(types.int64, vector.width // WORD)(vector), generate


def _dot(typing: Any, first: Any, second: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        terms = builder.fmul(*arguments)
        while (half := terms.type.count // 2) > 0:
            halves = (_lanes(builder, terms, range(start, start + half)) for start in (0, half))
            terms = builder.fadd(*halves)
        return builder.extract_element(terms, cgutils.int32_t(0))

    return types.float32(first, first), generate


def _add_operator(function: Any, instruction: str) -> None:
    def lanewise(typing: Any, first: Any, second: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            return getattr(builder, instruction)(*arguments)

        return first(first, first), generate

    apply = intrinsic(lanewise)

    def choose(first, second):  # type: ignore[no-untyped-def]  # Numba compares the annotations
        return (lambda first, second: apply(first, second)) if isinstance(first, _Vector) else None

    overload(function, jit_options={"forceinline": True})(choose)


_add_operator(operator.add, "fadd")
_add_operator(operator.sub, "fsub")


def _plain_dot(first: Any, second: Any) -> float:
    terms = first * second
    while len(terms) > 1:
        terms = np.add(*terms.reshape(2, -1))
    return float(terms[0])


# Each beside the same in plain Python. Vectors also have `+` and `-`.
load = instruction(_load, lambda matrix, row: matrix[row].copy())
store = instruction(_store, operator.setitem)
scaled = instruction(_scaled, lambda vector, factor: vector * np.float32(factor))
where_positive = instruction(_where_positive, lambda gate, vector: np.where(gate > 0, vector, 0))
dot = instruction(_dot, _plain_dot)
positives = instruction(
    _positives, lambda vector: np.packbits(vector > 0, bitorder="little").view("<u8").tolist()
)
"""The lanes above 0, as sets of `WORD` lanes each."""
