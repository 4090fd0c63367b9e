import json
import pickle
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cairn
from cairn import games
from cairn.core.records import format as record_format
from cairn.core.records.format import parse_record
from examples import scramble
from tests.conformance.observing import play_on, snapshot


def stored(name="trek12", moves=1000):
    return json.loads(play_on(cairn.new(name, seed=1), moves).record().to_json())


def edit(*path, to):
    def change(record):
        for key in path[:-1]:
            record = record[key]
        record[path[-1]] = to

    return change


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (edit("format", to=2), "format 2 is newer than this release"),
        (edit("rules", to=99), "rules version 99 is newer"),
        (edit("game", to="chess"), "unknown game 'chess'; choose from trek12"),
        (edit("players", to=40), "takes 1 to 12 players"),
        (edit("names", to=["Ann", "Bo"]), "2 names for 1 player"),
        (edit("names", to=["\x1b[2J"]), r"names\[0\]: a name cannot hold control"),
        (edit("options", "uses", to=9), "options: option uses"),
        (edit("components", to=[]), "components: 0 sets where the game needs 1"),
        (edit("components", 0, "edges", to=[[0, 99]]), r"components\[0\]"),
        (edit("setup_chance", to=[]), "setup_chance: 0 chance outcomes"),
        (edit("moves", 2, "move", to="sum@99"), r"move 3 \('sum@99'\)"),
        (edit("moves", 2, "seat", to="first"), r"moves\[2\].seat"),
        (edit("moves", 0, "chance", to=[77, 77]), "move 1 "),
        (edit("moves", to=[]), "result: the moves stop before the game is over"),
        (edit("result", "scores", to=[200]), "result: the moves give scores"),
        (edit("options", "sheet", to="\ud800"), "not valid Unicode"),
        (edit("setup_chance", to=[-1] * 100_000), r"setup_chance\[0\]: input should be greater"),
        (edit("components", 0, "edges", to=[0] * 200_000), r"components\[0\]: larger than"),
        (edit("moves", 0, "physics", to=[0] * 200_000), r"moves\[0\].physics: larger than"),
        (edit("moves", to=[{}] * 100_001), "limit of 100,000 moves"),
        (edit("Players", to=1), "'players' appears twice, in two spellings"),
        (edit("x" * 1000, to=1), r"x{100,200}\.\.\.x{100,200}: is not a known key"),
        (edit("x" * 100_000, to=1), r"the key 'x+\.\.\. is too long"),
        (edit("extra", to=1), "extra: is not a known key"),
    ],
)
def test_a_damaged_record_is_refused_with_its_file_and_place(tmp_path, damage, fault):
    record = stored()
    damage(record)
    (tmp_path / "game.json").write_text(json.dumps(record))
    with pytest.raises(cairn.RecordError, match=f"game.json: .*{fault}"):
        cairn.load(tmp_path / "game.json")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "line 1, column 1: not valid JSON"),
        ('{"format": 1,\n "game"', "line 2"),
        ("[1]", "not a Cairn record"),
        ("[" * 100_000, "nested too deeply|not valid JSON"),
        ('{"format": 1, "format": 1}', "appears twice"),
        ("{“format”: 1}", "line 1, column 2: .*curly quotes"),
        ('{"format": 1,\n}', "comma after the last|trailing comma"),
        ('// mine\n{"format": 1}', "line 1, column 1: .*a comment"),
        ("[" + "[]," * 1_000_000, "keys and values"),
    ],
    ids=[
        "empty",
        "cut short",
        "a list",
        "deep",
        "repeated key",
        "curly",
        "comma",
        "comment",
        "too many values",
    ],
)
def test_text_that_is_no_record_is_refused(text, fault):
    with pytest.raises(cairn.RecordError, match=fault):
        parse_record(text)


def test_a_record_keeps_names_and_outlives_its_component_file(tmp_path):
    sheet = tmp_path / "mine.toml"
    sheet.write_bytes(games.find("trek12").components.built_in()["kagkot"].read_bytes())
    game = play_on(cairn.new("trek12", sheet=sheet), 5)
    game.names = ("Åsa <b>",)
    game.save(tmp_path / "game.json")
    sheet.unlink()
    text = (tmp_path / "game.json").read_text(encoding="utf-8")
    (tmp_path / "game.json").write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    loaded = cairn.load(tmp_path / "game.json")
    assert (snapshot(loaded), loaded.names) == (snapshot(game), game.names)
    assert str(tmp_path) not in text


@pytest.mark.parametrize("names", [["Ann"], ["Ann", ""], ["Ann", "x" * 41], "AB"])
def test_names_that_no_record_could_hold_are_refused(names):
    game = cairn.new("trek12", players=2)
    with pytest.raises(cairn.OptionError, match="names"):
        game.names = names
    assert game.names == ()


def test_a_game_past_the_move_limit_is_saved_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(record_format, "MOST_MOVES", 5)
    game = play_on(cairn.new("trek12"), 6)
    game.save(tmp_path / "game.json")
    with pytest.raises(cairn.RecordError, match=r"limit of 5 moves.*any_size=True"):
        cairn.load(tmp_path / "game.json")
    assert snapshot(cairn.load(tmp_path / "game.json", any_size=True)) == snapshot(game)


def test_a_long_game_is_copied_without_its_steps_and_can_be_pickled(monkeypatch):
    monkeypatch.setattr(scramble, "TURNS", 1000)
    game = play_on(games.start(scramble.SPEC.setup(2, {}), seed=1), 3000)
    tracemalloc.start()
    copy = game.copy()
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert size < 8 * game.moves_played / 2
    play_on(copy, 5)
    assert (game.moves_played, copy.history[:3000]) == (3000, game.history)
    assert pickle.loads(pickle.dumps(game)).record() == game.record()


def test_a_resampled_game_says_why_it_cannot_be_saved(tmp_path):
    with pytest.raises(cairn.RecordError, match="resampled"):
        cairn.new("trek12").resample(0, 1).save(tmp_path / "game.json")


ODD_VALUES = [None, True, -1, 0, 1, 3, 200, 2**31, 10**30, 0.5, 1e300, "", "x", [], {}, [[]], [0]]


@pytest.mark.parametrize("name", games.names())
@given(st.data())
def test_any_changed_value_loads_or_is_refused_clearly(name, data):
    record = place = stored(name, 6)
    while True:
        key = data.draw(
            st.sampled_from(list(place if isinstance(place, dict) else range(len(place))))
        )
        if not (place[key] and isinstance(place[key], dict | list)):
            break
        place = place[key]
    place[key] = data.draw(st.sampled_from(ODD_VALUES))
    try:
        game = games.from_record(parse_record(json.dumps(record)))
    except cairn.CairnError as error:
        message = str(error)
    else:
        message = repr(play_on(game, 3))
    assert len(message.splitlines()) == 1
