"""What a seat knows of a game of Relic Hunters.

Cards are named by their `CardFace.id`, and spaces by their `Space.id`.
"""

from typing import Literal, TypeAlias

from pydantic import Field

from cairn.core.values import Value, View
from cairn.games.relic_hunters.components.effects import Effects
from cairn.games.relic_hunters.components.pieces import Pile, Terrain, TileBack

PhaseName: TypeAlias = Literal["act", "arrange", "decide", "rescue", "shop", "over"]
EndingName: TypeAlias = Literal["relics", "no explorers", "round limit", "resignation"]


class CardFace(Value):
    """What is printed on one kind of card."""

    id: str
    """Its name in notation, such as "assistant-lizard"."""
    name: str
    pile: Pile
    cost: int | None
    """Its price, if it is ever on sale."""
    options: tuple[Effects, ...]
    """Playing it gives one of these."""
    specialist: Terrain | None
    """The terrain on which it waives one entry cost or one Dig cost."""
    text: str
    """What it does, in words: "2 Dig or 2 Recruit"."""


class Space(Value):
    """One hexagon of the island, pointy side up."""

    id: str
    """Its name in notation: "camp", or a row letter and a number, such as "b3"."""
    row: int
    """0 is the far north."""
    column: int
    """Doubled: neighbours are at column ±2, and at row ±1 with column ±1."""
    kind: Literal["camp", "volcano", "tile"]
    terrain: Terrain | None
    level: int
    """1 to 3; 0 for the camp and volcanoes."""
    cost: int | None
    """The Move that it takes to enter now; None for a volcano."""
    back: TileBack | None
    """None until it is flipped."""
    relic_chance: float
    """For an unflipped tile, the chance that it hides a relic, as anybody could work out."""
    dug: bool
    """Whether it has been dug in this turn."""
    text: str
    """All of the above in words."""


class Player(Value):
    """What everybody knows of one seat."""

    space: str
    coins: int
    relics: tuple[Terrain, ...]
    """The terrain of each relic taken."""
    hand_size: int
    deck_size: int
    """Face-down and rested cards together."""
    rested: tuple[str, ...]
    """The face-up cards under the deck; the first is drawn first."""
    team: tuple[str, ...]
    """Sorted, all the seat's cards: its hand, deck and discards together."""
    unseen: tuple[str, ...] | None
    """Sorted, the viewer's own face-down deck; None for any other seat."""
    discards: tuple[str, ...]
    """Sorted. Purchases lie here until the shuffle."""
    removed: tuple[str, ...]
    resigned: bool


class Stack(Value):
    """Copies of one card on sale."""

    card: str
    count: int


class Supply(Value):
    """The cards that nobody owns."""

    market: tuple[Stack | None, ...]
    """Each pile keeps its place; None is a gap."""
    sisters: tuple[Stack, ...]
    """Always on sale, until the count is 0. Empty in solo."""
    elephants: int
    deck_size: int
    """Cards in the Explorer deck, rescued ones included."""
    unseen: tuple[str, ...]
    """Sorted, the face-down cards of the Explorer deck."""
    turned_up: tuple[str, ...]
    """Solo: the cards that may be rescued now."""
    rescued: tuple[str, ...]
    """Solo: the cards under the Explorer deck; the first comes up first."""
    burnt: tuple[str, ...]
    """Solo: the Explorers that have left the game."""


class Choice(Value):
    """One legal move."""

    move: str
    """Its notation."""
    text: str
    """The move in words, fit for a button."""
    warning: str | None = None
    """What to say before it is played: points would be wasted, or a solo game may be lost."""


class CardChoice(Choice):
    """A move that is about one card."""

    card: str


class PlayChoice(CardChoice):
    """Playing a card for one of its options."""

    option: int
    effects: Effects


class WaiverChoice(CardChoice):
    """A specialist's free entry to a neighbouring tile, or free dig on the pawn's own."""

    space: str


class Route(Value):
    """The cheapest walk to a space. Only its last step may flip a tile."""

    space: str
    cost: int
    path: tuple[str, ...]
    """The spaces entered, ending with `space`."""
    cards: tuple[str, ...]
    """Cards from the hand that make up the Move that the pool lacks; empty if it suffices."""
    forgoes: bool
    """Whether one of them could be played for something else."""
    moves: tuple[str, ...]
    """Play these in order: the cards, then the steps. In solo, "decide" has routes too, which
    start with `stay`."""


class Plan(Value):
    """A goal, and the moves that reach it."""

    text: str
    cards: tuple[str, ...]
    """The cards that it plays from the hand."""
    moves: tuple[str, ...]
    """Play these in order."""


class CardPlan(Plan):
    """A plan that ends with a move about one card."""

    card: str


class Finish(Plan):
    """Stops acting, and goes on through each step that holds no choice."""

    coins: int
    """What its cards pay."""
    returns: bool
    """Whether it goes as far as the Return, as no cards are left for this trip."""
    unused: str | None
    """What the turn could still gain. If there is any, the plan stops short of the draw."""


class Goals(Value):
    """What the mover can aim for, with the cards that it takes. `Choices.routes` has the walks."""

    means: Effects
    """The most Move, Dig and coins that the mover can raise, each by itself, without drawing."""
    far: dict[str, int] = Field(default_factory=dict)
    """The Move that it takes to each space that known ground leads to, but that is out of reach."""
    dig_cost: int | None = None
    """What digging the pawn's tile takes, if it may be dug in this turn."""
    dig: Plan | None = None
    rests: tuple[CardPlan, ...] = ()
    removes: tuple[CardPlan, ...] = ()
    hires: tuple[CardPlan, ...] = ()
    """In company: ends the turn with a Return, and buys a card."""
    finish: Finish | None = None
    cash_in: Finish | None = None
    """Plays every card that gives coins, and finishes."""


class Choices(Value):
    """Every legal move of the mover, sorted by kind. What the phase does not allow is empty."""

    goals: Goals
    plays: tuple[PlayChoice, ...] = ()
    routes: tuple[Route, ...] = ()
    free_steps: tuple[WaiverChoice, ...] = ()
    dig: Choice | None = None
    free_digs: tuple[WaiverChoice, ...] = ()
    removes: tuple[CardChoice, ...] = ()
    rests: tuple[CardChoice, ...] = ()
    end: Choice | None = None
    """Leads from "act" to "arrange"."""
    discards: tuple[CardChoice, ...] = ()
    must_discard: int = 0
    """How many more cards must go before `draw` is offered."""
    draw: Choice | None = None
    """Fills the hand, and leads to "decide"."""
    stay: Choice | None = None
    go_back: Choice | None = None
    """The Return. It leads to "shop", in solo by way of "rescue"."""
    rescues: tuple[CardChoice, ...] = ()
    burn: Choice | None = None
    """Lets the other turned-up cards go, and leads to "shop"."""
    buys: tuple[CardChoice, ...] = ()
    done: Choice | None = None
    """Shuffles, draws a hand and ends the turn."""


class RelicHuntersView(View):
    """The table as one seat, or a spectator, sees it."""

    seat: int | None
    set_name: str
    set_note: str
    """What the component set says of its own origin."""
    cards: tuple[CardFace, ...]
    spaces: tuple[Space, ...]
    relics_to_win: int
    full_hand: int
    keep_limit: int
    """The most cards that may be kept before drawing."""
    round: int
    """From 1."""
    round_limit: int
    first: int
    mover: int | None
    phase: PhaseName
    pools: Effects
    """The mover's unspent Move, Dig, Remove and Rest."""
    players: tuple[Player, ...]
    supply: Supply
    hand: tuple[str, ...] | None
    """The viewer's own, sorted; None for a spectator."""
    choices: Choices | None
    """Only in the mover's view."""
    ending: EndingName | None
    winners: tuple[int, ...]
