"""Whole turns and games in compiled code: the planner walks, and a judge returns and buys."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cairn.core.chance.door import Chance, key_from
from cairn.core.compiled import Fields, entry, inner
from cairn.games.relic_hunters.bots.network.judge import (
    Judge,
    describe,
    judged_action,
    rate,
    take_stock,
)
from cairn.games.relic_hunters.bots.policy.chart import update_chart
from cairn.games.relic_hunters.bots.policy.mind import Mind
from cairn.games.relic_hunters.bots.policy.skilled import skilled_action
from cairn.games.relic_hunters.rules.apply import apply
from cairn.games.relic_hunters.rules.box import Box
from cairn.games.relic_hunters.rules.legal import list_legal
from cairn.games.relic_hunters.rules.position import Position
from cairn.games.relic_hunters.rules.scoring import has_won
from cairn.games.relic_hunters.rules.setup import start
from cairn.games.relic_hunters.rules.state import Phase, State, Verb


@inner
def next_action(state: Fields, box: Fields, chance: Fields, mind: Fields, judge: Fields) -> int:
    # Alone there is no hurry, so the rule of thumb is right: stay while there are cards.
    first_judged = Phase.RESCUE if box.players == 1 else Phase.DECIDE
    if judge.is_trained and state.phase >= first_judged:
        return judged_action(state, box, chance, mind, judge)
    return skilled_action(state, box, mind)


@inner
def ends_turn(state: Fields, box: Fields, action: int) -> bool:
    """Whether the action, which has just been played, was the last of its turn."""
    verb = box.actions[action].verb
    return bool(verb == Verb.STAY or verb == Verb.DONE or state.phase == Phase.OVER)


@entry
def play_turn(states: Fields, boxes: Fields, chances: Fields, minds: Fields, judges: Fields) -> int:
    """Plays the rest of the turn, recording nothing. Returns its first action."""
    state, box, chance, mind = states[0], boxes[0], chances[0], minds[0]
    mind.is_planned = mind.charted = False
    first = action = -1
    while action < 0 or not ends_turn(state, box, action):
        action = next_action(state, box, chance, mind, judges[0])
        first = action if first < 0 else first
        apply(state, box, chance, action)
        chance.used = 0
        if box.actions[action].space >= 0:
            mind.aim = 0
    mind.aim = 0
    list_legal(state, box)
    return first


@entry
def describe_seats(
    states: Fields, boxes: Fields, minds: Fields, judges: Fields, out: Fields
) -> None:
    """Writes a row of features for each seat."""
    state, box, mind, judge = states[0], boxes[0], minds[0], judges[0]
    mind.charted = False
    for seat in range(box.players):
        take_stock(state, box, mind, judge.standing, seat)
        describe(box, mind, judge)
        for index in range(len(judge.features)):
            out[seat, index] = judge.features[index]


@entry
def winning_chance(
    states: Fields, boxes: Fields, minds: Fields, judges: Fields, seat: int
) -> float:
    """The seat's chance between turns. An untrained judge goes by relics alone."""
    state, box, mind, judge = states[0], boxes[0], minds[0], judges[0]
    if state.phase == Phase.OVER:
        return 1.0 if has_won(state, box, seat) else 0.0
    mind.charted = False
    own, total = 0.0, 1.0 if box.players == 1 else 0.0
    for other in range(box.players):
        if not state.seats[other].has_resigned:
            rating = float(state.seats[other].relics - box.relics_to_win)
            if judge.is_trained:
                take_stock(state, box, mind, judge.standing, other)
                describe(box, mind, judge)
                rating = rate(judge)
            odds = math.exp(min(max(rating, -50.0), 50.0))
            own, total = odds if other == seat else own, total + odds
    return own / total


@entry
def chart_island(states: Fields, boxes: Fields, minds: Fields) -> None:
    minds[0].charted = False
    update_chart(states[0], boxes[0], minds[0])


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
