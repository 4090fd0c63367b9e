"""What everybody at the table sees happen. One move may give several events, in order."""

from typing import Literal

from cairn.core.values import Event
from cairn.games.relic_hunters.components.effects import Effects
from cairn.games.relic_hunters.components.pieces import Terrain, TileBack
from cairn.games.relic_hunters.view.models import EndingName


class Played(Event):
    """A card is played for its effects."""

    kind: Literal["played"] = "played"
    card: str
    effects: Effects


class Walked(Event):
    """A pawn takes one step."""

    kind: Literal["walked"] = "walked"
    origin: str
    space: str
    cost: int
    specialist: str | None
    """The card that made it free."""


class Flipped(Event):
    """A tile is turned over. A chest pays `back.reward` at once."""

    kind: Literal["flipped"] = "flipped"
    space: str
    back: TileBack


class Dug(Event):
    """A dig site or a relic is dug."""

    kind: Literal["dug"] = "dug"
    space: str
    cost: int
    specialist: str | None
    reward: Effects


class RelicTaken(Event):
    """A relic token goes to its digger, and Elephants to their discards."""

    kind: Literal["relic"] = "relic"
    space: str
    terrain: Terrain
    elephants: int


class Drew(Event):
    """Cards go from a deck to a hand."""

    kind: Literal["drew"] = "drew"
    count: int
    rested: tuple[str, ...]
    """Those of them that lay face up."""


class CardMoved(Event):
    """One card is removed, rested, discarded unplayed, bought or rescued."""

    kind: Literal["removed", "rested", "discarded", "bought", "rescued"]
    card: str
    price: int = 0


class Stopped(Event):
    """The mover has finished acting."""

    kind: Literal["stopped"] = "stopped"
    wasted: Effects


class Stayed(Event):
    """The pawn stays where it is for the next turn."""

    kind: Literal["stayed"] = "stayed"
    space: str


class Returned(Event):
    """The pawn goes back to camp."""

    kind: Literal["returned"] = "returned"
    origin: str


class Explorers(Event):
    """Explorers leave the game, are turned up for rescue, or refill the market."""

    kind: Literal["burnt", "turned-up", "refilled"]
    cards: tuple[str, ...]


class Shuffled(Event):
    """All of a seat's cards become a new deck, and a hand is drawn from it."""

    kind: Literal["shuffled"] = "shuffled"
    cards: int


class TurnBegan(Event):
    """The turn passes to `seat`."""

    kind: Literal["turn"] = "turn"
    round: int


class Resigned(Event):
    """A seat leaves the game."""

    kind: Literal["resigned"] = "resigned"


class Ended(Event):
    """The game is over."""

    kind: Literal["ended"] = "ended"
    ending: EndingName
    winners: tuple[int, ...]


EVENTS = tuple(kind for kind in Event.__subclasses__() if kind.__module__ == __name__)
