"""The conversation of one game in the terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from os.path import expanduser
from pathlib import Path
from typing import Any

from cairn import coach
from cairn.cli.terminal import advice_line, err, name_of, out, tell, tell_standing
from cairn.core.errors import CairnError, MalformedMoveError
from cairn.core.game import AnyGame
from cairn.core.hurry import hurry, hurrying
from cairn.core.io.files import require_new
from cairn.core.io.text import printable
from cairn.core.offers.advice import Advice, Analysis, shown
from cairn.core.values import Event
from cairn.lab.matches import Lineup

LONGEST_MENU = 30


class Sitting:
    """People at one keyboard and their bots, playing until the end or until they quit."""

    def __init__(self, game: AnyGame, bots: Lineup, file: Path | None) -> None:
        self.game, self.bots, self.file = game, bots, file
        self._last_person: int | None = None
        # For each person, the moves since their last prompt: who made each, and its events.
        self._unseen: dict[int, list[tuple[int, tuple[Event, ...]]]] = {
            seat: [] for seat in range(game.players) if seat not in bots.seats
        }

    def run(self) -> None:
        self._keep()
        try:
            while not self.game.is_over:
                # People go first in a round of simultaneous moves, so they never wait to begin.
                seat = min(self.game.to_move, key=lambda seat: seat in self.bots.seats)
                if seat in self.bots.seats:
                    is_light = self.bots.seats[seat].entry.bot in self.game.spec.bot_levels[:-1]
                    with self._told(seat), hurrying(hurry.is_on and is_light):
                        self.bots.play(self.game, seat)
                else:
                    self._ask(seat)
        except (EOFError, KeyboardInterrupt):
            out.print("Stopped before the end.")
            return
        out.print(self.game.draw())
        tell_standing(self.game)

    def _ask(self, seat: int) -> None:
        """Shows the seat its view, and reads commands until one changes the game."""
        if not self._hand_over(seat):
            return
        out.print(self.game.draw(seat))
        self._list(seat, LONGEST_MENU)
        out.print(self._help(seat), style="dim")
        moves_before = self.game.moves_played
        while self.game.moves_played == moves_before:
            typed = input(f"{name_of(self.game, seat)}> ").strip()
            try:
                self._obey(seat, typed)
            except CairnError as error:
                err.print(printable(str(error)), style="red")

    def _help(self, seat: int) -> str:
        hint = ["hint"] if self.game.spec.advisor else []
        undo = ["undo"] if self.game.can_undo(seat) else []
        commands = ["moves", *hint, *undo, "save FILE", "resign", "quit"]
        return f"Type a move or its number, or: {', '.join(commands)}."

    def _hand_over(self, seat: int) -> bool:
        """Whether the seat takes the keyboard. The last person may take their move back instead."""
        last = self._last_person
        if last is not None and last != seat and out.is_terminal:
            out.clear()
            can_undo = self.game.can_undo(last)
            offer = " (or type undo)" if can_undo else ""
            name = name_of(self.game, seat)
            typed = input(f"Pass the keyboard to {name}, then press Enter{offer}. ").strip().lower()
            if typed == "quit":
                raise EOFError
            if typed == "undo" and can_undo:
                self._undo(last)
                return False
            for _, events in self._unseen[seat]:
                tell(self.game, events)
        self._unseen[seat].clear()
        self._last_person = seat
        return True

    def _obey(self, seat: int, typed: str) -> None:
        word, _, rest = typed.partition(" ")
        commands: dict[str, Callable[[], None]] = {
            "": lambda: out.print(self._help(seat)),
            "help": lambda: out.print(self._help(seat)),
            "moves": lambda: self._list(seat, None),
            "hint": lambda: self._hint(seat),
            "undo": lambda: self._undo(seat),
        }
        if typed.lower() == "quit":
            raise EOFError
        if word.lower() == "save":
            self._save(rest.strip())
        elif typed.lower() in commands:
            commands[typed.lower()]()
        else:
            with self._told(seat):
                self.game.play(seat, self._meant(seat, typed))

    def _meant(self, seat: int, typed: str) -> Any:
        if not (typed.isdecimal() and len(typed) < 10):
            return typed
        moves = self.game.legal_moves(seat)
        if not 1 <= int(typed) <= len(moves):
            raise MalformedMoveError(f"the moves are numbered 1 to {len(moves)}")
        return moves[int(typed) - 1]

    @contextmanager
    def _told(self, seat: int) -> Iterator[None]:
        """Tells and saves the move that is played inside the block."""
        before = self.game.copy()
        yield
        events = self.game.events_since(before)
        tell(self.game, events)
        for unseen in self._unseen.values():
            unseen.append((seat, events))
        self._keep()

    def _undo(self, seat: int) -> None:
        self.game.undo(seat)
        for unseen in self._unseen.values():
            if own := [index for index, (mover, _) in enumerate(unseen) if mover == seat]:
                del unseen[own[-1]]
        out.print(printable(f"{name_of(self.game, seat)} takes a move back."), style="dim")
        self._keep()

    def _save(self, name: str) -> None:
        file = Path(expanduser(name)) if name else self.file  # noqa: PTH111  (pathlib's can raise)
        if file is None:
            raise CairnError("say where: save FILE")
        if file != self.file:
            require_new(file)
        self.game.save(file)
        self.file = file
        out.print(printable(f"Saved in {file}, and again after every move."))

    def _keep(self) -> None:
        if self.file:
            self.game.save(self.file)

    def _list(self, seat: int, most: int | None) -> None:
        moves = self.game.legal_moves(seat)
        if most is not None and len(moves) > most:
            examples = f"{moves[0]} or {moves[-1]}"
            out.print(f"{len(moves)} moves, such as {examples}; 'moves' lists them.")
            return
        width = max(len(str(move)) for move in moves)
        for number, move in enumerate(moves, 1):
            words = self.game.describe(seat, move)
            line = f"{number:>4}  {move!s:<{width}}  {'' if words == str(move) else words}"
            out.print(printable(line.rstrip()))

    def _hint(self, seat: int) -> None:
        with err.status("Thinking..."), hurrying(False):
            analysis = coach.hint(self.game, seat)
        if analysis.aim:
            out.print(printable(analysis.aim))
        for advice in analysis.moves:
            value = _figure(advice, analysis)
            out.print(f"{value:>7}  {advice_line(advice.text, advice.move, advice.reason)}")


def _figure(advice: Advice, analysis: Analysis) -> str:
    """What the advice is ranked by, if the coach can stand behind it."""
    if advice.chance is not None:
        return shown(advice.chance, "chance")
    return shown(advice.value, analysis.unit) if analysis.is_calibrated else ""
