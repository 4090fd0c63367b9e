"""Every registered game: listing, playing, refusing, undoing and ending."""

import contextlib
import random

import numpy as np
import pytest

import cairn
from tests.conformance.observing import future, play_on, snapshot

JUNK = ["", " ", "?", "@", "x" * 5000, "\x00", "-1", "9" * 400, "٣", None, 3, 2.5, (), b"resign"]


def some(moves, count=3):
    return random.Random(len(moves)).sample(list(moves), min(count, len(moves)))


def test_only_seats_to_move_have_moves_and_no_two_read_alike(specimen):
    for game in specimen.positions:
        for seat in range(game.players):
            notations = [str(move) for move in game.legal_moves(seat)]
            assert bool(notations) == (seat in game.to_move)
            assert len(set(notations)) == len(notations)
            assert "resign" not in notations


def test_a_listed_move_is_accepted_as_itself_and_as_typed(specimen):
    for game in specimen.unfinished():
        seat = game.to_move[-1]
        for move in game.legal_moves(seat):
            assert game.parse(seat, str(move)) == move
            assert game.describe(seat, move) == game.describe(seat, str(move)) != ""
        assert game.describe(seat, "Resign") == "resign"
        for move in some(game.legal_moves(seat)):
            by_object, by_text = game.copy(), game.copy()
            by_object.play(np.int64(seat), move)
            by_text.play(seat, f"  {str(move).upper()} ")
            assert snapshot(by_object) == snapshot(by_text)


def test_an_accepted_move_is_listed_and_a_refused_one_changes_nothing(specimen):
    candidates = {move for _, move in specimen.finished.history}
    for game in specimen.unfinished():
        seat = game.to_move[0]
        listed = set(game.legal_moves(seat))
        before, ahead = snapshot(game), future(game, 2)
        for move in some(sorted(candidates - listed, key=str), 40):
            # A game of continuous moves lists a menu, and takes any well-formed move like those.
            if getattr(move, "is_free", False):
                continue
            with pytest.raises(cairn.MoveError, match=r"\w"):
                game.play(seat, move)
            with pytest.raises(cairn.MoveError, match=r"\w"):
                game.describe(seat, move)
            with contextlib.suppress(cairn.MoveError):
                typed = game.copy()
                typed.play(seat, str(move))
                assert typed.history[-1].move in listed
        assert (snapshot(game), future(game, 2)) == (before, ahead)


def test_junk_is_refused_and_changes_nothing(specimen):
    for game in specimen.unfinished()[:4]:
        seat = game.to_move[0]
        before, move = snapshot(game), game.legal_moves(seat)[0]
        for junk in [*JUNK, f"{move}{'9' * 30}x", f"{move} ?"]:
            for use in (game.play, game.describe):
                with pytest.raises(cairn.MoveError):
                    use(seat, junk)
        idle = set(range(game.players)) - set(game.to_move)
        for other in [*idle, -1, game.players, None, "0", 0.0, True]:
            with pytest.raises(cairn.IllegalMoveError):
                game.play(other, move)
        assert snapshot(game) == before


def test_a_listed_sequence_outlives_later_play(specimen):
    for game in specimen.unfinished()[:5]:
        expected = list(game.legal_moves(game.to_move[0]))
        moves = game.legal_moves(game.to_move[0])
        play_on(game, 3)
        assert (list(moves), moves[-1], list(moves[:2])) == (expected, expected[-1], expected[:2])


def test_every_game_ends_and_only_then_has_winners(specimen):
    for game in specimen.unfinished():
        assert (game.winners, game.ending) == ((), None)
    game = specimen.finished.copy()
    assert game.to_move == ()
    assert game.ending
    assert game.winners or game.players == 1
    assert [type(score) for score in game.scores] == [int] * game.players
    for move in ("resign", game.history[-1].move):
        with pytest.raises(cairn.IllegalMoveError, match="over"):
            game.play(0, move)


def test_undo_restores_the_game_and_never_crosses_chance(specimen):
    for game in specimen.unfinished():
        seat = game.to_move[0]
        for move in some(game.legal_moves(seat), 2):
            after = game.copy()
            after.play(seat, move)
            recorded = after.recorded_move()
            if after.can_undo(seat):
                assert (recorded.chance, recorded.physics) == ((), None)
                after.undo(seat)
                assert (snapshot(after), future(after, 2)) == (snapshot(game), future(game, 2))
            else:
                with pytest.raises(cairn.IllegalMoveError, match="take back"):
                    after.undo(seat)


def test_a_move_that_can_be_undone_shows_the_same_in_every_world(specimen):
    for game in specimen.unfinished():
        seat = game.to_move[0]
        for move in some(game.legal_moves(seat), 2):
            worlds = [game.copy(), game.resample(seat, 1), game.resample(seat, 2)]
            for world in worlds:
                world.play(seat, move)
            if worlds[0].can_undo(seat):
                assert len({world.view(seat).to_json() for world in worlds}) == 1


def test_the_others_can_finish_when_a_player_resigns(specimen):
    for game in specimen.unfinished()[::4]:
        leaver = game.players - 1
        game.play(leaver, " Resign ")
        assert game.resigned == (leaver,)
        assert leaver not in game.to_move
        assert not game.can_undo(leaver)
        if game.players <= 2:
            assert (game.is_over, game.winners) == (True, tuple(range(leaver)))
        assert snapshot(game.at(game.moves_played)) == snapshot(game)
    assert play_on(game, 50_000).is_over
    assert leaver not in game.winners


def test_every_move_is_told_and_every_position_is_drawn(specimen):
    for before in specimen.unfinished():
        seat = before.to_move[0]
        for move in (before.legal_moves(seat)[0], "resign"):
            after = before.copy()
            after.play(seat, move)
            events = after.events_since(before)
            assert any(event.text for event in events)
            assert all(type(event) in after.spec.events for event in events)
        assert before.draw(seat).plain.strip()
    assert str(specimen.finished).strip()
