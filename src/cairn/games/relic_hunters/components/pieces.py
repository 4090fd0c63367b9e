"""The entries of a component file, each checked by itself."""

import re
import unicodedata
from functools import lru_cache, reduce
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import AfterValidator, Field, StringConstraints, model_validator

from cairn.core.io.text import quoted
from cairn.core.io.words import later, say
from cairn.core.values import Name, Value
from cairn.games.relic_hunters.components.effects import Effects
from cairn.games.relic_hunters.components.island import Island

Terrain: TypeAlias = Literal["field", "forest", "river", "mountain", "desert"]
Pile: TypeAlias = Literal["starting", "explorer", "sisters", "elephant"]
TileKind: TypeAlias = Literal["chest", "dig", "relic", "blank"]

MOST_PLAYERS = 4
MOST_OPTIONS = 4
MOST_PILES = 8
MOST_RELICS = 12
LARGEST_NUMBER = 20

_WAIVERS = {
    "field": later("enter or dig one field tile for free"),
    "forest": later("enter or dig one forest tile for free"),
    "river": later("enter or dig one river tile for free"),
    "mountain": later("enter or dig one mountain tile for free"),
    "desert": later("enter or dig one desert tile for free"),
}

Number = Annotated[int, Field(ge=0, le=LARGEST_NUMBER, strict=True)]
Positive = Annotated[int, Field(ge=1, le=LARGEST_NUMBER, strict=True)]


def _require_bounded(effects: Effects) -> Effects:
    if not effects.given():
        raise ValueError("gives nothing")
    if max(effects.given().values()) > LARGEST_NUMBER:
        raise ValueError(f"an effect is at most {LARGEST_NUMBER}")
    return effects


Reward = Annotated[Effects, AfterValidator(_require_bounded)]


@lru_cache(maxsize=1024)
def card_id(name: str) -> str:
    """A card's name as notation spells it."""
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold()))


class Card(Value):
    """One kind of card."""

    name: Name
    pile: Pile
    count: Annotated[int, Field(ge=1, le=60, strict=True)]
    cost: Number | None = None
    options: tuple[Reward, ...] = Field(default=(), max_length=MOST_OPTIONS)
    specialist: Terrain | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if fault := self._fault():
            raise ValueError(f"{quoted(self.name)} {fault}")
        return self

    def _fault(self) -> str | None:
        on_sale = self.pile in ("explorer", "sisters")
        if not self.id:
            return "needs a letter or a digit in its name"
        if on_sale and self.cost is None:
            return "is on sale, so it needs a cost"
        if not on_sale and self.cost is not None:
            return "is never on sale, so it takes no cost"
        if self.pile == "elephant" and (self.options or self.specialist):
            return "is an Elephant, which does nothing"
        if len(set(self.options)) < len(self.options):
            return "has the same option twice"
        return None

    @property
    def id(self) -> str:
        return card_id(self.name)

    @property
    def is_protected(self) -> bool:
        """Whether it prints Remove or Rest, so that neither may target it."""
        return any(option.remove or option.rest for option in self.options)

    @property
    def text(self) -> str:
        uses = [str(option) for option in self.options]
        if self.specialist:
            uses.append(say(_WAIVERS[self.specialist]))
        if not uses:
            return say("does nothing")
        is_combined = any(len(option.given()) > 1 for option in self.options)
        either = later("{one}, or {other}") if is_combined else later("{one} or {other}")
        return reduce(lambda one, other: say(either, one=one, other=other), uses)


class Tile(Value):
    """One terrain tile."""

    level: Annotated[int, Field(ge=1, le=3, strict=True)]
    terrain: Terrain
    front: Positive
    back: Positive
    kind: Literal["chest", "dig", "blank"]
    dig: Positive | None = None
    reward: Reward | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        for key, needed in (("dig", self.kind == "dig"), ("reward", self.kind != "blank")):
            if needed != (getattr(self, key) is not None):
                raise ValueError(f"a {self.kind} tile {'needs' if needed else 'takes no'} {key}")
        return self


class Relic(Value):
    """One relic tile. Its front is that of a level-3 tile."""

    terrain: Terrain
    front: Positive
    back: Positive
    dig: Positive = 3


class TileBack(Value):
    """The side of a tile that flipping shows."""

    kind: TileKind
    dig: int
    """What digging costs; 0 for a chest or a blank."""
    reward: Effects
    spent: bool
    """True for a chest, which paid as it was flipped, and for a relic that has been taken."""


def back_of(tile: Tile | Relic, is_taken: bool) -> TileBack:
    if isinstance(tile, Relic):
        return TileBack(kind="relic", dig=tile.dig, reward=Effects(), spent=bool(is_taken))
    return TileBack(
        kind=tile.kind,
        dig=tile.dig or 0,
        reward=tile.reward or Effects(),
        spent=tile.kind == "chest",
    )


def _require_island(rows: tuple[str, ...]) -> tuple[str, ...]:
    rows = tuple(row.upper().replace("\N{NO-BREAK SPACE}", " ") for row in rows)
    Island(rows)
    return rows


class Layout(Value):
    """A map, and how it is dealt."""

    players: tuple[Annotated[int, Field(ge=1, le=MOST_PLAYERS, strict=True)], ...] = Field(
        min_length=1, max_length=MOST_PLAYERS
    )
    relics: tuple[Terrain, ...] = Field(min_length=1, max_length=5)
    level_3_removed_per_terrain: Number = 1
    rows: Annotated[
        tuple[Annotated[str, StringConstraints(max_length=40)], ...],
        Field(max_length=20),
        AfterValidator(_require_island),
    ]


class Swap(Value):
    """The two-player trade of a starting card."""

    give: Name
    take: Name


class Rules(Value):
    """The numbers in the rules."""

    hand_size: Annotated[int, Field(ge=1, le=10, strict=True)] = 5
    market_piles: Annotated[int, Field(ge=1, le=MOST_PILES, strict=True)] = 4
    starting_coins: tuple[Number, ...] = Field(
        default=(0, 1, 2, 4), min_length=MOST_PLAYERS, max_length=MOST_PLAYERS
    )
    elephants_per_relic: Number = 2
    relics_to_win: Positive = 2
    solo_relics_to_win: Positive = 4
    solo_keep_limit: Number = 1
    camp_move: Positive = 1
    round_limit: Annotated[int, Field(ge=1, le=500, strict=True)] = 100
    two_player_swap: Swap | None = None
