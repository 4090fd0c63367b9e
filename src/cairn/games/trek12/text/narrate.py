"""What happens at the table, in plain words."""

from cairn.core.io.text import counted
from cairn.games.trek12.components import Sheet


def finish(sheet: Sheet, points: int, summit: bool, stars: int) -> str:
    verb = "reaches the summit of" if summit and sheet.summit is not None else "finishes"
    text = f"{verb} {sheet.name} with {counted(points, 'point')}"
    return f"{text}, and earns {counted(stars, 'star')}" if stars else text
