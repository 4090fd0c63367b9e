"""Turn timers, and the end of what a record can hold."""

import itertools
import time

import pytest

from cairn import games
from cairn.server.errors import ApiError
from cairn.server.schemas.requests import Move, NewTable, Undo
from cairn.server.tables import founding, playing, seating, stored, timers
from tests.server.client import table
from tests.server.running import RunningServer

TURN, ARRIVAL = 100, 60


class Timed:
    """A table of two whose clock the test sets."""

    def __init__(self, game, looking=(0, 1)):
        request = NewTable(
            game=game, seats=["human"] * 2, companions=[{}], turn_seconds=TURN, seed=1
        )
        new = founding.new(request, games.find(game).setup(2, {}), None)
        self.history, self.now, self.ids = new.history, 1000.0, itertools.count()
        self.tokens = [new.answer.token, new.answer.companions[0].token]
        self.look(*looking)

    def apply(self, change, *looking):
        if isinstance(change, playing.Play):
            change = change.change(self.history.game)
        self.history.data = timers.wound(change, looking, self.now, ARRIVAL)
        self.history.game = change.game

    def look(self, *seats):
        self.apply(seating.noted(self.history, self.history.data), *seats)

    def move(self, seat, move=None):
        request = Move(move=move or self.first(seat), id=next(self.ids))
        self.apply(playing.move(self.history, self.tokens[seat], request), seat)

    def bot_move(self, seat):
        decision = self.history.data.seats[seat].decision
        self.apply(playing.bot_move(self.history, seat, decision, self.first(seat), None, self.now))

    def undo(self, seat):
        self.apply(playing.undo(self.history, self.tokens[seat], Undo()), seat)

    def first(self, seat):
        return str(self.history.game.legal_moves(seat)[0])

    def left(self):
        return timers.seconds_left(self.history.data, self.now)

    def due(self):
        return playing.due_seats(self.history.data, self.now)


def test_an_undo_sets_a_stopped_timer_going_where_it_stopped():
    game = Timed("trek12")
    for left in (70, 40, 10):
        game.now += 30
        game.move(0)
        game.undo(0)
        assert game.left()[0] == left
    game.move(1)
    game.move(0)
    assert game.left() == (TURN, TURN)


def test_taking_moves_back_and_playing_them_again_wins_no_time():
    game = Timed("relic-hunters")
    game.move(0)
    game.move(0)
    for left in (60, 20):
        for step in (game.undo, game.undo, game.move, game.move):
            game.now += 10
            step(0)
        assert game.left()[0] == left
    game.move(0)
    assert game.left()[0] == TURN


def test_leaving_the_seat_to_a_bot_and_coming_back_wins_no_time():
    game = Timed("trek12")
    game.now += 30
    game.apply(seating.hand_to_bot(game.history, game.tokens[0], 0, "random", ()))
    game.apply(seating.welcome_back(game.history, game.tokens[:1]))
    assert game.left() == (70, 70)


def test_a_timer_starts_when_its_player_first_sees_the_game():
    game = Timed("trek12", looking=())
    game.now += 10**6
    assert (game.left(), game.due()) == ((None, None), [])
    game.look(0)
    game.now += 90
    assert game.left() == (10, None)
    game.look(1)
    assert game.left() == (10, TURN)


def test_a_player_who_never_comes_is_waited_for_once():
    game = Timed("trek12", looking=(0,))
    game.move(0)
    game.now += TURN + ARRIVAL - 1
    assert game.due() == []
    game.now += 1
    game.bot_move(1)
    assert game.left() == (TURN, TURN)


def test_a_restart_costs_nobody_time(tmp_path):
    with RunningServer(tmp_path) as server:
        ada, _ = table(server, turn_seconds=3600)
        assert ada.spectator.state()["seconds_left"] == [None, None]
        with ada.socket() as socket:
            before = socket.next()["state"]["seconds_left"][0]
        server.kill()
        time.sleep(4)
        began = time.monotonic()
        after = ada.via(server.start()).state()["seconds_left"][0]
        assert 0 <= before - after < time.monotonic() - began + 2


def test_a_table_ends_within_what_a_record_holds(monkeypatch):
    for module in (stored, playing):
        monkeypatch.setattr(module, "MOST_MOVES", 4)
    game = Timed("trek12")
    game.move(0)
    game.move(1)
    with pytest.raises(ApiError, match="resign to end the game"):
        game.move(0)
    game.now += TURN
    game.bot_move(1)
    assert (game.history.data.status, game.history.game.resigned) == ("over", (1,))
