"""Games in compiled code, and what the network should have said of each position in them."""

from enum import IntEnum

import numpy as np

from cairn.core.chance.draws import playout_below
from cairn.core.compiled import Fields, Struct, entry, inner, with_attributes
from cairn.games.relic_hunters.bots.network.features import describe_seat
from cairn.games.relic_hunters.bots.network.weights import FEATURES
from cairn.games.relic_hunters.bots.policy.novice import novice_action
from cairn.games.relic_hunters.bots.policy.skilled import skilled_action
from cairn.games.relic_hunters.bots.search.lines import advance, share_of_win, survey
from cairn.games.relic_hunters.bots.search.turn import describe_waiting
from cairn.games.relic_hunters.bots.training.lookahead import SCOUT, apply_with_luck, choose_line
from cairn.games.relic_hunters.components.pieces import MOST_PLAYERS
from cairn.games.relic_hunters.rules.apply import apply
from cairn.games.relic_hunters.rules.legal import list_legal
from cairn.games.relic_hunters.rules.setup import redraw_secrets
from cairn.games.relic_hunters.rules.state import NONE, STATE, Phase, record

MOST_ROWS, _ROWS_A_LINE = 4000, 3
_DISCOUNT = 0.95  # of a relic, for each unit of time that it is away
_SOLO_ROUND, _SOLO_EXPLORER = 0.15, 0.5  # alone, time is mostly the Explorers that are gone
_WAITING_ROWS = 4  # one line in so many also gives a row to a seat that waits


class Level(IntEnum):
    """Who plays a line. A `STUMBLE` is one random move, and then the master's."""

    RANDOM, NOVICE, SKILLED, STUMBLE, MASTER = range(5)


ROW = with_attributes(
    record(
        "seat",
        "ends_line",  # or else the seat waits
        "is_model",  # whether that line was played as the network should expect
        time=np.float64,
        held=np.float64,  # the seat's share of the relics
        luck=(np.float64, 2),  # the seat's so far, in chance and in progress
    )
)
LINK = with_attributes(
    record(
        "ahead",  # how many rows on the seat's next line ends; 0 at the end; NONE after a slip
        held=np.float64,
        discount=np.float64,
        luck=(np.float64, 2),  # on the way there
        result=(np.float64, 2),  # at the end: the share of the win, and of the relics
    )
)


class Cast(Struct):
    """How each seat plays: so many lines in a hundred at its level, and the rest as the master."""

    dtype = with_attributes(
        record(
            "moves",
            "model",  # the level whose results are to be learned
            levels=(np.int64, MOST_PLAYERS),
            slips=(np.int64, MOST_PLAYERS),
            scout=SCOUT,
            luck=(np.float64, (MOST_PLAYERS, 2)),
            picked=STATE,  # one of the positions so far, each as likely as any other
            next_row=(np.int64, MOST_PLAYERS),  # of each seat, while working backwards
        )
    )
    __slots__ = ()


@entry
def play_out(
    states: Fields,
    boxes: Fields,
    chances: Fields,
    desks: Fields,
    minds: Fields,
    casts: Fields,
    rows: Fields,
    features: Fields,
) -> int:
    """Plays to the end, filling rows while there are any. Returns how many it filled."""
    state, box, chance, desk, cast = states[0], boxes[0], chances[0], desks[0], casts[0]
    count = cast.moves = 0
    while state.phase != Phase.OVER:
        seat, has_room = state.mover, count + _ROWS_A_LINE <= len(rows)
        slips = playout_below(chance, 100) < cast.slips[seat]
        level = cast.levels[seat] if slips else Level.MASTER.value
        # Before a slip comes the line that the master would have played, for earlier rows to go by.
        if has_room and level != cast.model and _imagine_best(state, boxes, desks, cast):
            _fill_from_trial(rows[count], features[count], state, box, desk, cast)
            count += 1
        action = _play_up_to_last(state, boxes, chance, desks, minds[0], cast, level)
        if has_room and (desk.trial.phase != Phase.OVER or level != cast.model):
            _fill_from_trial(rows[count], features[count], state, box, desk, cast)
            rows[count].is_model = level == cast.model
            count += 1
        luck = apply_with_luck(state, boxes, chance, desks, cast.scout, action)
        cast.luck[seat, 1] += luck[1]
        for other in range(box.players):
            cast.luck[other, 0] += luck[0] if other == seat else -luck[0] / (box.players - 1)
        chance.used = 0
        other = playout_below(chance, _WAITING_ROWS * box.players)
        if has_room and other < box.players and other != state.mover and state.phase != Phase.OVER:
            describe_waiting(state, box, desk, other)
            _fill(rows[count], features[count], state, box, desk.judge, cast, _time(state, box))
            rows[count].ends_line, rows[count].is_model = False, True
            count += 1
    return count


@inner
def _imagine_best(state: Fields, boxes: Fields, desks: Fields, cast: Fields) -> bool:
    """Plays the master's line in the trial. Returns whether the game would go on."""
    box, desk = boxes[0], desks[0]
    choose_line(state, boxes, desks, cast.scout)
    desk.trial = state
    for index in range(desk.best_line.length):
        advance(desk, box, desk.trial, desk.best_line.actions[index] + 0)
    return bool(desk.trial.phase != Phase.OVER)


@inner
def _fill_from_trial(
    row: Fields, features: Fields, state: Fields, box: Fields, desk: Fields, cast: Fields
) -> None:
    desk.judge.seat = state.mover
    survey(desk.trial, box, desk.judge)
    describe_seat(desk.trial, box, desk.judge, desk.draws)
    _fill(row, features, desk.trial, box, desk.judge, cast, _time(state, box))
    row.ends_line = row.is_model = True


@inner
def _play_up_to_last(
    state: Fields,
    boxes: Fields,
    chance: Fields,
    desks: Fields,
    mind: Fields,
    cast: Fields,
    level: int,
) -> int:
    """Plays a line but for its last action, which it returns and leaves half done in the trial."""
    box, desk = boxes[0], desks[0]
    mind.is_planned = mind.charted = False
    played = desk.best_line.length = 0
    while True:
        list_legal(state, box)
        cast.moves += 1
        if not playout_below(chance, cast.moves):
            cast.picked = state
        if level == Level.NOVICE:
            action = novice_action(state, box, mind)
        elif level == Level.SKILLED:
            action = skilled_action(state, box, mind)
        elif level == Level.MASTER:
            if played >= desk.best_line.length:
                choose_line(state, boxes, desks, cast.scout)
                played = 0
            action, played = desk.best_line.actions[played] + 0, played + 1
        else:
            action = state.legal[playout_below(chance, state.legal_count)] + 0
            if level == Level.STUMBLE:
                level, desk.best_line.length = Level.MASTER.value, 0
        desk.trial = state
        if advance(desk, box, desk.trial, action):
            return int(action)
        apply(state, box, chance, action)


@inner
def _time(state: Fields, box: Fields) -> float:
    if box.players > 1:
        return float(state.round_number)
    return float(_SOLO_ROUND * state.round_number - _SOLO_EXPLORER * state.explorers.length)


@inner
def _fill(
    row: Fields,
    features: Fields,
    state: Fields,
    box: Fields,
    judge: Fields,
    cast: Fields,
    time: float,
) -> None:
    row.seat, row.time = judge.seat, time
    row.luck[0], row.luck[1] = cast.luck[judge.seat, 0], cast.luck[judge.seat, 1]
    row.held = state.seats[judge.seat].relics / box.relics_to_win
    for index in range(FEATURES):
        features[index] = judge.network.features[index]


@entry
def go_back(states: Fields, boxes: Fields, chances: Fields, casts: Fields) -> None:
    """Returns to a random position of the game just played, with another future."""
    states[0] = casts[0].picked
    redraw_secrets(states[0], boxes[0], chances[0], states[0].mover)


@entry
def link_rows(states: Fields, boxes: Fields, casts: Fields, rows: Fields, links: Fields) -> None:
    """Tells each row what it led to, unless somebody slipped or the rows ran out before that."""
    state, box, next_row, end = states[0], boxes[0], casts[0].next_row, len(rows)
    for seat in range(box.players):
        next_row[seat] = end if end + _ROWS_A_LINE <= MOST_ROWS else NONE
    for index in range(end - 1, -1, -1):
        row, link, later = rows[index], links[index], next_row[rows[index].seat]
        time = rows[later].time if NONE < later < end else _time(state, box)
        link.ahead = NONE if later == NONE else (later - index) * (later < end)
        link.held, link.discount = row.held, _DISCOUNT ** (time - row.time)
        for part in range(2):
            luck = rows[later].luck[part] if NONE < later < end else casts[0].luck[row.seat, part]
            link.luck[part] = luck - row.luck[part]
        link.result[0] = share_of_win(state, box, row.seat)
        link.result[1] = state.seats[row.seat].relics / box.relics_to_win
        if not row.is_model:
            next_row[:] = NONE
        elif row.ends_line:
            next_row[row.seat] = index


@entry
def look_back(links: Fields, outlooks: Fields, targets: Fields, trace: float) -> None:
    """TD(λ): a row should have said what the next one says, and in part what that should have.

    Luck averages 0, so taking it off keeps a target's mean and spares some of its noise.
    """
    for index in range(len(links) - 1, -1, -1):
        link = links[index]
        later = index + link.ahead
        for part in range(2):
            if link.ahead == NONE:
                targets[index, part] = outlooks[index, part]
            elif link.ahead:
                said = outlooks[later, part]
                targets[index, part] = (
                    said + trace * (targets[later, part] - said) - link.luck[part]
                )
            else:
                targets[index, part] = link.result[part] - link.luck[part]
        if link.ahead != NONE:
            targets[index, 1] = link.held + link.discount * (targets[index, 1] - link.held)
