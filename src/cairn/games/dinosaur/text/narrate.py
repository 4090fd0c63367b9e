"""What came of a move, in words."""

from cairn.core.io.words import later, say, say_count
from cairn.games.dinosaur.components.scene import LETTERS
from cairn.games.dinosaur.components.terms import Ending, StrikeResult, ToolName
from cairn.games.dinosaur.rules import apply
from cairn.games.dinosaur.rules.physics.outcome import Outcome
from cairn.games.dinosaur.rules.physics.rock import is_leaning
from cairn.games.dinosaur.rules.state import State

DECLINING = {
    "renounce": later("{player} renounces the turn"),
    "stop": later("{player} ends the turn"),
    "resign": later("{player} resigns"),
}
_ENDINGS: dict[Ending, str] = {
    "toppled": later("The dinosaur has toppled, and the game is over."),
    "renounced": later("Everybody has renounced, and the game is over."),
    "rock bare": later("The rock is bare, and the game is over."),
    "round limit": later("{rounds} rounds have been played, and the game is over."),
    "resignation": later("Only one explorer is left, and the game is over."),
}
_STRIKES: dict[ToolName, dict[StrikeResult, str]] = {
    "hammer": {
        "toppled": later("{player} strikes with the hammer and topples the dinosaur"),
        "tim hit": later("{player} strikes with the hammer and a boulder hits Tim"),
        "landslide": later("{player} strikes with the hammer and starts a landslide"),
        "bone": later(
            "{player} strikes with the hammer and keeps boulder {boulder}, which shows a bone"
        ),
        "no bone": later("{player} strikes with the hammer, but no bone shows"),
        "nothing": later("{player} strikes with the hammer, but nothing falls"),
        "miss": later("{player} strikes with the hammer and misses"),
    },
    "chisel": {
        "toppled": later("{player} strikes with the hammer and chisel and topples the dinosaur"),
        "tim hit": later("{player} strikes with the hammer and chisel and a boulder hits Tim"),
        "landslide": later("{player} strikes with the hammer and chisel and starts a landslide"),
        "bone": later(
            "{player} strikes with the hammer and chisel and keeps boulder {boulder}, "
            "which shows a bone"
        ),
        "no bone": later("{player} strikes with the hammer and chisel, but no bone shows"),
        "nothing": later("{player} strikes with the hammer and chisel, but nothing falls"),
        "miss": later("{player} strikes with the hammer and chisel and misses"),
    },
}


def ending_text(ending: Ending) -> str:
    return say(_ENDINGS[ending], rounds=apply.ROUND_LIMIT)


def roll_text(after: State) -> str:
    if after.phase == "explore":
        return say("{player} rolls {die}, and Tim reaches the magnifying glass", die=after.die)
    if after.phase == "reroll":
        return say(
            "{player} rolls {die}, and Tim reaches the magnifying glass, but the deposit is empty",
            die=after.die,
        )
    if after.tool_name == "hammer":
        return say_count(
            "{player} rolls {die}, and Tim reaches the hammer: {count} strike",
            "{player} rolls {die}, and Tim reaches the hammer: {count} strikes",
            after.strikes_left,
            die=after.die,
        )
    return say_count(
        "{player} rolls {die}, and Tim reaches the hammer and chisel: {count} strike",
        "{player} rolls {die}, and Tim reaches the hammer and chisel: {count} strikes",
        after.strikes_left,
        die=after.die,
    )


def strike_text(before: State, after: State, outcome: Outcome) -> str:
    letters = ", ".join(LETTERS[boulder] for boulder, _ in outcome.fallen)
    result = apply.strike_result(before, outcome)
    text = say(_STRIKES[before.tool_name][result], boulder=letters)
    if letters and result not in ("toppled", "bone"):
        # Translators: {sentence} is a whole sentence about a strike, with no full stop.
        text = say_count(
            "{sentence}: {boulders} goes to the deposit",
            "{sentence}: {boulders} go to the deposit",
            len(outcome.fallen),
            sentence=text,
            boulders=letters,
        )
    if after.phase == "excavate":
        text = say_count(
            "{sentence} ({count} strike left)",
            "{sentence} ({count} strikes left)",
            after.strikes_left,
            sentence=text,
        )
    if not outcome.toppled and is_leaning(outcome.dinosaur) > is_leaning(before.rock.dinosaur):
        text = say("{sentence}; the dinosaur is leaning", sentence=text)
    return text


def exploration_text(boulder: int, bone: bool) -> str:
    letter = LETTERS[boulder]
    if bone:
        return say("{player} rolls boulder {boulder} and keeps it: it shows a bone", boulder=letter)
    return say("{player} rolls boulder {boulder}, but no bone shows", boulder=letter)
