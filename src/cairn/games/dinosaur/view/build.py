"""Building views and events from states."""

from functools import lru_cache
from typing import Final

from cairn.core.caching import Part
from cairn.games.dinosaur.components.scene import BOULDERS, LETTERS, SCENE, square_position
from cairn.games.dinosaur.components.terms import SquareKind
from cairn.games.dinosaur.options import TREMOR_LEFT
from cairn.games.dinosaur.rules import apply, legal, scoring
from cairn.games.dinosaur.rules.moves import RENOUNCE
from cairn.games.dinosaur.rules.physics.outcome import Outcome
from cairn.games.dinosaur.rules.physics.rock import is_leaning, top_face
from cairn.games.dinosaur.rules.state import State
from cairn.games.dinosaur.text import narrate
from cairn.games.dinosaur.view import models
from cairn.games.dinosaur.view.choices import choices_of
from cairn.games.dinosaur.view.events import Explored, Fallen, Rolled, Struck


def view_of(state: State, seat: int | None) -> models.DinosaurView:
    public = _spectators_view(Part(state, id(state)))
    if seat is None or seat != public.turn:
        return public
    return public.model_copy(update={"choices": choices_of(state)})


@lru_cache(maxsize=8)
def _spectators_view(part: Part[State]) -> models.DinosaurView:
    state = part.whole
    components = state.components
    turn = None if state.ending else state.turn
    toppled = state.toppled_by is not None
    return models.DinosaurView(
        mode=state.options.mode,
        scene=SCENE,
        hammer=components.hammer,
        chisel=components.chisel,
        die_faces=components.die,
        track=_track(components.track),
        tim=state.tim,
        boulders=tuple(_boulder(state, boulder) for boulder in range(BOULDERS)),
        dinosaur=models.DinosaurFigure(
            pose=state.rock.dinosaur,
            leaning=not toppled and is_leaning(state.rock.dinosaur),
            toppled=toppled,
        ),
        deposit=state.deposit,
        seats=tuple(_seat(state, other) for other in range(len(state.piles))),
        round=state.round,
        round_limit=apply.ROUND_LIMIT,
        turn=turn,
        phase=state.phase,
        die=state.die,
        tool=state.tool_name if state.phase == "excavate" else None,
        strikes_left=state.strikes_left,
        strikes_made=state.strikes_made,
        choices=None,
        renouncing_ends=legal.allows(state, RENOUNCE)
        and apply.after_renouncing(state).ending is not None,
        ending=state.ending,
        toppled_by=state.toppled_by,
        winners=scoring.winners(state),
    )


@lru_cache(maxsize=16)
def _track(kinds: tuple[SquareKind, ...]) -> tuple[models.Square, ...]:
    return tuple(
        models.Square(kind=kind, position=square_position(square, len(kinds)))
        for square, kind in enumerate(kinds)
    )


def _boulder(state: State, boulder: int) -> models.BoulderView:
    letter, bones = LETTERS[boulder], state.bones[boulder]
    if boulder in state.rock.boulders:
        pose = state.rock.pose_of(boulder)
        return models.BoulderView(letter=letter, bones=bones, place="rock", pose=pose)
    lying = dict(state.ground).get(boulder)
    place: Final = "ground" if lying else "deposit" if boulder in state.deposit else "pile"
    return models.BoulderView(letter=letter, bones=bones, place=place, pose=lying)


def _seat(state: State, seat: int) -> models.SeatView:
    assist = state.options.assist_of(seat)
    return models.SeatView(
        pile=state.piles[seat],
        assist=assist,
        steadiness=round(1 - TREMOR_LEFT[assist], 2),
        renounced=seat in state.renounced,
        resigned=seat in state.resigned,
    )


def rolled(before: State, after: State) -> Rolled:
    assert after.die is not None
    track, text = after.components.track, narrate.roll_text(after)
    path = tuple((before.tim + hop) % len(track) for hop in range(after.die + 1))
    return Rolled(seat=before.turn, text=text, die=after.die, path=path, square=track[after.tim])


def struck(before: State, after: State, outcome: Outcome) -> Struck:
    return Struck(
        seat=before.turn,
        text=narrate.strike_text(before, after, outcome),
        tool=before.tool_name,
        point=outcome.blow.point,
        direction=outcome.blow.direction,
        speed=outcome.blow.speed,
        frames=outcome.frames,
        fallen=tuple(
            Fallen(boulder=boulder, pose=pose, face=face, bone=before.bones[boulder][face])
            for boulder, pose in outcome.fallen
            for face in [top_face(pose)]
        ),
        result=apply.strike_result(before, outcome),
        turn_over=after.phase != "excavate",
    )


def explored(before: State, boulder: int, face: int) -> Explored:
    bone = before.bones[boulder][face]
    text = narrate.exploration_text(boulder, bone)
    return Explored(seat=before.turn, text=text, boulder=boulder, face=face, bone=bone)
