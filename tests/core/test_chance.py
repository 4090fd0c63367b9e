from collections import Counter

import pytest

from cairn import RecordError
from cairn.core.chance.door import Chance
from cairn.core.chance.draws import chacha20_block
from cairn.core.chance.keys import key_from
from cairn.core.compiled import compiled


@compiled
def fill_block(chances, counter, nonce):
    chacha20_block(chances[0], counter, nonce)


@pytest.mark.parametrize(
    ("key", "counter", "nonce", "expected"),
    [
        (
            bytes(range(32)),
            1,
            (0x09000000, 0x4A000000, 0),
            "10f1e7e4d13b5915500fdd1fa32071c4c7d1f4c733c068030422aa9ac3d46c4e"
            "d2826446079faa0914c2d705d98b02a2b5129cd1de164eb9cbd083e8a2503c4e",
        ),
        (
            bytes(32),
            0,
            (0, 0, 0),
            "76b8e0ada0f13d90405d6ae55386bd28bdd219b8a08ded1aa836efcc8b770dc7"
            "da41597c5157488d7724e03fb8d84a376a43b8f41518a11cc387b669b2ee6586",
        ),
    ],
    ids=["section 2.3.2", "appendix A.1"],
)
def test_chacha20_gives_the_blocks_of_rfc_8439(key, counter, nonce, expected):
    chance = Chance.keyed(key)
    fill_block(chance.array, counter, nonce)
    assert chance.array["block"].astype("<u4").tobytes().hex() == expected


@pytest.mark.parametrize("chance", [Chance.keyed(key_from(1)), Chance.for_playouts(1)])
def test_outcomes_are_uniform(chance):
    counts = Counter()
    for _ in range(6000):
        counts[chance.below(0, 6)] += 1
        chance.take()
    assert sorted(counts) == list(range(6))
    assert all(900 < count < 1100 for count in counts.values())


def test_drawing_from_one_stream_does_not_move_another():
    quiet, busy = Chance.keyed(key_from(3)), Chance.keyed(key_from(3))
    busy.shuffled(1, range(20))
    assert quiet.shuffled(0, range(20)) == busy.shuffled(0, range(20))


def test_reading_back_leaves_the_same_future_as_drawing():
    drawer, reader = Chance.keyed(key_from(5)), Chance.keyed(key_from(5))
    order = drawer.shuffled(0, "abcdef")
    outcomes = drawer.take()
    reader.start_reading(outcomes)
    assert reader.shuffled(0, "abcdef") == order
    reader.stop_reading(outcomes, reader.take())
    assert reader.below(0, 10**9) == drawer.below(0, 10**9)


@pytest.mark.parametrize(
    ("outcomes", "fault"),
    [
        (((6,), None), "cannot happen"),
        (((), None), "0 chance outcomes where the rules need 1"),
        (((1, 2), None), "2 chance outcomes where the rules need 1"),
        (((1,), {"fell": 1}), "a move that has none"),
    ],
)
def test_outcomes_that_do_not_fit_the_move_are_refused(outcomes, fault):
    chance = Chance.keyed(key_from(0))
    chance.start_reading(outcomes)
    assert 0 <= chance.below(0, 6) < 6
    with pytest.raises(RecordError, match=fault):
        chance.stop_reading(outcomes, chance.take())


def test_keys_without_a_seed_differ():
    assert key_from(None) != key_from(None)
