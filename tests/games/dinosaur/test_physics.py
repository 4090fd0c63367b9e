import base64
import itertools
import math
import random
import statistics
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from cairn.games.dinosaur.components.box import Components
from cairn.games.dinosaur.components.scene import DINOSAUR, SCENE
from cairn.games.dinosaur.rules.moves import Strike
from cairn.games.dinosaur.rules.physics import engine, hand
from cairn.games.dinosaur.rules.physics.film import Film
from cairn.games.dinosaur.rules.physics.frames import LONGEST_STRIKE
from cairn.games.dinosaur.rules.physics.outcome import Blow
from cairn.games.dinosaur.rules.physics.rock import INTACT, Rock, unit
from tests.games.dinosaur.positions import rock_of

PARTS = Components.load("valley")
TIM_AT_THE_BACK, TIM_ON_THE_RIGHT = (0, 0, -4), (4, 0, 0.67)
ALONG_THE_TOP = Blow(point=(-1.51, 5.03, 0.67), direction=(1, 0, 0), speed=10)


def strike(blow=ALONG_THE_TOP, rock=INTACT, tool=PARTS.chisel, tim=TIM_AT_THE_BACK, filmed=True):
    return engine.simulate(rock, tim, tool, blow, filmed)


def unpacked(motion):
    """A motion's keys, one a row: the time, then a pose."""
    thousandths = np.frombuffer(base64.b64decode(motion.keys), "<i2")
    return thousandths.reshape(-1, 8).astype(np.float64) / 1000


def fallen(outcome):
    return [boulder for boulder, _ in outcome.fallen]


def test_the_untouched_rock_stands_for_ten_seconds(monkeypatch):
    # With sleep, anything would stand.
    monkeypatch.setattr(engine, "_LIGHT_SLEEP", engine.rapier.RigidBodyActivation.cannot_sleep())
    table = engine.Table(INTACT, TIM_AT_THE_BACK)
    start = table.poses()
    table.run(10 * engine.STEPS_A_SECOND)
    assert len(table._world.active_bodies()) == 25
    assert max(math.dist(start[body], pose) for body, pose in table.poses().items()) < 0.02


def test_a_measured_strike_along_the_top_row_drops_its_far_boulder():
    outcome = strike()
    assert fallen(outcome) == [2]
    assert outcome.fallen[0][1][1] == pytest.approx(0.5, abs=0.02)
    assert not outcome.toppled
    assert not outcome.tim_hit


def test_the_hammer_hits_harder_than_the_chisel():
    blow = Blow(point=(-1.51, 5.2, 0.83), direction=(1, 0, 0), speed=7)
    assert [fallen(strike(blow, tool=tool)) for tool in (PARTS.chisel, PARTS.hammer)] == [[], [2]]


def test_tim_is_hit_where_the_boulder_lands():
    outcome = strike(tim=TIM_ON_THE_RIGHT)
    assert outcome.tim_hit
    assert 0 < outcome.frames.tim_hit_at < outcome.frames.duration


def test_a_miss_moves_nothing():
    outcome = strike(Blow(point=(0, 6, 0), direction=(1, 0, 0), speed=15))
    assert (outcome.missed, outcome.rock, outcome.frames) == (True, INTACT, None)


def test_the_table_shake_topples_a_free_dinosaur_that_nothing_touches():
    rock, blow = rock_of("V"), Blow(point=(-1, 2, -0.8), direction=(-1, 0, 0), speed=5)
    assert strike(blow, rock).toppled
    assert not strike(blow, rock, PARTS.chisel.model_copy(update={"shake": 0.0})).toppled


def test_d11_a_boulder_that_falls_when_the_fallen_are_cleared_counts_with_them():
    # A pile beside the pedestal, whose top is as high as a boulder that has not fallen.
    pile = tuple((-2.6, height, 0, 0, 0, 0, 1) for height in (0.5, 1.5, 2.5))
    held = rock_of("STUVWX")
    rock = Rock((0, 1, 2, *held.boulders), pile + held.poses, held.dinosaur)
    outcome = strike(Blow(point=(1, 2.5, 0.67), direction=(0, -1, 0), speed=4), rock)
    assert fallen(outcome) == [0, 1, 2]


def test_a_strike_repeats_exactly_filmed_or_not():
    assert strike().model_copy(update={"frames": None}) == strike(filmed=False)


def wild_blows(count):
    """From all sides, up to the fastest that tremor allows."""
    chooser = random.Random(5)
    for _ in range(count):
        centre = chooser.choice(INTACT.poses)[:3]
        direction = unit((chooser.gauss(0, 1), chooser.uniform(-1, 0.3), chooser.gauss(0, 1)))
        yield Blow(point=centre, direction=direction, speed=chooser.choice([2, 9, 15, 24, 24]))


@pytest.mark.parametrize("tool", [PARTS.hammer, PARTS.chisel], ids=["hammer", "chisel"])
def test_no_strike_tunnels_explodes_or_runs_past_the_cap(tool):
    width, top, depth = SCENE.pedestal
    for blow in wild_blows(30):
        outcome = strike(blow, tool=tool)
        assert outcome.frames.duration < LONGEST_STRIKE
        assert len(outcome.frames.to_json()) < 30_000
        for motion in outcome.frames.motions:
            times, x, y, z = unpacked(motion).T[:4]
            if motion.body != DINOSAUR:
                assert y.min() > 0.3
                assert not ((abs(x) < width / 2) & (abs(z) < depth / 2) & (y < top)).any()
            # Twice the tool's speed is a perfect bounce, and the fall adds the rest.
            speeds = np.linalg.norm(np.diff([x, y, z]), axis=0) / np.diff(times)
            assert speeds.max() < math.hypot(2 * blow.speed, math.sqrt(2 * engine.GRAVITY * 5))
        centres = [pose[:3] for _, pose in outcome.standing]
        assert min(itertools.starmap(math.dist, itertools.combinations(centres, 2))) > 0.95


def test_time_is_up_at_the_cap_even_if_things_still_move(monkeypatch):
    monkeypatch.setattr(engine, "LONGEST_STRIKE", 0.3)
    assert strike().frames.duration == 0.3


def test_frames_lead_from_the_old_poses_to_the_new():
    outcome = strike(Blow(point=(0, 3, 0.67), direction=(1, 0, 0), speed=15), tool=PARTS.hammer)
    before = dict(enumerate(INTACT.poses)) | {DINOSAUR: INTACT.dinosaur}
    after = dict(outcome.standing + outcome.fallen) | {DINOSAUR: outcome.dinosaur}
    keys = {motion.body: unpacked(motion) for motion in outcome.frames.motions}
    assert outcome.fallen
    assert outcome.frames.knocks
    for body in before:
        path = keys[body][:, 1:] if body in keys else [before[body]]
        assert path[0] == pytest.approx(before[body], abs=0.02)
        assert path[-1] == pytest.approx(after[body], abs=0.02)
    assert all((np.diff(path[:, 0]) > 0).all() and path[0, 0] == 0 for path in keys.values())


def test_a_film_keeps_the_corners_of_each_path_and_no_body_that_lay_still():
    def at(x):
        return (x, 0, 0, 0, 0, 0, 1)

    film = Film({3: at(0), 7: at(1), 9: at(2)}, 0.025)
    for frame in range(1, 5):
        film.add({7: at(1 + frame / 1000)})
    assert film.frames(None).motions == ()
    for frame in range(1, 5):
        film.add({3: at(frame), 9: at(2 - frame)} if frame < 3 else {3: at(frame)})
    assert {it.body: unpacked(it)[:, :2].tolist() for it in film.frames(None).motions} == {
        3: [[0, 0], [0.1, 0], [0.2, 4]],
        9: [[0, 2], [0.1, 2], [0.15, 0], [0.2, 0]],
    }


def test_the_worst_possible_film_still_fits_in_30_kb():
    jitter = np.random.default_rng(0).uniform(-1, 1, (321, 25, 7)).tolist()
    film = Film(dict(enumerate(jitter[0])), 0.025)
    for shot in jitter[1:]:
        film.add(dict(enumerate(shot)))
    assert len(film.frames(None).to_json()) < 30_000


def test_strikes_on_several_threads_do_not_disturb_each_other():
    blows = list(wild_blows(6))
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(strike, blows)) == list(map(strike, blows))


def test_rapiers_worker_gives_what_the_calling_thread_would(monkeypatch):
    blows = [*wild_blows(1), Blow(point=(0, 6, 0), direction=(1, 0, 0), speed=15), ALONG_THE_TOP]
    on_the_worker = [strike(blow, tim=TIM_ON_THE_RIGHT) for blow in blows]
    # A debugger or a coverage tool sees the simulation only this way.
    monkeypatch.setattr(engine, "_on_one_thread", lambda job: job())
    assert [strike(blow, tim=TIM_ON_THE_RIGHT) for blow in blows] == on_the_worker


def test_an_error_inside_a_simulation_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        engine._on_one_thread(lambda: 1 / 0)


@pytest.mark.parametrize(("assist", "left"), [(0, 1), (1, 0.6), (2, 0.3), (3, 0.1)])
def test_tremor_has_the_tools_spread_less_what_assist_takes(assist, left):
    meant, chooser = Strike((0, 5, 0), (2, 0, 0), 10), random.Random(1)
    blows = [
        hand.delivered(meant, PARTS.hammer, assist, [chooser.gauss(0, 1) for _ in range(5)])
        for _ in range(600)
    ]
    spreads = [
        statistics.stdev(numbers)
        for numbers in zip(
            *((*it.point[1:], *it.direction[1:], it.speed) for it in blows), strict=True
        )
    ]
    angle = math.radians(5)
    assert spreads == pytest.approx(np.array([0.18, 0.18, angle, angle, 1.8]) * left, rel=0.1)


def test_the_shakiest_hand_still_strikes_forwards():
    tremor = PARTS.hammer.tremor.model_copy(update={"speed": 0.3, "angle": 15.0})
    tool = PARTS.hammer.model_copy(update={"tremor": tremor})
    blow = hand.delivered(Strike((0, 5, 0), (0, -1, 0), 4), tool, 0, [-5] * 5)
    assert blow.speed > 0
    assert blow.direction[1] < 0


def test_the_quick_test_of_a_line_agrees_with_the_exact_one():
    lines = np.random.default_rng(0).normal(size=(500, 2, 3)) * 2
    met = [INTACT.is_met(*map(tuple, line)) for line in lines]
    assert met == [INTACT.first_met(*map(tuple, line)) is not None for line in lines]
    assert 100 < sum(met) < 400
