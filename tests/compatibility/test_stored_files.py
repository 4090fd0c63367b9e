"""Files as released versions wrote them. They must open for ever, so never rewrite one."""

import json
from pathlib import Path

import pytest

import cairn
from cairn import games

HERE = Path(__file__).parent


@pytest.mark.parametrize("path", sorted(HERE.glob("records/*.json")), ids=lambda path: path.stem)
def test_a_stored_record_replays_whole(path):
    stored = json.loads(path.read_text(encoding="utf-8"))
    game = cairn.load(path)
    assert [str(move) for _, move in game.history] == [move["move"] for move in stored["moves"]]
    if "result" in stored:
        assert {"scores": list(game.scores), "winners": list(game.winners)} == stored["result"]
    else:
        seat = game.to_move[0]
        game.play(seat, game.legal_moves(seat)[0])


@pytest.mark.parametrize(
    "path", sorted(HERE.glob("components/*/*.toml")), ids=lambda path: path.stem
)
def test_a_stored_component_file_starts_a_game(path):
    spec = games.find(path.parent.name.replace("_", "-"))
    game = cairn.new(spec.name, **{spec.options.component_option: path})
    assert game.legal_moves(game.to_move[0])
