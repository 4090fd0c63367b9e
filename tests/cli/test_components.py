"""Typing in a set: its faults, its picture, and where it goes."""

import tomllib
from pathlib import Path

import pytest

import cairn
from cairn import games
from cairn.core.io.toml import lines_of

SLIPS = {
    '"field", front = 2, back = 1': ('"feild", front = 2, back = 1', "tiles[1].terrain: input"),
    "hand_size = 5": ("hand_siz = 5", "did you mean hand_size?"),
    'name = "Trainee Gopher"': ('name = "Manager lizard"', "another card is already called"),
    "cost = 5": ("Price = 5", "in 'Pilot Redstart', cards[8].Price: is not a known key; did you "),
    "{ move = 6 }": ("{ fly = 6, dig = 1 }", "the keys are move, dig, coin"),
    "count = 3": ("count = -3", "in 'Professor Crocodile-bird', cards[11].count"),
    "players = [2]": ("players = [7]", "layouts.two_player.players[0]"),
}


def exported(cairn_command, game, **edits):
    text = cairn_command("components", "export", game)[1]
    for old, new in edits.items():
        text = text.replace(old, new, 1)
    Path("mine.toml").write_text(text, "utf-8")
    return text


def test_a_check_lists_every_fault_with_its_line(cairn_command):
    text = exported(cairn_command, "relic-hunters", **{k: new for k, (new, _) in SLIPS.items()})
    status, _, err = cairn_command("components", "check", "mine.toml")
    *faults, total = err.splitlines()
    assert (status, total) == (1, f"cairn: mine.toml has {len(SLIPS)} faults")
    for fault, (typed, words) in zip(faults, SLIPS.values(), strict=True):
        line = text[: text.index(typed)].count("\n") + 1
        assert (fault.startswith(f"mine.toml: line {line}: "), words in fault) == (True, True)
    assert faults[3].endswith("mean cost?")
    with pytest.raises(cairn.ComponentError, match=r"tiles\[1\].* \(7 faults; "):
        cairn.new("relic-hunters", components="mine.toml")


def test_a_check_lists_every_slip_in_the_syntax(cairn_command):
    Path("mine.toml").write_text("name = “Hill”\nsummit = 5\ncells = [{ x = 0,5, y = 0 }]", "utf-8")
    first, second, _ = cairn_command("components", "check", "mine.toml")[2].splitlines()
    assert ("curly quotes" in first, "line 3" in second) == (True, True)


def test_a_line_is_found_however_the_file_is_laid_out():
    text = """a = '''x = 1
    [b] # "'''   # ] = {
    when = 1979-05-27 07:32:00
    [[Big-Card]]
    [[Big-Card]]
    "q.r" . s = [ # [
      [], { t = "}", u.v = [1.5,
      2] },
    ]
    [Big-Card.w]
    x = 1"""
    assert tomllib.loads(text)
    lines, inner = lines_of(text), ("bigcard", 1, "q.r", "s", 1)
    places = [("when",), ("bigcard", 0), inner, (*inner, "u", "v", 1), ("bigcard", 1, "w", "x")]
    assert [lines[place] for place in places] == [3, 4, 7, 8, 11]


def test_a_set_is_installed_where_the_export_says_and_replaces_none_unasked(cairn_command):
    command = ["components", "install", "mine.toml", "--data", "data"]
    target, text = Path("data/components/trek12/mine.toml"), exported(cairn_command, "trek12")
    assert "components/trek12/" in text
    assert (
        "cairn components install mine.toml" in cairn_command("components", "check", "mine.toml")[1]
    )
    assert [cairn_command(*command)[0] for _ in range(2)] == [0, 0]
    edited = exported(cairn_command, "trek12", Dunai="Ours")
    assert ("--replace" in cairn_command(*command)[2], target.read_text("utf-8")) == (True, text)
    assert (cairn_command(*command, "--replace")[0], target.read_text("utf-8")) == (0, edited)
    Path("mine.toml").write_text("cells = 5")
    assert (cairn_command(*command, "--replace")[0], target.read_text("utf-8")) == (1, edited)


@pytest.mark.parametrize("game", ["trek12", "relic-hunters", "dinosaur"])
def test_a_set_is_drawn_from_its_file_or_its_name(cairn_command, game):
    exported(cairn_command, game)
    (name,) = games.find(game).options().component_sources()
    assert cairn_command("components", "draw", "mine.toml", "-o", "mine.svg")[0] == 0
    assert Path("mine.svg").read_text() == cairn_command("components", "draw", name)[1]
    assert games.find(game).components.load(name).svg() in Path("mine.svg").read_text()
    assert "exists" in cairn_command("components", "draw", name, "-o", "mine.svg")[2]
