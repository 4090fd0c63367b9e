"""Trying moves in worlds that the seat cannot tell apart, each move in the same worlds."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cairn.core.chance.door import Chance
from cairn.games.relic_hunters.bots.network.judge import Judge
from cairn.games.relic_hunters.bots.network.selfplay import chart_island, play_turn, winning_chance
from cairn.games.relic_hunters.bots.network.weights import HIDDEN, WEIGHTS
from cairn.games.relic_hunters.bots.policy.mind import Mind, skilled_mind
from cairn.games.relic_hunters.components import Components
from cairn.games.relic_hunters.game import RelicHunters
from cairn.games.relic_hunters.rules.apply import play
from cairn.games.relic_hunters.rules.box import Box, box_of
from cairn.games.relic_hunters.rules.setup import resample
from cairn.games.relic_hunters.rules.state import Phase, State
from cairn.games.relic_hunters.text.notation import Move

_ROUNDS_UNJUDGED = 25  # how far a playout goes where the network cannot be trusted
_FAMILIAR = 1.25  # how far a set's totals may be from those that the network was trained on
_AIM, _PHASE = Mind.offset("aim"), State.offset("phase")
_PLAYOUT_STATE = slice(Chance.offset("playout_state"), Chance.offset("playout_state") + 8)


class Line(NamedTuple):
    """A first move, after which the planner plays on; with an `aim`, by way of that neighbour."""

    move: Move
    aim: int | None = None


class Lookahead:
    """The winning chances that each line gave, world by world."""

    def __init__(self, world: RelicHunters, seat: int, seed: int) -> None:
        self._start, self._box, self._seat = world.state, world.box, seat
        self._position, self._notation = world.position, world.notation
        self._judge = trained_judge(world.box)
        self.is_judged = bool(self._judge.array["is_trained"][0])
        self._mind, self._state = skilled_mind(world.players).copy(), State()
        self._dealer, self._chance = Chance.for_playouts(seed), Chance.for_playouts(seed)
        self._arrays = self._state.array, world.box.array, self._chance.array
        self._thinking = self._mind.array, self._judge.array
        self._worlds: list[tuple[State, bytearray]] = []
        self.usual = Line(self._planned_move(None))
        """What the planner would do unaided."""
        legal = world.legal_moves(seat)
        lines = [self.usual, *map(Line, legal), *self._aimed_lines(legal)]
        self.results: dict[Line, list[float]] = {line: [] for line in lines}

    def _planned_move(self, aim: int | None) -> Move:
        self._state.buffer[:] = self._start.buffer
        self._mind.buffer[_AIM] = 0 if aim is None else aim + 1
        return self._notation.moves[play_turn(*self._arrays, *self._thinking)]

    def _aimed_lines(self, legal: Iterable[Move]) -> Iterable[Line]:
        """A line towards each neighbour that cards must first be played for."""
        if self._position.phase == "act":
            for space in self._box.island.neighbours[self._position.here]:
                is_paid_for = Move("move", space=self._box.spaces[space]) in legal
                if not is_paid_for and (move := self._planned_move(space)).verb == "play":
                    yield Line(move, space)

    def is_idle(self, line: Line) -> bool:
        """Whether it leads to a turn without a new card, as no game of the network's has."""
        held, deck = self._position.player["hand_size"], self._position.player["deck"]["length"]
        if line.move.verb == "draw":
            return bool(held and (not deck or held >= self._box.fields["hand_size"]))
        return line.move.verb == "stay" and not held

    def sample(self, lines: Iterable[Line], worlds: int) -> None:
        """Plays each line in the first so many worlds."""
        while len(self._worlds) < worlds:
            state = self._start.copy()
            resample(state.array, self._box.array, self._dealer.array, self._seat)
            future = self._dealer.buffer[_PLAYOUT_STATE][::-1]
            self._worlds.append((state, future))
        for line in lines:
            results, action = self.results[line], self._notation.actions[line.move]
            turns = self._turns_after(line)
            for state, future in self._worlds[len(results) : worlds]:
                self._state.buffer[:], self._chance.buffer[_PLAYOUT_STATE] = state.buffer, future
                play(*self._arrays, action)
                self._mind.buffer[_AIM] = 0 if line.aim is None else line.aim + 1
                results.append(self._chance_after(turns))

    def _turns_after(self, line: Line) -> int:
        """The turns to play before judging: the rest of this one, and at times a round more."""
        rounds = int(line.move.verb in ("stay", "return") or self.is_idle(line))
        rounds = rounds if self.is_judged else _ROUNDS_UNJUDGED
        return (line.move.verb not in ("stay", "done")) + rounds * self._box.setup.players

    def _chance_after(self, turns: int) -> float:
        for _ in range(turns):
            if self._state.buffer[_PHASE] == Phase.OVER:
                break
            play_turn(*self._arrays, *self._thinking)
        return winning_chance(*self._arrays[:2], *self._thinking, self._seat)

    def lead(self, line: Line, over: Line | None = None) -> tuple[float, float]:
        """The mean and standard error of what a line gains on another, by default the usual one."""
        pairs = zip(self.results[line], self.results[over or self.usual], strict=False)
        gains = [ours - theirs for ours, theirs in pairs]
        mean = sum(gains) / len(gains)
        spread = sum((gain - mean) ** 2 for gain in gains) / (len(gains) - 1)
        return mean, math.sqrt(spread / len(gains))

    def narrow(self, lines: Iterable[Line], stages: Iterable[tuple[int, int]]) -> list[Line]:
        """Gives each stage's worlds to its most hopeful lines. Returns those of the last stage."""
        rivals = [line for line in lines if line != self.usual]
        for number, (worlds, kept) in enumerate(stages):
            if number:
                hopes = {line: self._hope(line) for line in rivals}
                rivals = sorted((r for r in rivals if hopes[r] > 0), key=lambda r: -hopes[r])[:kept]
            if rivals or not number:
                self.sample([self.usual, *rivals], worlds)
        return rivals

    def _hope(self, line: Line) -> float:
        mean, error = self.lead(line)
        return mean + 1.5 * error

    def distances(self) -> list[float]:
        """From each space, about how much Move it takes to reach a relic."""
        chart_island(self._start.array, self._box.array, self._mind.array)
        return list(self._mind.array["distance"][0].tolist())


def trained_judge(box: Box) -> Judge:
    """With the set's own weights, or else those of the built-in set if it is like that one."""
    judge, weights = Judge(), WEIGHTS.load(box.components)
    if weights is None and is_familiar(box):
        weights = WEIGHTS.load(Components.load("island"))
    if weights is not None:
        judge.learn(*np.split(weights.reshape(2, -1, HIDDEN)[int(not box.is_solo)], [-2, -1]))
    return judge


@lru_cache(maxsize=64)
def is_familiar(box: Box) -> bool:
    """Whether a set is enough like the built-in one for the network to judge it."""
    trained = box_of(box.setup.spec.setup(box.setup.players, {}))
    same_rules = all(
        box.fields[rule] == trained.fields[rule]
        for rule in ("hand_size", "keep_limit", "relics_to_win")
    )
    return same_rules and all(
        theirs / _FAMILIAR <= ours <= theirs * _FAMILIAR
        for ours, theirs in zip(_totals(box), _totals(trained), strict=True)
    )


def _totals(box: Box) -> list[int]:
    cards, tiles = box.fields["cards"], box.fields["tiles"]
    return [
        *(cards[pile].sum() for pile in ("starting", "explorers")),
        *(cards[pile] @ cards["most"]["move"] for pile in ("starting", "explorers")),
        cards["explorers"] @ cards["cost"],
        tiles["front"].sum(),
        tiles["dig"].sum(),
        tiles["reward"]["coin"].sum(),
        len(box.spaces),
        len(box.layout.rows),
    ]
