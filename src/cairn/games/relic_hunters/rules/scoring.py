"""Who has won."""

from cairn.core.compiled import Fields, rule
from cairn.games.relic_hunters.rules.state import Ending, Phase


@rule
def has_won(state: Fields, box: Fields, seat: int) -> bool:
    """Alone, only enough relics win. In company, the most among those still playing do."""
    player = state.seats[seat]
    if state.phase != Phase.OVER or player.has_resigned:
        return False
    if box.players == 1:
        return bool(state.ending == Ending.RELICS)
    for other in range(box.players):
        if state.seats[other].relics > player.relics and not state.seats[other].has_resigned:
            return False
    return True
