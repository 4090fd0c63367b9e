"""Who wins."""

from cairn.games.dinosaur.rules.state import State


def winners(state: State) -> tuple[int, ...]:
    """D5, D7 and D12: most boulders wins, and ties are shared. D8: an expert who topples loses."""
    if state.ending is None:
        return ()
    loser = state.toppled_by if state.is_expert else None
    scores = {seat: len(state.piles[seat]) for seat in state.playing if seat != loser}
    return tuple(seat for seat, score in scores.items() if score == max(scores.values()))
