"""Ways to compare games from the outside."""

import random


def snapshot(game):
    """All that can be seen of a game from any seat."""
    seats = range(game.players)
    return {
        "views": [game.view(seat).to_json() for seat in [*seats, None]],
        "legal": [[str(move) for move in game.legal_moves(seat)] for seat in seats],
        "undo": [game.can_undo(seat) for seat in seats],
        "history": [(seat, str(move)) for seat, move in game.history],
        "standing": (game.to_move, game.scores, game.winners, game.resigned, game.ending),
    }


def play_on(game, moves, seed=0):
    """Plays some seeded random moves, and returns the game."""
    chooser = random.Random(seed)
    for _ in range(moves):
        if game.is_over:
            break
        seat = chooser.choice(game.to_move)
        game.play(seat, chooser.choice(game.legal_moves(seat)))
    return game


def future(game, moves=6):
    """Where seeded random moves lead a copy of the game."""
    return snapshot(play_on(game.copy(), moves))
