"""The compiled side of chance: every random outcome in every game comes from `below`."""

from enum import IntEnum

import numpy as np

from cairn.core.compiled import Fields, record_type, rule, small_rule

STREAMS = 16
"""Games number their streams from 0, one per purpose and seat, so that paired seeds stay paired."""
TAPE_LENGTH = 1024
"""The most outcomes that one move, or the set-up, may draw."""
NOT_DRAWN = -1


class Source(IntEnum):
    """Where outcomes come from."""

    GENERATOR = 0  # ChaCha20, noting each outcome on the tape
    TAPE = 1  # a record being read back
    PLAYOUT = 2  # a fast generator that notes nothing, for look-ahead only


CHANCE = record_type(
    ("key", "<u4", 8),
    ("playout_state", np.uint64),
    ("source", np.int32),
    ("used", np.int32),  # outcomes that the current move has drawn or read
    ("impossible", np.int32),  # the bound of the tape's first outcome out of range, or 0
    ("drawn", np.uint32, STREAMS),
    ("block", np.uint32, 16),
    ("tape", np.int32, TAPE_LENGTH),
)

_WORD = 0xFFFFFFFF
_CHACHA_CONSTANTS = (0x61707865, 0x3320646E, 0x79622D32, 0x6B206574)


@small_rule
def below(chance: Fields, stream: int, bound: int) -> int:
    """A uniform outcome in 0 .. bound - 1, for a bound under 2**31."""
    if chance.source == Source.PLAYOUT:
        return playout_below(chance, bound)
    return _taped_below(chance, stream, bound)


@small_rule
def take_only(chance: Fields) -> int:
    """`Chance.take` for a move that draws at most once: its outcome, or `NOT_DRAWN`."""
    outcome = int(chance.tape[0]) if chance.used else NOT_DRAWN
    chance.used = 0
    return outcome


@rule
def shuffle(chance: Fields, stream: int, items: Fields, count: int) -> None:
    """Shuffles the first `count` items of an array in place."""
    for last in range(count - 1, 0, -1):
        other = below(chance, stream, last + 1)
        items[last], items[other] = items[other], items[last]


@small_rule
def playout_below(chance: Fields, bound: int) -> int:
    """An outcome from SplitMix64, for look-ahead and for bots' own random choices."""
    # NumPy's functions wrap around silently in plain Python, where its operators would warn.
    mixed = chance.playout_state = np.add(chance.playout_state, np.uint64(0x9E3779B97F4A7C15))
    mixed = np.multiply(mixed ^ (mixed >> np.uint64(30)), np.uint64(0xBF58476D1CE4E5B9))
    mixed = np.multiply(mixed ^ (mixed >> np.uint64(27)), np.uint64(0x94D049BB133111EB))
    return _scale(mixed ^ (mixed >> np.uint64(31)), bound)


@rule
def _taped_below(chance: Fields, stream: int, bound: int) -> int:
    # One block per outcome and no rejection, so reading a record back leaves every stream exactly
    # where drawing did.
    counter = chance.drawn[stream]
    chance.drawn[stream] += 1
    place = chance.used
    if place >= TAPE_LENGTH:
        raise OverflowError("one move drew more outcomes than the tape holds")
    chance.used += 1
    if chance.source == Source.GENERATOR:
        chacha20_block(chance, counter, (stream, 0, 0))
        word = np.uint64(chance.block[0]) << np.uint64(32) | np.uint64(chance.block[1])
        chance.tape[place] = _scale(word, bound)
    elif not 0 <= chance.tape[place] < bound:
        chance.impossible = chance.impossible or bound
        return 0
    return int(chance.tape[place])


@rule
def _scale(word: np.uint64, bound: int) -> int:
    """floor(word * bound / 2**64): the bias is under bound / 2**64."""
    half, factor = np.uint64(32), np.uint64(bound)
    carry = ((word & np.uint64(_WORD)) * factor) >> half
    return int(np.int64(((word >> half) * factor + carry) >> half))


@rule
def chacha20_block(chance: Fields, counter: int, nonce: tuple[int, int, int]) -> None:
    """Fills `chance.block` with the block of RFC 8439, section 2.3, for `chance.key`."""
    block = chance.block
    for place in range(len(block)):
        block[place] = 0
    _add_input(chance, counter, nonce)
    for _ in range(10):
        _quarter_round(block, 0, 4, 8, 12)
        _quarter_round(block, 1, 5, 9, 13)
        _quarter_round(block, 2, 6, 10, 14)
        _quarter_round(block, 3, 7, 11, 15)
        _quarter_round(block, 0, 5, 10, 15)
        _quarter_round(block, 1, 6, 11, 12)
        _quarter_round(block, 2, 7, 8, 13)
        _quarter_round(block, 3, 4, 9, 14)
    _add_input(chance, counter, nonce)


@rule
def _add_input(chance: Fields, counter: int, nonce: tuple[int, int, int]) -> None:
    for index in range(4):
        _add(chance.block, index, _CHACHA_CONSTANTS[index])
    for index in range(8):
        _add(chance.block, 4 + index, chance.key[index])
    _add(chance.block, 12, counter)
    for index in range(3):
        _add(chance.block, 13 + index, nonce[index])


@small_rule
def _add(block: Fields, place: int, addend: int) -> None:
    block[place] = (np.int64(block[place]) + np.int64(addend)) & _WORD


@small_rule
def _quarter_round(block: Fields, a: int, b: int, c: int, d: int) -> None:
    _mix(block, a, b, d, 16)
    _mix(block, c, d, b, 12)
    _mix(block, a, b, d, 8)
    _mix(block, c, d, b, 7)


@small_rule
def _mix(block: Fields, total: int, addend: int, rotated: int, bits: int) -> None:
    _add(block, total, block[addend])
    word = np.int64(block[rotated] ^ block[total])
    block[rotated] = (word << bits | word >> (32 - bits)) & _WORD
