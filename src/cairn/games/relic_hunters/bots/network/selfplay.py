"""Thousands of games between compiled policies, for training and for measuring a set."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cairn.core.chance.door import Chance, key_from
from cairn.games.relic_hunters.bots.network.judge import Judge
from cairn.games.relic_hunters.bots.network.playing import play_turn
from cairn.games.relic_hunters.bots.policy.mind import Mind
from cairn.games.relic_hunters.rules.box import Box
from cairn.games.relic_hunters.rules.position import Position
from cairn.games.relic_hunters.rules.setup import start
from cairn.games.relic_hunters.rules.state import Phase, State

_MOVER, _PHASE = State.offset("mover"), State.offset("phase")


class Policy(NamedTuple):
    """A planner's style, and who decides at camp."""

    mind: Mind
    judge: Judge


class QuickGame:
    """The game that `cairn.new` deals for a seed, played without a history."""

    def __init__(self, box: Box, seed: int) -> None:
        self.box, self.state, self.chance = box, State(), Chance.keyed(key_from(seed))
        self.chance.array["playout_state"] = seed
        start(self.state.array, box.array, self.chance.array)
        self.chance.take()

    def turns(self, policies: Sequence[Policy]) -> Iterator[Policy]:
        """Plays to the end, a policy to each seat. Yields the mover's before each turn."""
        state, box, chance = self.state, self.box.array, self.chance.array
        while state.buffer[_PHASE] != Phase.OVER:
            mind, judge = policy = policies[state.buffer[_MOVER]]
            yield policy
            play_turn(state.array, box, chance, mind.array, judge.array)

    def finish(self, policies: Sequence[Policy]) -> Position:
        for _ in self.turns(policies):
            pass
        return Position(self.state, self.box)
