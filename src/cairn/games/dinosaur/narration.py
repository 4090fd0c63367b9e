"""The events of a move."""

from cairn.core.io.text import counted
from cairn.games.dinosaur import rules
from cairn.games.dinosaur.components import SQUARE_WORDS
from cairn.games.dinosaur.events import (
    Declined,
    Ended,
    Explored,
    Fallen,
    Rolled,
    StrikeResult,
    Struck,
)
from cairn.games.dinosaur.outcome import Outcome
from cairn.games.dinosaur.rock import is_leaning, top_face
from cairn.games.dinosaur.scene import LETTERS
from cairn.games.dinosaur.state import State
from cairn.games.dinosaur.view import Ending

ENDING_WORDS: dict[Ending, str] = {
    "toppled": "The dinosaur has toppled",
    "renounced": "Everybody has renounced",
    "rock bare": "The rock is bare",
    "round limit": f"{rules.ROUND_LIMIT} rounds have been played",
    "resignation": "Only one explorer is left",
}


def rolled(before: State, after: State) -> Rolled:
    assert after.die is not None
    track = after.components.track
    square = track[after.tim]
    text = f"rolls {after.die}, and Tim reaches the {SQUARE_WORDS[square]}"
    if after.phase == "excavate":
        text += f": {counted(after.strikes_left, 'strike')}"
    elif after.phase == "reroll":
        text += ", but the deposit is empty"
    return Rolled(
        seat=before.turn,
        text=text,
        die=after.die,
        path=tuple((before.tim + hop) % len(track) for hop in range(after.die + 1)),
        square=square,
    )


def struck(before: State, after: State, outcome: Outcome) -> Struck:
    result = rules.strike_result(before, outcome)
    text = f"strikes with the {SQUARE_WORDS[before.tool_name]}{_consequence(result, outcome)}"
    if after.phase == "excavate":
        text += f" ({counted(after.strikes_left, 'strike')} left)"
    if not outcome.toppled and is_leaning(outcome.dinosaur) > is_leaning(before.rock.dinosaur):
        text += "; the dinosaur is leaning"
    return Struck(
        seat=before.turn,
        text=text,
        tool=before.tool_name,
        point=outcome.blow.point,
        direction=outcome.blow.direction,
        speed=outcome.blow.speed,
        frames=outcome.frames,
        fallen=tuple(
            Fallen(
                boulder=boulder,
                pose=pose,
                face=top_face(pose),
                bone=before.bones[boulder][top_face(pose)],
            )
            for boulder, pose in outcome.fallen
        ),
        result=result,
        turn_over=after.phase != "excavate",
    )


def _consequence(result: StrikeResult, outcome: Outcome) -> str:
    letters = ", ".join(LETTERS[boulder] for boulder, _ in outcome.fallen)
    lost = f"{letters} {'goes' if len(outcome.fallen) == 1 else 'go'} to the deposit"
    words: dict[StrikeResult, str] = {
        "toppled": " and topples the dinosaur",
        "tim hit": f" and a boulder hits Tim: {lost}" if letters else " and a boulder hits Tim",
        "landslide": f" and starts a landslide: {lost}",
        "bone": f" and keeps boulder {letters}, which shows a bone",
        "no bone": f", but no bone shows: {lost}",
        "nothing": ", but nothing falls",
        "miss": " and misses",
    }
    return words[result]


def explored(before: State, boulder: int, face: int) -> Explored:
    bone = before.bones[boulder][face]
    return Explored(
        seat=before.turn,
        text=f"rolls boulder {LETTERS[boulder]}"
        + (" and keeps it: it shows a bone" if bone else ", but no bone shows"),
        boulder=boulder,
        face=face,
        bone=bone,
    )


def renounced(seat: int) -> Declined:
    return Declined(seat=seat, text="renounces the turn", how="renounce")


def stopped(seat: int) -> Declined:
    return Declined(seat=seat, text="ends the turn", how="stop")


def resigned(seat: int) -> Declined:
    return Declined(seat=seat, text="resigns", how="resign")


def ended(state: State) -> Ended:
    assert state.ending is not None
    return Ended(
        seat=None,
        text=f"{ENDING_WORDS[state.ending]}, and the game is over.",
        ending=state.ending,
        winners=rules.winners(state),
    )
