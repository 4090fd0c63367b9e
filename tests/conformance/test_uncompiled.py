"""The rules run as plain Python too, and play the same games."""

import json
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

import cairn
from cairn.envs.episodes import encoding_of
from tests.conformance.setups import SETUPS, label

# Plain Python is slow, so the bots only open a game, and the longest games are cut short.
OPENING = ["novice", "skilled"] * 2
MOST_MOVES = 150
ASK = f"""
import json
from cairn.core.hurry import hurrying
with hurrying():
    import {__name__} as test
    print(json.dumps(test.records()))
"""


def records():
    games = {label(setup): played(*setup) for setup in SETUPS}
    return {name: [game.record().to_json(), observed(game)] for name, game in games.items()}


def observed(game):
    return game.spec.encoding and encoding_of(game.setup).observe(game, 0).tolist()


def played(name, options):
    game = cairn.new(name, seed=5, **options)
    chooser = random.Random(5)
    bots = [cairn.bot(level, seed=5) for level in OPENING if level in game.spec.bot_levels]
    while not game.is_over and game.moves_played < MOST_MOVES:
        seat = game.to_move[0]
        move = bots.pop().choose(game, seat) if bots else chooser.choice(game.legal_moves(seat))
        game.play(seat, move)
    return game


@pytest.mark.parametrize("compiler", ["switched off", "not waited for"])
def test_games_have_the_same_records_uncompiled(compiler, tmp_path):
    is_off = str(int(compiler == "switched off"))
    plain = subprocess.run(
        [sys.executable, "-W", "error::RuntimeWarning", "-c", ASK],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"NUMBA_DISABLE_JIT": is_off, "NUMBA_CACHE_DIR": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert plain.returncode == 0, plain.stderr
    assert json.loads(plain.stdout) == records()
    assert not list(tmp_path.iterdir()), "something was compiled"
