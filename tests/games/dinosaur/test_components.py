import pytest

import cairn
from cairn.core.errors import ComponentError
from cairn.games.dinosaur.components.box import Components

VALLEY = Components.built_in()["valley"].read_text(encoding="utf-8")


def edited(tmp_path, *changes):
    text = VALLEY
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    path = tmp_path / "mine.toml"
    path.write_text(text, encoding="utf-8")
    return path


def test_a_users_die_bones_and_tools_are_played_with(tmp_path):
    changes = ("[1, 1, 2, 2, 3, 3]", "[5]"), ("bones = 3", "bones = 6"), ("mass = 3.0", "mass = 4")
    game = cairn.new("dinosaur", seed=1, components=edited(tmp_path, *changes))
    game.play(0, "roll")
    view = game.view(None)
    assert (view.die, view.hammer.mass) == (5, 4)
    assert sum(all(boulder.bones) for boulder in view.boulders) == 12


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("count = 12", "count = 11", "add up to 23"),
        ("bones = 4", "bones = 7", r"boulders\[2\].bones"),
        ("[1, 1, 2, 2, 3, 3]", "[]", "die"),
        ("[1, 1, 2, 2, 3, 3]", "[0]", r"die\[0\]"),
        ("[1, 1, 2, 2, 3, 3]", "[4]", "reaches no tool from square 3"),
        ('"glass"', '"spade"', r"track\[2\]"),
        ("mass = 3.0", "mass = nan", "hammer.mass"),
        ("mass = 3.0", "mass = true", "hammer.mass"),
        ("speed = 0.15", "speed = 15", "chisel.tremor.speed"),
    ],
)
def test_a_faulty_set_is_refused_and_the_place_named(tmp_path, old, new, why):
    with pytest.raises(ComponentError, match=why):
        cairn.new("dinosaur", components=edited(tmp_path, (old, new)))


def test_a_set_that_plays_badly_is_warned_of(tmp_path):
    dull = Components.load(str(edited(tmp_path, ('"glass"', '"hammer"'))))
    assert dull.warnings() == ["the track has no magnifying glass, so nothing leaves the deposit"]
    assert Components.load("valley").warnings() == []
