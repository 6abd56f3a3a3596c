"""Two sums that numba compiles to whole-vector instructions.

Self-play spends most of its time in them. Written as loops they keep their totals in memory, and
here the totals stay in registers. The arrays must be fields of records, whose shapes numba knows.
"""

from functools import reduce
from typing import Any

import numba
from llvmlite import ir
from numba.extending import intrinsic

# A sum is split into this many, so that each addition need not wait for the last.
_LANES = 4


class _Arrays:
    """Writes the LLVM instructions that read and write an intrinsic's arrays."""

    def __init__(self, context: Any, builder: Any, signature: Any, values: Any) -> None:
        self._builder = builder
        self._data = [
            context.make_array(kind)(context, builder, value).data
            for kind, value in zip(signature.args, values, strict=True)
        ]

    def number(self, array: int, at: Any) -> Any:
        return self._builder.load(self._builder.gep(self._data[array], [at]))

    def row(self, array: int, width: int, at: Any) -> Any:
        return self._builder.load(self._address(array, width, at), align=1)

    def store(self, array: int, vector: Any) -> None:
        self._builder.store(vector, self._address(array, vector.type.count, _index(0)), align=1)

    def _address(self, array: int, width: int, at: Any) -> Any:
        start = self._builder.gep(self._data[array], [self._builder.mul(at, _index(width))])
        return self._builder.bitcast(start, ir.VectorType(start.type.pointee, width).as_pointer())


def _index(number: int) -> Any:
    return ir.Constant(ir.IntType(64), number)


def _sum_rows(typing: Any, total: Any, start: Any, table: Any, rows: Any) -> Any:
    """`total[:] = start + table[rows].sum(axis=0)`, in whole numbers."""
    width, how_many = total.shape[0], rows.shape[0]

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        arrays = _Arrays(context, builder, signature, values)
        vector = arrays.row(1, width, _index(0))
        for at in range(how_many):
            vector = builder.add(vector, arrays.row(2, width, arrays.number(3, _index(at))))
        arrays.store(0, vector)

    return numba.void(total, start, table, rows), emit


def _multiply(typing: Any, total: Any, vector: Any, matrix: Any) -> Any:
    """`total[:] = vector @ matrix`."""
    width, how_many = total.shape[0], vector.shape[0]

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        arrays = _Arrays(context, builder, signature, values)
        zeros = ir.Constant(ir.VectorType(ir.FloatType(), width), None)
        first_only = ir.Constant(ir.VectorType(ir.IntType(32), width), None)
        sums = [zeros] * _LANES
        for at in range(how_many):
            one = builder.insert_element(zeros, arrays.number(1, _index(at)), _index(0))
            factor, row = (
                builder.shuffle_vector(one, zeros, first_only),
                arrays.row(2, width, _index(at)),
            )
            product = builder.fmul(factor, row, flags=["contract"])
            sums[at % _LANES] = builder.fadd(sums[at % _LANES], product, flags=["contract"])
        arrays.store(0, reduce(builder.fadd, sums))

    return numba.void(total, vector, matrix), emit


sum_rows: Any = intrinsic(_sum_rows)
multiply: Any = intrinsic(_multiply)
