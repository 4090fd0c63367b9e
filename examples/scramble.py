"""Scramble: a tiny push-your-luck game, built step by step in docs/adding-a-game.md.

Each player has three turns. On a turn, `climb` rolls a die and adds it to the climb, but a 1 is a
slip, which loses the climb and ends the turn. `camp` banks the climb. The highest camp wins.
"""

from collections.abc import Sequence
from enum import StrEnum

import cairn

TURNS = 3
DIE_STREAM = 0


class Move(StrEnum):
    CLIMB = "climb"
    CAMP = "camp"


class ScrambleView(cairn.View):
    heights: tuple[int, ...]
    climb: int
    turns_left: tuple[int, ...]


class Scramble(cairn.Game[cairn.Options, Move, ScrambleView]):
    move_type = Move
    die: tuple[int, ...] = (1, 2, 3, 4, 5, 6)

    def _start(self) -> None:
        self._heights = [0] * self.players
        self._turns_left = [TURNS] * self.players
        self._resigned: tuple[int, ...] = ()
        self._climb = 0

    @property
    def to_move(self) -> tuple[int, ...]:
        most = max(self._turns_left)
        if most == 0 or len(self._resigned) == self.players - 1:
            return ()
        return (self._turns_left.index(most),)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self._heights)

    @property
    def resigned(self) -> tuple[int, ...]:
        return self._resigned

    @property
    def winners(self) -> tuple[int, ...]:
        staying = [seat for seat in range(self.players) if seat not in self._resigned]
        best = max(self._heights[seat] for seat in staying)
        return tuple(seat for seat in staying if self.is_over and self._heights[seat] == best)

    def _legal_moves(self, seat: int) -> Sequence[Move]:
        return (Move.CLIMB, Move.CAMP) if self._climb else (Move.CLIMB,)

    def _parse(self, seat: int, notation: str) -> Move:
        try:
            return Move(notation)
        except ValueError:
            raise cairn.MalformedMoveError("a move is 'climb' or 'camp'") from None

    def _apply(self, seat: int, move: Move) -> bool:
        if move not in self._legal_moves(seat):
            raise cairn.IllegalMoveError("climb before you camp")
        if move is Move.CAMP:
            self._heights[seat] += self._climb
            self._end_turn(seat)
        elif (roll := self.die[self._chance.below(DIE_STREAM + seat, len(self.die))]) == 1:
            self._end_turn(seat)
        else:
            self._climb += roll
        return False

    def _end_turn(self, seat: int) -> None:
        self._climb = 0
        self._turns_left[seat] -= 1

    def _resign(self, seat: int) -> None:
        if seat in self.to_move:
            self._climb = 0
        self._turns_left[seat] = 0
        self._resigned = tuple(sorted((*self._resigned, seat)))

    def _view(self, seat: int | None) -> ScrambleView:
        turns_left = tuple(self._turns_left)
        return ScrambleView(heights=self.scores, climb=self._climb, turns_left=turns_left)

    def _detach(self) -> None:
        self._heights, self._turns_left = self._heights.copy(), self._turns_left.copy()

    def _redraw_secrets(self, seat: int, chance: cairn.Chance) -> None:
        """Nothing is hidden but future rolls, and `resample` has already replaced those."""


def skilled(world: Scramble, seat: int, seed: int) -> Move:
    """One more roll pays on average until the climb reaches 20."""
    return Move.CLIMB if world.view(seat).climb < 20 else Move.CAMP


SPEC = cairn.GameSpec(
    name="scramble",
    title="Scramble",
    summary="Climb as long as you dare.",
    players=range(2, 5),
    default_players=2,
    game=f"{__name__}:Scramble",
    view=ScrambleView,
    bots={"skilled": f"{__name__}:skilled"},
)
