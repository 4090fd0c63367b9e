"""In the pseudo-language every message is marked, so a Latin word is one that was left out."""

import random
import re

import pytest

import cairn
from cairn import coach
from cairn.core.errors import MoveError
from cairn.core.io.words import PSEUDO, speaking
from cairn.games.trek12.bots.faults import fault_of
from cairn.games.trek12.bots.reasons import reason_for
from cairn.games.trek12.bots.search.outlook import Estimate
from cairn.games.trek12.components import Sheet
from cairn.games.trek12.components.dice import OPERATIONS
from tests.games.trek12.positions import play_to_the_end

_NOTATION = re.compile(rf"\b({'|'.join(OPERATIONS)})\b")


@pytest.fixture(autouse=True)
def _pseudo():
    with speaking(PSEUDO):
        yield


def assert_marked(texts, *, notation=False):
    texts = set(texts) - {""}
    bare = (_NOTATION.sub("", text) if notation else text for text in texts)
    assert [text for text in bare if re.search("[A-Za-z]{2}", text.replace("{player}", ""))] == []
    assert texts


def turns(game, seed):
    """Each decision of a game between novices, before it is made."""
    bot = cairn.bot("novice", seed=seed)
    while not game.is_over:
        seat = game.to_move[0]
        move = bot.choose(game, seat)
        yield seat, move
        game.play(seat, move)


def test_events_views_and_descriptions():
    game, texts = cairn.new("trek12", players=3, mode="expedition", seed=1), []
    game.play(2, "resign")
    for seat, move in turns(game, 1):
        after = game.copy()
        after.play(seat, move)
        texts += [event.text for event in after.events_since(game)]
        texts += [game.describe(seat, each) for each in game.legal_moves(seat)[::7]]
        texts += game.view(seat).route
    assert_marked(texts + [event.text for event in game.at(1).events_since(game.at(0))])


def test_a_view_is_not_kept_for_a_reader_of_another_language():
    game = cairn.new("trek12", seed=1)
    marked = game.view(0).route
    with speaking("en"):
        assert game.view(0).route == ("Dunai",) != marked


def test_refusals():
    game, chooser, texts = cairn.new("trek12", seed=2, uses=4), random.Random(2), []
    for seat, _ in turns(game, 2):
        for _ in range(60):
            cells = chooser.choices(range(20), k=chooser.randint(1, 3))
            try:
                game.parse(seat, f"{chooser.choice(OPERATIONS)}@{'/'.join(map(str, cells))}")
            except MoveError as refusal:
                texts.append(str(refusal))
    for typed in ("?", "x@1", "sum@99"):
        with pytest.raises(MoveError) as refused:
            cairn.new("trek12").parse(0, typed)
        texts.append(str(refused.value))
    assert_marked(texts, notation=True)


@pytest.mark.parametrize("prize", [None, "summit", "win", "stars"])
def test_reasons_faults_and_habits(prize):
    game, chooser, texts = (
        cairn.new("trek12", sheet="kagkot", seed=3),
        random.Random(prize or 0),
        [],
    )
    for seat, best in turns(game, 3):
        for move in chooser.choices(game.legal_moves(seat), k=12):
            played = Estimate(move.code, chooser.random(), 0, chance=0.1)
            fault = fault_of(game, seat, played, Estimate(best.code, 0.8, 0, chance=0.5), prize)
            texts += [fault.text, fault.habit, reason_for(game, seat, move)]
    assert_marked(texts)


def test_a_hint_and_a_review():
    game = cairn.new("trek12", seed=4)
    hint = coach.hint(game, 0)
    (part,) = coach.review(play_to_the_end(game, "random")).seats
    assert_marked(
        [hint.aim, part.habit]
        + [text for each in hint.moves for text in (each.text, each.reason)]
        + [text for made in part.decisions for text in (made.move_text, made.best_text, made.fault)]
        + [moment.text for moment in part.moments]
    )


def test_the_sheet_to_print():
    texts = re.findall(">([^<]+)<", Sheet.load("kagkot").svg())
    assert_marked(texts)
