"""A game's position as the API shows it outside live play."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from cairn.server.schemas.tables import PlayedMove, ReplayStep

if TYPE_CHECKING:
    from cairn.core.game import AnyGame


def position_facts(game: AnyGame, before: AnyGame | None, seat: int | None) -> dict[str, Any]:
    """The fields of a `Position`, given the game before its last move if there was one."""
    events = () if before is None else game.events_since(before)
    return {
        "step": game.moves_played,
        "seat": seat,
        "view": game.view(seat).model_dump(mode="json"),
        "events": [event.model_dump(mode="json") for event in events],
        "to_move": game.to_move,
        "scores": game.scores,
        "winners": game.winners,
        "is_over": game.is_over,
    }


def replay_step(finished: AnyGame, step: int, seat: int | None) -> str:
    before, played = None, None
    if 0 < step <= finished.moves_played:
        recorded = finished.recorded_move(step - 1)
        before = finished.at(step - 1)
        game = before.copy()
        game.play_recorded(recorded)
        played = PlayedMove(seat=recorded.seat, move=recorded.move)
    else:
        game = finished.at(step)
    facts = position_facts(game, before, seat)
    return ReplayStep(**facts, steps=finished.moves_played, played=played).to_json()
