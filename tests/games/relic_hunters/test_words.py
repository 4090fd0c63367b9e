"""In the pseudo-language, a word that was left out of the catalogues shows as plain English."""

import re
from itertools import islice

import pytest

import cairn
from cairn import coach
from cairn.coach.hints import analyse
from cairn.core.io.words import PSEUDO, speaking
from tests.games.relic_hunters.positions import mixed_play

WORDS = {"text", "warning", "unused", "name", "set_name", "set_note"}
WORDS |= {"description", "reason", "fault", "habit", "aim"}
NOTATION = re.compile(r"\{player\}|'[^']*'|(?:[a-z]+, )+[a-z]+|(?:move SPACE|dig) with [a-z-]+")


def words_in(tree):
    if isinstance(tree, dict):
        yield from (text for key, text in tree.items() if key in WORDS and isinstance(text, str))
        tree = list(tree.values())
    for branch in tree if isinstance(tree, list | tuple) else ():
        yield from words_in(branch)


def assert_marked(texts, at_least):
    assert len(texts) >= at_least
    assert [text for text in texts if re.search("[A-Za-z]{2}", NOTATION.sub("", text))] == []


@pytest.mark.parametrize("players", [1, 2])
def test_views_events_and_descriptions_are_in_the_readers_language(players):
    texts = set()
    for game, move in mixed_play("island", players, seed=8):
        (seat,) = game.to_move
        english, after = game.view(seat), game.copy()
        with speaking(PSEUDO):
            after.play(seat, move)
            texts |= {game.describe(seat, move), *words_in(game.view(seat).model_dump())}
            texts |= {event.text for event in after.events_since(game)}
        assert game.view(seat) == english
    assert after.is_over
    assert_marked(texts, 200)


@pytest.mark.parametrize("players", [1, 2])
def test_refusals_are_in_the_readers_language(players):
    texts = set()
    with speaking(PSEUDO):
        for game, _ in islice(mixed_play("island", players, seed=8), 0, 200, 7):
            (seat,) = game.to_move
            for move in set(game.notation.moves) - set(game.legal_moves(seat)):
                with pytest.raises(cairn.IllegalMoveError) as refused:
                    game.describe(seat, move)
                texts.add(str(refused.value))
    assert_marked(texts, 100)


@pytest.mark.parametrize("players", [1, 2])
def test_hints_and_faults_are_in_the_readers_language(players):
    texts = set()
    with speaking(PSEUDO):
        for game, _ in mixed_play("island", players, seed=8, most=250):
            (seat,) = game.to_move
            worst = analyse(game, seat).moves[-1].move
            texts |= set(words_in(analyse(game, seat, game.parse(seat, worst)).model_dump()))
    assert_marked(texts, 200)


def test_a_review_is_in_the_readers_language():
    *_, (game, _) = mixed_play("island", 1, seed=2, most=60)
    game.play(0, "resign")
    with speaking(PSEUDO):
        assert_marked(set(words_in(coach.review(game).model_dump())), 20)
