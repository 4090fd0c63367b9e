"""What the manual shows must stay. surface.txt holds what it showed at the last release.

So a name may come into the manual freely. One that leaves surface.txt is a break, which needs its
upgrade step in the changelog. Before a release, run `python -m tests.compatibility.surface`.
"""

import pytest

from tests.compatibility import surface

LISTED = surface.LISTED.read_text().splitlines()


@pytest.fixture(scope="module")
def offered():
    return surface.offered()


def test_no_promised_name_has_disappeared(offered):
    assert [name for name in LISTED if name not in offered and not surface.exists(name)] == []


def test_only_what_the_manual_shows_is_promised(offered):
    assert [name for name in LISTED if not offered.get(name)] == []


def test_every_python_name_that_the_manual_spells_out_exists():
    assert [name for name in surface.dotted_names() if not surface.exists(name)] == []
