"""The records that the compiled rules work on: the box, which never changes, and the state."""

from enum import IntEnum
from typing import get_args

import numpy as np

from cairn.core.compiled import Struct, with_attributes
from cairn.games.relic_hunters.components.effects import Effects
from cairn.games.relic_hunters.components.island import MOST_SPACES
from cairn.games.relic_hunters.components.pieces import (
    MOST_OPTIONS,
    MOST_PILES,
    MOST_PLAYERS,
    MOST_RELICS,
    Terrain,
)
from cairn.games.relic_hunters.components.sets import (
    MOST_CARDS,
    MOST_KINDS,
    MOST_SPECIALISTS,
    MOST_TILES,
)

NONE = -1
TERRAINS: tuple[Terrain, ...] = get_args(Terrain)
TERRAIN_COUNT = len(TERRAINS)
ALL_TILES = 1 + MOST_TILES + MOST_RELICS
CAMP_TILE = 0


class Phase(IntEnum):
    """The parts of a turn, in order."""

    ACT = 0
    ARRANGE = 1
    DECIDE = 2
    RESCUE = 3
    SHOP = 4
    OVER = 5


class Ending(IntEnum):
    """How a game ended."""

    NOT_YET = 0
    RELICS = 1
    NO_EXPLORERS = 2
    ROUND_LIMIT = 3
    RESIGNATION = 4


class Kind(IntEnum):
    """What is on a tile's back."""

    BLANK = 0
    CHEST = 1
    DIG = 2
    RELIC = 3


class Verb(IntEnum):
    """The kinds of move, a line for each phase. Actions are numbered in this order."""

    PLAY, STEP, FREE_STEP, DIG, FREE_DIG, REMOVE, REST, END = range(8)
    DISCARD, DRAW = range(8, 10)
    STAY, RETURN = range(10, 12)
    RESCUE, BURN = range(12, 14)
    BUY, DONE = range(14, 16)

    @property
    def phase(self) -> Phase:
        return Phase(sum(self > last for last in (Verb.END, Verb.DRAW, Verb.RETURN, Verb.BURN)))


_PLAYS = MOST_KINDS * MOST_OPTIONS
_WAYS_TO_PAY = 1 + MOST_SPECIALISTS
MOST_ACTIONS = _PLAYS + (MOST_SPACES + 1) * _WAYS_TO_PAY + 5 * MOST_KINDS + 6
MOST_LEGAL = _PLAYS + (6 + 1) * _WAYS_TO_PAY + 2 * MOST_KINDS + 1


def record(*numbers: str, **others: object) -> np.dtype[np.void]:
    """A record of whole numbers, and other fields. One width spares Numba compiling variants."""
    return np.dtype([*((name, np.int64) for name in numbers), *others.items()], align=True)


EFFECTS = record(*Effects.model_fields)
CARD = record(
    "cost",
    "option_count",
    "first_play",  # the action of its first option
    "specialist",  # a terrain, or NONE
    "waiver",  # its number among the specialists
    "is_protected",  # from Remove and Rest
    "starting",  # copies in each starting deck
    "explorers",  # copies in the Explorer deck
    "on_sale",  # copies in a pile of their own
    options=(EFFECTS, MOST_OPTIONS),
    most=EFFECTS,  # the most of each effect that any option gives
)
TILE = record(
    "level",
    "terrain",
    "front",
    "back",
    "kind",
    "dig",
    "look",  # the first tile that cannot be told from this one before it is flipped
    reward=EFFECTS,
)
SPACE = record("level", "holds_relic", "neighbour_count", neighbours=(np.int64, 6))
ACTION = record("verb", "card", "option", "space")
BOX = record(
    "players",
    "first",
    "hand_size",
    "keep_limit",
    "market_piles",
    "relics_to_win",
    "round_limit",
    "elephant",  # a card, or NONE
    "elephants",
    "elephants_per_relic",
    "removed_per_terrain",
    "camp",
    "card_count",
    "tile_count",
    "space_count",
    starting_coins=(np.int64, MOST_PLAYERS),
    first_action=(np.int64, len(Verb)),
    cards=(CARD, MOST_KINDS),
    tiles=(TILE, ALL_TILES),
    spaces=(SPACE, MOST_SPACES),
    actions=(ACTION, MOST_ACTIONS),
)

_COPIES = (np.int8, MOST_KINDS)  # how many of each kind of card

# The bottom card comes first, and the lowest `face_up` cards are known to everybody.
DECK = record("length", "face_up", cards=(np.int8, MOST_CARDS))
SEAT = record(
    "space",
    "coins",
    "relics",
    "has_resigned",
    "hand_size",
    deck=DECK,
    hand=_COPIES,
    discards=_COPIES,
    removed=_COPIES,
)
STATE = record(
    "mover",
    "phase",
    "ending",
    "round_number",
    "elephants",
    "legal_count",
    pools=record("move", "dig", "remove", "rest"),
    seats=(SEAT, MOST_PLAYERS),
    explorers=DECK,
    market=(np.int64, MOST_PILES),  # the card of each pile, or NONE
    on_sale=_COPIES,
    turned_up=_COPIES,
    burnt=_COPIES,
    tile_at=(np.int8, MOST_SPACES),
    is_flipped=(np.int8, MOST_SPACES),
    is_dug=(np.int8, MOST_SPACES),
    relic_taker=(np.int8, MOST_SPACES),
    legal=(np.int16, MOST_LEGAL),
    scratch=(np.int8, ALL_TILES),  # for dealing; all zero between moves
)
BOX, STATE = with_attributes(BOX), with_attributes(STATE)


class State(Struct):
    """A game as it stands."""

    dtype = STATE
    __slots__ = ()
