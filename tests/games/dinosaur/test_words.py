"""In the pseudo-language, no English is left in what reaches the page."""

import random
import re

import pytest

import cairn
from cairn import coach
from cairn.coach.hints import analyse
from cairn.core.io.words import PSEUDO, speaking
from cairn.games.dinosaur.rules.physics import hand
from tests.games.dinosaur.positions import digging, game_at, play_out

# The other strings of a view or an event are notation, or terms that the page looks up.
WORDED = {"text", "reason", "fault", "habit", "aim", "move_text", "best_text"}


def words_in(tree, is_worded=False):
    if isinstance(tree, dict):
        for key, branch in tree.items():
            yield from words_in(branch, key in WORDED)
    elif isinstance(tree, list | tuple):
        for branch in tree:
            yield from words_in(branch, is_worded)
    elif is_worded and tree:
        yield tree


def assert_marked(*values):
    texts = {
        text
        for value in values
        for text in ([value] if isinstance(value, str) else words_in(value.model_dump()))
    }
    assert texts
    assert not [text for text in texts if re.search("[A-Za-z]{2}", text.replace("{player}", ""))]


@pytest.fixture(autouse=True)
def pseudo():
    with speaking(PSEUDO):
        yield


@pytest.mark.parametrize(("mode", "seed"), [("basic", 1), ("expert", 2)])
def test_events_views_descriptions_and_advice(mode, seed):
    game, chooser = cairn.new("dinosaur", 3, seed, mode=mode, assist=[1, 0, 0]), random.Random(seed)
    novice, said = cairn.bot("novice", seed=seed), []
    while not game.is_over:
        (seat,), before = game.to_move, game.copy()
        moves = game.legal_moves(seat)
        move = chooser.choice(moves) if chooser.random() < 0.3 else novice.choose(game, seat)
        said += [game.view(seat), *(game.describe(seat, it) for it in moves)]
        if game.moves_played % 5 == 0:
            said.append(analyse(game, seat, move))
        game.play(seat, move)
        said += game.events_since(before)
    assert_marked(*said)


def test_a_hint_a_free_strike_a_resignation_and_a_review():
    game = cairn.new("dinosaur", seed=61)
    game.play(0, "roll")
    free = "strike 1,5,-0.6 0,-1,0 6.5"
    said = [coach.hint(game, 0), game.describe(0, free)]
    game.play(0, free)
    before = game.copy()
    game.play(1, "resign")
    assert_marked(*said, *game.events_since(before))
    assert_marked(coach.review(game))


def test_refusals():
    moves = [
        "roll",
        "renounce",
        "stop",
        "explore a",
        "strike 0,9,0 1,0,0 8",
        "strike 0,3,2 0,1,-0.1 8",
    ]
    said = []
    for game in (
        game_at(),
        digging(),
        game_at(phase="explore", deposit=(2,)),
        game_at(phase="reroll"),
    ):
        for move in moves:
            try:
                game.describe(0, move)
            except cairn.MoveError as error:
                said.append(str(error))
    assert len(set(said)) == 15
    assert_marked(*said)


def test_the_menu_is_worded_for_each_reader_and_bots_choose_alike_for_all():
    game = digging()
    marked, fingerprint = game.view(0).choices.strikes[0].text, game.fingerprint(0)
    with speaking("en"):
        assert game.view(0).choices.strikes[0].text.startswith("strike A")
        assert game.fingerprint(0) == fingerprint
    assert_marked(marked, game.view(0))


def test_a_game_is_retold_without_simulating_a_strike(monkeypatch):
    game = cairn.new("dinosaur", seed=2)
    told = play_out(game, "novice")
    monkeypatch.delattr(hand, "physics")
    again, retold = game.at(0), []
    for recorded in game.record().moves:
        before = again.copy()
        again.play_recorded(recorded)
        retold += again.events_since(before)
    assert retold == told
