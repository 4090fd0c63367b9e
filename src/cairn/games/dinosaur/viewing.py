"""Building a view from a state."""

from functools import lru_cache

from cairn.games.dinosaur import rules
from cairn.games.dinosaur.assist import suggestions
from cairn.games.dinosaur.components import Tool
from cairn.games.dinosaur.menu import Entry, menu
from cairn.games.dinosaur.notation import RENOUNCE, ROLL, STOP, Explore
from cairn.games.dinosaur.options import TREMOR_LEFT
from cairn.games.dinosaur.rock import Rock, is_leaning
from cairn.games.dinosaur.scene import BOULDERS, LETTERS, SCENE, square_position
from cairn.games.dinosaur.state import State
from cairn.games.dinosaur.view import (
    BoulderView,
    Choices,
    DinosaurFigure,
    DinosaurView,
    ExploreChoice,
    SeatView,
    Square,
    StrikeChoice,
    Suggestion,
)
from cairn.games.dinosaur.wording import describe_entry


def view_of(state: State, seat: int | None) -> DinosaurView:
    components = state.components
    turn = None if state.ending else state.turn
    toppled = state.toppled_by is not None
    return DinosaurView(
        mode=state.options.mode,
        scene=SCENE,
        hammer=components.hammer,
        chisel=components.chisel,
        die_faces=components.die,
        track=tuple(
            Square(kind=kind, position=square_position(square, len(components.track)))
            for square, kind in enumerate(components.track)
        ),
        tim=state.tim,
        boulders=tuple(_boulder(state, boulder) for boulder in range(BOULDERS)),
        dinosaur=DinosaurFigure(
            pose=state.rock.dinosaur,
            leaning=not toppled and is_leaning(state.rock.dinosaur),
            toppled=toppled,
        ),
        deposit=state.deposit,
        seats=tuple(_seat(state, other) for other in range(len(state.piles))),
        round=state.round,
        round_limit=rules.ROUND_LIMIT,
        turn=turn,
        phase=state.phase,
        die=state.die,
        tool=state.tool_name if state.phase == "excavate" else None,
        strikes_left=state.strikes_left,
        strikes_made=state.strikes_made,
        choices=_choices(state) if turn is not None and seat == turn else None,
        ending=state.ending,
        toppled_by=state.toppled_by,
        winners=rules.winners(state),
    )


def _boulder(state: State, boulder: int) -> BoulderView:
    letter, bones = LETTERS[boulder], state.bones[boulder]
    if boulder in state.rock.boulders:
        pose = state.rock.pose_of(boulder)
        return BoulderView(letter=letter, bones=bones, place="rock", pose=pose)
    if lying := dict(state.ground).get(boulder):
        return BoulderView(letter=letter, bones=bones, place="ground", pose=lying)
    return BoulderView(
        letter=letter,
        bones=bones,
        place="deposit" if boulder in state.deposit else "pile",
        pose=None,
    )


def _seat(state: State, seat: int) -> SeatView:
    assist = state.options.assist_of(seat)
    return SeatView(
        pile=state.piles[seat],
        assist=assist,
        steadiness=round(1 - TREMOR_LEFT[assist], 2),
        renounced=seat in state.renounced,
        resigned=seat in state.resigned,
    )


def _choices(state: State) -> Choices:
    excavating = state.phase == "excavate"
    strikes = _strikes(state.rock, state.tool) if excavating else {}
    suggested = suggestions(state) if excavating and state.assist else {}
    return Choices(
        roll=str(ROLL) if rules.can_roll(state) else None,
        renounce=str(RENOUNCE) if rules.can_renounce(state) else None,
        stop=str(STOP) if rules.can_stop(state) else None,
        explore=tuple(
            ExploreChoice(
                move=str(Explore(boulder)), boulder=boulder, chance=state.bone_chance(boulder)
            )
            for boulder in rules.explorable(state)
        ),
        strikes=tuple(strikes.values()),
        suggestions=tuple(
            Suggestion(tapped=tapped, strike=strikes[entry]) for tapped, entry in suggested.items()
        ),
    )


@lru_cache(maxsize=16)
def _strikes(rock: Rock, tool: Tool) -> dict[Entry, StrikeChoice]:
    return {entry: _strike(rock, entry) for entry in menu(rock, tool)}


def _strike(rock: Rock, entry: Entry) -> StrikeChoice:
    return StrikeChoice(
        move=str(entry.strike),
        text=describe_entry(rock, entry),
        boulder=entry.lane.boulder,
        heading=entry.lane.heading,
        strength=entry.strength,
        point=entry.strike.point,
        direction=entry.strike.direction,
        speed=entry.strike.speed,
    )
