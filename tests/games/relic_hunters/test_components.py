"""The loader names the entry at fault, and warns of what may play badly."""

import pytest

import cairn
from cairn import games
from cairn.core.components import read_table
from cairn.games.relic_hunters.components import Components
from tests.games.relic_hunters.positions import ATOLL, ISLAND

ROWS = "layouts.two_player.rows"
FAULTS = [
    ("cards.0.options", [{"fly": 1}], r"cards\[0\].options\[0\].fly: is not a known key"),
    ("cards.0.options", [{}], r"cards\[0\].options\[0\]: gives nothing"),
    ("cards.0.options", [{"move": 21}], "at most 20"),
    ("cards.0.options", [{"move": 1}] * 2, "'Assistant Lizard' has the same option twice"),
    ("cards.0.cost", 2, r"cards\[0\]: 'Assistant Lizard' is never on sale"),
    ("cards.0.count", 60, "the most is 120"),
    ("cards.0.count", True, r"cards\[0\].count"),
    ("cards.0.name", "?!", "needs a letter or a digit"),
    ("cards.0.name", "\x1b[2J", "control characters"),
    ("cards.1.name", "assistant  lizard", r"cards\[1\].name: another card is already called"),
    ("cards.6.options", [{"move": 1}], "'Happy Elephant' is an Elephant"),
    ("cards.7.cost", None, "'Runner Ostrich' is on sale, so it needs a cost"),
    ("cards.7.specialist", "swamp", r"cards\[7\].specialist"),
    ("tiles.0.front", 0, r"tiles\[0\].front: input should be greater than or equal to 1"),
    ("tiles.1.dig", 1, r"tiles\[1\]: a chest tile takes no dig"),
    ("tiles.2.dig", None, r"tiles\[2\]: a dig tile needs dig"),
    ("tiles", [], r"layouts.standard.rows: 13 level-1 spaces, but tiles for 0"),
    ("relics.0.terrain", "river", "layouts.standard.relics: there is no field relic"),
    ("rules.two_player_swap.take", "Nobody", "two_player_swap.take: no card 'Nobody'"),
    ("rules.relics_to_win", 5, "layouts.two_player.relics: 4 are too few"),
    ("layouts.two_player.players", [3], "an earlier map is already for 3 players"),
    (ROWS, ["R R R R", " 1 1"], r"two_player.rows: needs one camp \(B\), not 0"),
    (ROWS, ["R R R R", " V V V", "  B"], "the 'R' in row 1, column 1 cannot be reached"),
    (ROWS, ["R R R R", "B"], "is off the camp's grid"),
    (ROWS, ["R R R x", " B"], "the 'X' in row 1, column 7 is not one of"),
    (ROWS, ["R R R", " B"], "3 R spaces for 4 relics"),
    (ROWS, ["3 3 3", " B"], "too few level-3 spaces to hide 4 relics"),
    (ROWS, ["1 " * 20, " 1" * 20] * 3, "has 120 spaces; the most is 96"),
    ("format", 2, "newer than this release"),
]


def edited(**changes):
    table = read_table(Components.built_in()["island"])
    for place, value in changes.items():
        *steps, last = (int(step) if step.isdigit() else step for step in place.split("."))
        part = table
        for step in steps:
            part = part[step]
        part[last] = value
    return Components.from_table(table, "mine.toml")


@pytest.mark.parametrize(("place", "value", "fault"), FAULTS)
def test_a_fault_is_named_with_its_place(place, value, fault):
    changes = {place: value} | ({"cards.1.count": 60} if value == 60 else {})
    with pytest.raises(cairn.CairnError, match=f"mine.toml: .*({fault})"):
        edited(**changes)


@pytest.mark.parametrize(
    ("place", "value", "warning"),
    [
        ("tiles.2.reward", {"rest": 1}, "tiles[2]: a dig site that pays Rest"),
        ("relics.1.front", 9, "relics[1]: its front differs"),
        ("cards.4.options", [{"coin": 1}], "no starting card both gives coins"),
        ("rules.relics_to_win", 3, "can share out the relics with no winner"),
        (ROWS, ["R R R R", " 1", "B"], "lies behind b1 alone"),
    ],
)
def test_what_may_play_badly_is_allowed_with_a_warning(place, value, warning):
    assert any(warning in each for each in edited(**{place: value}).warnings())


def test_a_set_needs_a_map_only_for_the_players_at_hand(tmp_path):
    path = tmp_path / "pairs.toml"
    path.write_text(ATOLL.read_text("utf-8").replace("[1, 2, 3, 4]", "[2]"), "utf-8")
    assert cairn.new("relic-hunters", 2, components=path).view(0).set_name == "Atoll"
    with pytest.raises(cairn.CairnError, match="'Atoll' has no map for 3 players"):
        cairn.new("relic-hunters", 3, components=path)


@pytest.mark.parametrize("components", [ISLAND, Components.load(str(ATOLL))], ids=["ours", "odd"])
def test_the_drawing_shows_every_card_and_map(components):
    drawing = components.draw().plain
    assert all(f"{card.name}" in drawing and card.text in drawing for card in components.cards)
    assert drawing.count("camp") == len(components.layouts)


def test_a_set_at_every_cap_plays_within_bounds():
    options = [{"move": 20, "recruit": 20}, {"dig": 20}, {"coin": 20}, {"coin": 1, "dig": 1}]
    cards = [
        {"name": f"Card {n}", "count": 2, "options": options[: 4 - n % 2] + [{"rest": 9}] * (n % 2)}
        | ({"pile": "starting"} if n < 52 else {"pile": "explorer", "cost": 0})
        | ({"specialist": "field"} if n < 10 else {})
        for n in range(60)
    ]
    tile = {"terrain": "field", "front": 1, "back": 1}
    site = tile | {"kind": "dig", "dig": 1, "reward": {"remove": 2, "recruit": 20}}
    rows = ["3 " * 16, " 3" * 16, "2 " * 16, " 2" * 16, "1 " * 16, " B" + " 1" * 15]
    largest = Components.model_validate(
        {
            "name": "Largest",
            "rules": {"hand_size": 10, "market_piles": 8, "relics_to_win": 3},
            "cards": cards,
            "tiles": [site | {"level": 1 + n % 3} for n in range(108)],
            "relics": [tile] * 12,
            "layouts": {"all": {"players": [4], "relics": ["field"], "rows": rows}},
        }
    )
    spec = cairn.new("relic-hunters").spec
    game = games.start(spec.setup_with(4, spec.options(), (largest,)), seed=1)
    bot, most = cairn.bot("skilled", seed=1), 0
    while not game.is_over and game.moves_played < 3000:
        (seat,) = game.to_move
        most = max(most, len(game.legal_moves(seat)))
        game.play(seat, bot.choose(game, seat))
    assert (game.ending, most > 200) == ("relics", True)
    assert game.view(0).spaces[-1].id == "f16"
