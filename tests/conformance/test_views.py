"""Every registered game: a server's shortcuts give the same views as the plain way."""

import random

from cairn.server.tables.view_writer import ViewWriter


def test_a_writer_that_reuses_parts_gives_each_seat_its_own_views_json(specimen):
    writer, chooser = ViewWriter(), random.Random(0)
    first = max(0, specimen.finished.moves_played - 12)
    last_moves = [*map(specimen.finished.at, range(first, specimen.finished.moves_played + 1))]
    for game in [*specimen.positions, *last_moves]:
        seats = [None, *range(game.players)]
        views = [game.view(seat) for seat in chooser.sample(seats, chooser.randint(2, len(seats)))]
        assert writer.write(views) == [view.to_json() for view in views]
