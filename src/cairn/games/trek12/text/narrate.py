"""What happens at the table, in plain words."""

from cairn.core.io.words import later, say, say_count, say_name
from cairn.games.trek12.components import Sheet
from cairn.games.trek12.text.describe import Wording

WRITING = Wording(
    later("{player} writes {number} ({operation}) in circle {cell}"),
    later("{player} writes {number} ({operation}) in circle {cell}, roped to {links}"),
    later("{player} writes {number} ({operation}) in circle {cell}, in a zone of {zone}"),
    later(
        "{player} writes {number} ({operation}) in circle {cell}, roped to {links}, "
        "in a zone of {zone}"
    ),
    later("{player} writes a frown ({operation} {number}) in circle {cell}"),
)

# By whether the summit is reached, and whether stars are earned.
_FINISHES = {
    (False, False): later("{player} finishes {mountain} with {points}"),
    (False, True): later("{player} finishes {mountain} with {points}, and earns {stars}"),
    (True, False): later("{player} reaches the summit of {mountain} with {points}"),
    (True, True): later(
        "{player} reaches the summit of {mountain} with {points}, and earns {stars}"
    ),
}


def finish(sheet: Sheet, points: int, summit: bool, stars: int) -> str:
    return say(
        _FINISHES[summit and sheet.summit is not None, stars > 0],
        mountain=say_name(sheet.name),
        points=say_count("{count} point", "{count} points", points),
        stars=say_count("{count} star", "{count} stars", stars),
    )
