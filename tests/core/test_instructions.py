"""What compiled code has besides Numba's own, against the same in plain Python."""

import sys

import numpy as np
import pytest

from cairn.core.compiled import IS_COMPILING, _plain, record_type, rule
from cairn.core.compiled.bits import each, nonzero
from cairn.core.compiled.shelves import Shelf, picked

HEAP = record_type(("copies", np.int8, 60), ("next", np.int8))
only_compiled = pytest.mark.skipif(not IS_COMPILING, reason="plain Python has no such thing")


@rule
def list_kinds(heaps, kinds):
    count = 0
    for kind in each(nonzero(heaps[0].copies)):
        kinds[count] = kind
        count += 1
    return count


@pytest.mark.parametrize("function", [list_kinds, _plain(list_kinds)], ids=["compiled", "plain"])
@pytest.mark.parametrize("present", [[], [0], [3, 31, 32, 59], list(range(60))])
def test_each_place_that_is_not_zero_comes_once_and_in_order(function, present):
    heaps, kinds = np.zeros(1, HEAP), np.zeros(60, np.int64)
    heaps["copies"][0, present], heaps["next"] = -128, 1
    assert kinds[: function(heaps, kinds)].tolist() == present


@rule
def look_up(numbers, index):
    return numbers[index]


@only_compiled
def test_bounds_checks_catch_a_rule_that_counts_back():
    assert look_up(np.arange(3), 2) == 2
    with pytest.raises(IndexError):
        look_up(np.arange(3), -1)


@rule
def pick(addresses, numbers, count):
    return picked(addresses, numbers, count)


@only_compiled
def test_a_shelf_gives_what_it_has_made_and_loses_no_reference():
    shelf, numbers = Shelf(10, lambda number: [number]), np.array([7, 2, 7, 5], np.int16)
    seven, two = shelf[7], shelf[2]
    references = sys.getrefcount(seven)
    assert pick(shelf.addresses, numbers, 0) == ()
    assert [*map(id, pick(shelf.addresses, numbers, 3))] == [id(seven), id(two), id(seven)]
    assert pick(shelf.addresses, numbers, 4) is None
    assert sys.getrefcount(seven) == references
    assert shelf[5] == [5]
    assert pick(shelf.addresses, numbers, 4) == ([7], [2], [7], [5])
