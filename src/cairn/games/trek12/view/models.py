"""What one seat knows of a game of Trek 12. A circle is named by its index in `Sheet.cells`."""

from pydantic import SkipValidation

from cairn.core.values import Value, View
from cairn.games.trek12.components import Sheet
from cairn.games.trek12.components.dice import Operation
from cairn.games.trek12.options import Mode


class Dice(Value):
    """One roll."""

    yellow: int
    """0 to 5."""
    red: int
    """1 to 6."""


class Group(Value):
    """A rope or a zone: one line of the score."""

    cells: tuple[int, ...]
    """A rope runs from its lowest number to its highest, each circle linked to the next."""
    number: int
    """A rope's highest number, or a zone's number."""
    points: int


class Pad(Value):
    """One player's sheet, scored as it stands."""

    numbers: tuple[int | None, ...]
    """For each circle; null if it is empty or holds a frown."""
    frowns: tuple[int, ...]
    """The circles whose result was over their limit."""
    orphans: tuple[int, ...]
    """The circles whose number is in neither a rope nor a zone."""
    ropes: tuple[Group, ...]
    zones: tuple[Group, ...]
    ticks: tuple[int, ...]
    """The boxes ticked, for low, high, diff, sum and product."""
    last_cell: int | None
    """The circle that was written last."""
    longest_rope: int
    """In circles; 0 without a rope."""
    rope_bonus: int
    largest_zone: int
    """In circles; 0 without a zone."""
    zone_bonus: int
    penalty: int
    """For frowns and orphans: 0 or less."""
    total: int


class Climber(Value):
    """What everybody knows of one seat."""

    pad: Pad
    """On the current sheet, without a choice that is still hidden."""
    thinking: bool
    """Whether the seat has yet to choose for this roll."""
    resigned: bool
    stars: int
    """Earned so far in an Expedition; otherwise 0."""
    points: int
    """Over all sheets so far, the current one included."""


class Result(Value):
    """What one operation makes of the dice."""

    operation: Operation
    number: int
    """Up to 30. It becomes a frown in a circle whose limit is lower."""


class Choice(Value):
    """A legal move, and what it would do."""

    move: str
    """Its notation."""
    operation: Operation
    cell: int
    number: int
    frown: bool
    """Whether the number is over the circle's limit."""
    links: tuple[int, ...]
    """The neighbours that it is roped to, the lower number first."""
    zone: tuple[int, ...]
    """The circles of the zone that it would be in, itself included; empty if none."""
    gain: int
    """What it adds to the pad's total; negative for a frown or an orphan."""


class Pending(Value):
    """The viewer's own choice, while others are still thinking."""

    choice: Choice
    pad: Pad
    """The viewer's pad with that choice written in."""


class Ascent(Value):
    """A sheet that has been played to its end."""

    sheet: SkipValidation[Sheet]
    pads: tuple[Pad, ...]
    """For each seat."""
    summits: tuple[bool, ...]
    """Whether each seat reached the summit."""
    stars: tuple[int, ...]
    """What each seat earned here; all 0 outside an Expedition."""


class Trek12View(View):
    """The table, as one seat or a spectator sees it."""

    mode: Mode
    uses: int
    """Boxes for each operation."""
    best_needs_summit: bool
    """Whether best-score stars are only for the summit: alone, and under rules version 1."""
    bonuses: tuple[int, ...]
    """The bonus for a longest rope or largest zone, indexed by its number of circles."""
    sheet: SkipValidation[Sheet]
    """The current sheet, or the last one once the game is over."""
    stage: int
    """The index of `sheet` in `route`."""
    route: tuple[str, ...]
    """The names of this game's sheets, in the reader's language: one, or an Expedition's three."""
    round: int
    """From 1 to the number of circles."""
    dice: Dice | None
    """Null once the game is over."""
    results: tuple[Result, ...]
    """For low, high, diff, sum and product, free box or not. Empty once the game is over."""
    climbers: tuple[Climber, ...]
    """For each seat."""
    choices: tuple[Choice, ...]
    """The viewer's legal moves, in order."""
    pending: Pending | None
    ascents: tuple[Ascent, ...]
    """The finished sheets in order, including the last one once it is full."""
