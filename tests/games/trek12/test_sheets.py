"""A user's own sheet, and the other options."""

import random
from xml.etree import ElementTree

import pytest

import cairn
from cairn.games.trek12.components import Sheet
from tests.games.trek12.positions import climb, play_to_the_end, random_sheet, ridge, sheet_of

HILL = """
name = "Hill"
cells = [{ x = 0, y = 0 }, { x = 1, y = 0, limit = 6 }, { x = 2, y = 0 }]
edges = [[0, 1], [1, 2]]
"""


def saved(tmp_path, text):
    path = tmp_path / "hill.toml"
    path.write_text(text, encoding="utf-8")
    return path


def test_a_sheet_needs_only_a_name_cells_and_edges(tmp_path):
    game = play_to_the_end(cairn.new("trek12", sheet=saved(tmp_path, HILL), seed=1))
    assert (game.moves_played, game.winners) == (3, (0,))


@pytest.mark.parametrize("name", Sheet.built_in())
def test_edges_that_are_left_out_follow_from_the_positions(tmp_path, name):
    text = Sheet.built_in()[name].read_text("utf-8").partition("edges = [")[0]
    assert Sheet.load(str(saved(tmp_path, text))) == Sheet.load(name)


def test_a_blank_sheet_fits_a4_and_letter_and_holds_every_circle():
    tower = Sheet(name="<b>&\uffff", cells=[{"x": 0, "y": y} for y in range(25)])
    for sheet in [tower, ridge(2), random_sheet(random.Random(1)), Sheet.load("dhaulagiri")]:
        page = ElementTree.fromstring(sheet.svg())
        width, height = (float(page.get(side).removesuffix("mm")) for side in ("width", "height"))
        assert (width <= 210 - 20, height <= 279.4 - 20) == (True, True)
        circles = page.findall(".//{*}circle")
        assert len(circles) == len(sheet.cells)
        for x, y, r in ([float(each.get(key)) for key in ("cx", "cy", "r")] for each in circles):
            assert (r <= x <= width - r, r <= y <= height * 0.6) == (True, True)


def test_a_record_holds_its_sheet(tmp_path):
    game = play_to_the_end(cairn.new("trek12", sheet=saved(tmp_path, HILL), seed=1))
    game.save(tmp_path / "game.json")
    (tmp_path / "hill.toml").unlink()
    assert cairn.load(tmp_path / "game.json").view(0) == game.view(0)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('name = "Hill"', "", "name: is missing"),
        ("[1, 2]]", "]", "not connected; no path leads from circle 0 to 2"),
        ("2, y = 0 }]\nedges = [[0, 1], [1, 2]]", "3, y = 0 }]", "to 2 .without edges, circles"),
        ("[1, 2]", "[1, 3]", r"edges\[1\]: there is no circle 3; circles are 0 to 2"),
        ("[1, 2]", "[1, -1]", r"edges\[1\]: there is no circle -1"),
        ("[1, 2]", "[2, 2]", "circle 2 cannot touch itself"),
        ("[1, 2]", "[1, 2], [1, 0]", r"edges\[2\]: 1 and 0 are already joined"),
        ("[1, 2]", "[0, 1, 2]", r"edges\[1\]"),
        ("limit = 6", "limit = 13", r"cells\[1\].limit: .* 12, not 13"),
        ("limit = 6", "limit = true", r"cells\[1\].limit"),
        ("limit = 6", "limt = 6", "limt: is not a known key"),
        ("x = 2", "x = nan", r"cells\[2\].x"),
        ("x = 2", "x = 1e9", r"cells\[2\].x"),
        ("cells = [", "cells = [" + "{ x = 0, y = 0 }," * 23, "2 to 25 circles, not 26"),
        ("name", "format = 2\nname", "format 2 is newer"),
        ("name", "summit = 99999999999\nname", "summit"),
    ],
)
def test_a_bad_sheet_is_refused_with_the_file_and_the_place(tmp_path, old, new, words):
    with pytest.raises(cairn.ComponentError, match=f"hill.toml: .*{words}"):
        cairn.new("trek12", sheet=saved(tmp_path, HILL.replace(old, new)))


def test_a_sheet_has_no_more_circles_than_boxes(tmp_path):
    cells, edges = ", ".join(["{ x = 0, y = 0 }"] * 21), [list(edge) for edge in ridge(21).edges]
    path = saved(tmp_path, f'name = "Long"\ncells = [{cells}]\nedges = {edges}')
    assert play_to_the_end(cairn.new("trek12", sheet=path)).moves_played == 21
    with pytest.raises(cairn.OptionError, match="21 circles, but uses=4 gives only 20 boxes"):
        cairn.new("trek12", sheet=path, uses=4)


@pytest.mark.parametrize(
    "options",
    [
        {"uses": 3},
        {"uses": 6},
        {"uses": True},
        {"mode": "race"},
        {"sheet": "everest"},
        {"dice": [(6, 1)]},
        {"dice": [(0, 0)]},
        {"dice": [(True, 1)]},
        {"dice": [1, 2]},
        {"players": 13},
    ],
    ids=str,
)
def test_a_bad_option_is_refused(options):
    with pytest.raises(cairn.OptionError):
        cairn.new("trek12", **options)


def test_circles_that_look_otherwise_than_their_edges_get_a_warning():
    assert [Sheet.load(name).warnings() for name in Sheet.built_in()] == [[], [], []]
    assert sheet_of([12] * 3, [(0, 1), (0, 2)]).warnings() == [
        "circles 0 and 2 have an edge, but lie far apart",
        "circles 1 and 2 seem to touch, but have no edge",
    ]


def test_a_drawing_names_every_circle_even_where_they_overlap():
    heap = Sheet(name="Heap", cells=[{"x": 0, "y": 0}] * 12, edges=ridge(12).edges)
    randoms = [random_sheet(random.Random(seed)) for seed in range(10)]
    for sheet in [heap, *randoms, *map(Sheet.load, Sheet.built_in())]:
        picture = sheet.draw().plain.split("Nothing over")[0]
        assert max(map(len, picture.splitlines())) <= 80
        for index, cell in enumerate(sheet.cells):
            assert f"{'#' if cell.limit == 12 else '!'}{index}" in picture


def test_a_drawing_shows_numbers_zones_frowns_boxes_and_the_score():
    picture = str(climb("5@1 4@0 4@2 20@6", then=(2, 3)))
    for part in ["( 5)", "[ 4]", ":-(", "yellow 2, red 3", "[x][ ][ ][ ][ ]", "Total: 8"]:
        assert part in picture
