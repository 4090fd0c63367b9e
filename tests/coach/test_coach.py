import dataclasses

import pytest

import cairn
from cairn import coach, games
from cairn.core.offers.advice import Advice, Analysis
from examples import scramble
from tests.conformance.observing import play_on

GAMES = ["trek12", "relic-hunters", "dinosaur"]


@pytest.mark.parametrize("name", GAMES)
def test_the_coach_never_faults_its_own_recommendation(name):
    game = cairn.new(name, players=2, seed=4)
    for _ in range(6):
        seat = game.to_move[0]
        advice = coach.hint(game, seat).moves
        ranks = [(each.chance or 0, each.value) for each in advice]
        assert ranks == sorted(ranks, reverse=True)
        assert all(each.reason and each.text for each in advice)
        game.play(seat, advice[0].move)
    decisions = [made for part in coach.review(game).seats for made in part.decisions]
    assert {(made.verdict, made.loss) for made in decisions} == {("best", 0)}


@pytest.mark.parametrize("name", GAMES)
def test_a_hint_uses_only_what_the_seat_knows(name):
    game = play_on(cairn.new(name, players=2, seed=4), 5)
    seat = game.to_move[0]
    assert coach.hint(game, seat) == coach.hint(game.resample(seat, 1), seat)


def test_a_review_tells_each_decision_at_once_and_does_not_use_hindsight():
    game, seen, told = play_on(cairn.new("trek12", seed=1), 19), [], []
    (part,) = coach.review(
        game,
        progress=lambda *step: seen.append(step),
        on_decision=lambda seat, made: told.append((made.step, len(seen))),
    ).seats
    assert part.result == pytest.approx(game.scores[0])
    assert "blunder" in {made.verdict for made in part.decisions}
    assert seen == [(done, 19) for done in range(1, 20)]
    assert told == [(made.step, made.step) for made in part.decisions]
    assert coach.review(game.at(5)).seats[0].decisions == part.decisions[:5]


def test_a_forced_last_move_still_counts_in_the_result():
    games_of_chance = (play_on(cairn.new("trek12", seed=seed, uses=4), 18) for seed in range(99))
    game = next(game for game in games_of_chance if len(game.legal_moves(0)) == 1)
    (part,) = coach.review(play_on(game, 1)).seats
    assert (len(part.decisions) < 19, part.result) == (True, pytest.approx(game.scores[0]))


def judged(monkeypatch, loss, noise):
    """The verdict on camping, by an advisor for whom climbing is `loss` better."""

    def advisor(world, seat, seed, asked):
        climb = Advice(move="climb", value=0.5, noise=0, reason="onwards")
        camp = Advice(move="camp", value=0.5 - loss, noise=noise, reason="rest")
        return Analysis(unit="chance", moves=(climb, camp))

    monkeypatch.setattr(scramble, "advisor", advisor, raising=False)
    spec = dataclasses.replace(scramble.SPEC, advisor="examples.scramble:advisor")
    game = games.start(spec.setup(2, {}), seed=1)
    game.play(0, "climb")
    game.play(0, "camp")
    (made,) = coach.review(game).seats[0].decisions
    return made.verdict, round(made.loss, 6)


@pytest.mark.parametrize(
    ("loss", "noise", "expected"),
    [
        (0, 0, ("best", 0)),
        (0.02, 0, ("good", 0.02)),
        (0.05, 0, ("inaccuracy", 0.05)),
        (0.1, 0.01, ("mistake", 0.1)),
        (0.2, 0.01, ("blunder", 0.2)),
        (0.2, 0.11, ("good", 0)),
    ],
)
def test_a_loss_is_graded_unless_it_is_within_the_noise(monkeypatch, loss, noise, expected):
    assert judged(monkeypatch, loss, noise) == expected


def test_a_game_without_an_advisor_says_so():
    with pytest.raises(cairn.OptionError, match="Scramble has no coach"):
        coach.review(games.start(scramble.SPEC.setup(2, {})))


def test_a_bad_count_of_moves_or_list_of_seats_is_refused():
    game = cairn.new("trek12")
    with pytest.raises(cairn.OptionError, match="moves must be at least 1"):
        coach.hint(game, 0, moves=-1)
    with pytest.raises(cairn.OptionError, match="seats must be a list"):
        coach.review(game, seats=0)
