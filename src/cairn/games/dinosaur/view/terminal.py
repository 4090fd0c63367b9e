"""A view as the terminal shows it."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from cairn.core.io.text import counted
from cairn.games.dinosaur.components.scene import LAYERS
from cairn.games.dinosaur.rules.physics.rock import layer_at
from cairn.games.dinosaur.text import narrate
from cairn.games.dinosaur.view.models import BoulderView, DinosaurView

_PANEL, _CELL = 25, 5
_STONE = "black on tan"
_MARGIN = " " * 4
_UPRIGHT = (
    "          __  ",
    "         / o) ",
    "   _.--./ /   ",
    "<=(_|||__/    ",
    "   _||_||_    ",
)
_TOPPLED = ("", "", "    || ||     ", "<=(‾|||‾‾\\__  ", "   `---'\\_x_) ")


def draw(view: DinosaurView, names: Sequence[str]) -> Text:
    title = "Dinosaur Expedition" + (" for experts" if view.mode == "expert" else "")
    return Text("\n").join(
        [
            Text.assemble((title, "bold"), f", round {view.round}"),
            Text(),
            *_rock(view),
            Text("Each boulder shows its letter, and how many of its faces have a bone.", "dim"),
            Text(),
            *_track(view),
            Text.assemble("Deposit  ", _boulders(view, view.deposit) or "empty"),
            Text(),
            *(_seat(view, seat, names) for seat in range(len(view.seats))),
            Text(),
            *status(view, names),
        ]
    )


def _rock(view: DinosaurView) -> Iterator[Text]:
    """Both rows as seen from the front, with the dinosaur drawn between them."""
    figure = _TOPPLED if view.dinosaur.toppled else _UPRIGHT
    state = "toppled" if view.dinosaur.toppled else "LEANING" if view.dinosaur.leaning else ""
    yield Text.assemble(
        f"{_MARGIN}{'front row':^{_PANEL}}", (f"{state:^14}", "bold red"), f"{'back row':^{_PANEL}}"
    )
    for layer, art in zip(range(LAYERS, 0, -1), figure, strict=False):
        yield Text.assemble(
            (f"{layer:<4}", "dim"),
            _row(view, layer, front=True),
            (f"{art:<14}", "green"),
            _row(view, layer, front=False),
        )
    pedestal = f"{'=' * 17:^{_PANEL}}"
    yield Text.assemble(_MARGIN, pedestal, (f"{figure[-1]:<14}", "green"), pedestal)


def _row(view: DinosaurView, layer: int, front: bool) -> Text:
    placed = sorted(
        (boulder.pose[0], number)
        for number, boulder in enumerate(view.boulders)
        if boulder.place == "rock"
        and boulder.pose
        and layer_at(boulder.pose[1]) == layer
        and (boulder.pose[2] > 0) == front
    )
    row = Text()
    for x, number in placed:
        start = min(round((_PANEL - _CELL) / 2 + x * _CELL + 0.2), _PANEL - _CELL)
        row.append(" " * (start - len(row))).append(_stone(view.boulders[number]))
    row.pad_right(max(0, _PANEL - len(row)))
    return row


def _stone(boulder: BoulderView) -> Text:
    return Text.assemble((f"[{boulder.letter} {sum(boulder.bones)}]", _STONE))


def _boulders(view: DinosaurView, numbers: Sequence[int]) -> Text:
    return Text(" ").join(_stone(view.boulders[number]) for number in numbers)


def _track(view: DinosaurView) -> Iterator[Text]:
    line = Text("Track    ")
    for number, square in enumerate(view.track):
        letter = square.kind[0].upper()
        line.append(*((f"({letter})", "bold reverse") if number == view.tim else (f" {letter} ",)))
    yield line
    x, _, z = view.track[view.tim].position
    sides = ["front" if z > 0 else "back"] * (abs(z) > 1)
    sides += ["right" if x > 0 else "left"] * (abs(x) > 1)
    legend = "H hammer, C hammer and chisel, G glass."
    yield Text(f"         {legend} Tim is at the {' '.join(sides)}.", "dim")


def _seat(view: DinosaurView, seat: int, names: Sequence[str]) -> Text:
    player = view.seats[seat]
    holds = {
        f"assist {player.assist}": player.assist,
        "renounced": player.renounced,
        "resigned": player.resigned,
        "toppled the dinosaur": view.toppled_by == seat,
    }
    notes = [note for note in holds if holds[note]]
    return Text.assemble(
        "> " if view.turn == seat else "  ",
        (f"{names[seat]:<{max(map(len, names))}}", "bold" if view.turn == seat else ""),
        f"  {counted(len(player.pile), 'boulder'):<12}",
        _boulders(view, player.pile),
        (f"  ({', '.join(notes)})" if notes else "", "dim"),
    )


def status(view: DinosaurView, names: Sequence[str]) -> Iterator[Text]:
    if view.turn is None:
        assert view.ending is not None
        won = " and ".join(names[seat] for seat in view.winners)
        verb = "wins" if len(view.winners) == 1 else "share the win"
        yield Text(f"{narrate.ending_text(view.ending)} {won} {verb}.", "bold")
        return
    yield Text(f"{names[view.turn]} {_task(view)}.", "bold")
    suggestions = view.choices.suggestions if view.choices else ()
    for strike in dict.fromkeys(suggestion.strike for suggestion in suggestions):
        letter = view.boulders[strike.boulder].letter.lower()
        yield Text(f"Suggested: strike {letter} {strike.heading} {strike.strength}")
    if view.tool and not suggestions:
        yield Text("Name a boulder, a way and a strength, as in 'strike a right firm'.", "dim")


def _task(view: DinosaurView) -> str:
    if view.tool:
        left = counted(view.strikes_left, "strike")
        tool = "hammer" if view.tool == "hammer" else "hammer and chisel"
        return f"rolled {view.die}, and has {left} left with the {tool}"
    if view.phase == "explore":
        return f"rolled {view.die}, and picks a boulder of the deposit to roll"
    if view.phase == "reroll":
        return f"rolled {view.die}, finds the deposit empty, and may roll again"
    return "rolls the die or renounces" if view.mode == "expert" else "rolls the die"
