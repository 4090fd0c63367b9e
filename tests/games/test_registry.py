import dataclasses
import subprocess
import sys

import pytest

import cairn
from cairn import games


@pytest.mark.parametrize(
    ("attempt", "fault"),
    [
        (lambda: cairn.new("trek"), "unknown game 'trek'; choose from .*trek12"),
        (lambda: cairn.new(["trek12"]), "unknown game"),
        (lambda: cairn.new("trek12", shet="dunai"), "unknown option 'shet'; choose from .*sheet"),
        (lambda: cairn.new("trek12", sheet="everest"), "choose from dhaulagiri, dunai, kagkot"),
        (lambda: cairn.new("trek12", players=0), "1 to 12 players, not 0"),
        (lambda: cairn.new("trek12", players=True), "players must be a whole number"),
        (lambda: cairn.new("trek12", seed="7"), "seed must be a whole number"),
        (lambda: cairn.bot("expert"), "choose from random, novice, skilled, master"),
        (lambda: cairn.new("trek12").view(1), "no seat 1"),
        (lambda: cairn.new("trek12").at(1), "no move 1"),
        (lambda: cairn.register(object), "takes a cairn.GameSpec"),
        (lambda: cairn.register(dataclasses.replace(games.find("trek12"))), "already registered"),
    ],
)
def test_a_wrong_name_or_value_is_refused_with_the_valid_ones(attempt, fault):
    with pytest.raises(cairn.OptionError, match=fault):
        attempt()


def test_any_whole_number_is_a_seed_of_its_own():
    keys = {cairn.new("trek12", seed=seed).record().key for seed in (0, 1, -1, 10**50)}
    assert len(keys) == 4


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("import cairn, cairn.cli", {"numba", "numpy", "fastapi", "pydantic"}),
        ("from cairn import games; [*map(games.find, games.names())]", {"numba", "rapier3d"}),
    ],
    ids=["the command", "the lobby's list of games"],
)
def test_nothing_heavy_is_imported_before_it_is_needed(code, unwanted):
    loaded = subprocess.check_output(
        [sys.executable, "-c", f"{code}; import sys; print(*sys.modules)"], text=True
    )
    assert not unwanted & set(loaded.split())
