"""What came of a move, in words."""

from cairn.core.io.text import counted
from cairn.games.dinosaur.components.box import SQUARE_WORDS
from cairn.games.dinosaur.components.scene import LETTERS
from cairn.games.dinosaur.components.terms import Ending, StrikeResult
from cairn.games.dinosaur.rules import apply
from cairn.games.dinosaur.rules.physics.outcome import Outcome
from cairn.games.dinosaur.rules.physics.rock import is_leaning
from cairn.games.dinosaur.rules.state import State

ENDING_WORDS: dict[Ending, str] = {
    "toppled": "The dinosaur has toppled",
    "renounced": "Everybody has renounced",
    "rock bare": "The rock is bare",
    "round limit": f"{apply.ROUND_LIMIT} rounds have been played",
    "resignation": "Only one explorer is left",
}
DECLINING = {"renounce": "renounces the turn", "stop": "ends the turn", "resign": "resigns"}


def roll_text(after: State) -> str:
    square = after.components.track[after.tim]
    text = f"rolls {after.die}, and Tim reaches the {SQUARE_WORDS[square]}"
    if after.phase == "excavate":
        text += f": {counted(after.strikes_left, 'strike')}"
    elif after.phase == "reroll":
        text += ", but the deposit is empty"
    return text


def strike_text(before: State, after: State, outcome: Outcome) -> str:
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
    text = f"strikes with the {SQUARE_WORDS[before.tool_name]}"
    text += words[apply.strike_result(before, outcome)]
    if after.phase == "excavate":
        text += f" ({counted(after.strikes_left, 'strike')} left)"
    if not outcome.toppled and is_leaning(outcome.dinosaur) > is_leaning(before.rock.dinosaur):
        text += "; the dinosaur is leaning"
    return text


def exploration_text(boulder: int, bone: bool) -> str:
    found = " and keeps it: it shows a bone" if bone else ", but no bone shows"
    return f"rolls boulder {LETTERS[boulder]}{found}"
