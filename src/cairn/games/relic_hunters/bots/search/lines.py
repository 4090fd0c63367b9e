"""Lines: runs of the mover's moves that stop where chance, a rival or a new chart comes in."""

import numpy as np

from cairn.core.chance.draws import CHANCE
from cairn.core.compiled import Fields, inner
from cairn.games.relic_hunters.bots.network.atlas import draw_atlas
from cairn.games.relic_hunters.bots.network.features import JUDGE, describe_seat, describe_table
from cairn.games.relic_hunters.bots.network.layers import rate
from cairn.games.relic_hunters.bots.policy.mind import reals
from cairn.games.relic_hunters.components.island import MOST_SPACES
from cairn.games.relic_hunters.components.sets import MOST_KINDS
from cairn.games.relic_hunters.rules.apply import apply, collect, pay_for
from cairn.games.relic_hunters.rules.scoring import has_won
from cairn.games.relic_hunters.rules.state import (
    ALL_TILES,
    DECK,
    MOST_ACTIONS,
    NONE,
    STATE,
    Phase,
    Verb,
    record,
)
from cairn.games.relic_hunters.rules.supply import return_risk, would_starve_market

LONGEST_LINE, MOST_LEGS, MOST_BUNDLES, MOST_HELD, SHORTLIST = 64, 256, 512, 12, 3
FINALISTS, MOST_FUTURES = 6, ALL_TILES

_LINE = record("length", actions=(np.int16, LONGEST_LINE))
# The best line with some kind of end.
FINALIST = record("kind", merit=np.float64, chance=np.float64, line=_LINE)
# One of the sets of cards that could be played, or bought: a card, added to an earlier set.
_BUNDLE = record("parent", "action", "slot", "move", "dig", "price")
_LEG = record(
    *("parent", "action", "space"),
    *("move", "dig"),  # points spent so far, less those gained
    *("peak_move", "peak_dig"),  # the most that cards must have given at any time
    *("waivers", "sites", "digs"),  # a bit for each specialist and dug site; how many of these
    *("is_last", "is_beaten", "rival"),  # the rival is an earlier leg to the same space
)
DESK = record(
    "draws",  # the cards that the trial's last move is about to draw
    "leg_count",
    "bundle_count",
    "held_count",
    "future_count",
    "deal",  # the same number deals a position the same futures
    haste=np.float64,  # what progress counts for, beside the chance of winning
    root=STATE,
    branch=STATE,  # where the trials that differ only in their last moves part
    trial=STATE,
    sequel=STATE,  # one way for a line to turn out
    sampler=CHANCE,  # deals those; a line itself never draws
    judge=JUDGE,
    line=_LINE,
    best_line=_LINE,
    best=reals("merit", "chance", "progress"),
    finalists=(FINALIST, FINALISTS),
    futures=(record("tile", odds=np.float64, deck=DECK), MOST_FUTURES),
    held=(np.int64, MOST_HELD),
    legs=(_LEG, MOST_LEGS),
    last_leg_to=(np.int64, MOST_SPACES),
    path=(np.int64, MOST_LEGS),
    bundles=(_BUNDLE, MOST_BUNDLES),
    shortlist=(record("leg", "bundle", merit=np.float64), SHORTLIST),
)


@inner
def survey(state: Fields, box: Fields, judge: Fields) -> None:
    """Works out all that the lines from one position have in common."""
    draw_atlas(state, box, judge.mind, judge.atlas)
    describe_table(state, box, judge)


@inner
def advance(desk: Fields, box: Fields, state: Fields, action: int) -> bool:
    """Adds a move to the line, and plays what is certain of it. Returns whether the line ends."""
    if desk.line.length < LONGEST_LINE:
        desk.line.actions[desk.line.length] = action
        desk.line.length += 1
    move, player, desk.draws = box.actions[action], state.seats[state.mover], 0
    if move.space != NONE and not state.is_flipped[move.space]:
        pay_for(state, box, player, move)
        player.space = move.space
        return True
    if move.verb == Verb.PLAY or move.verb == Verb.DIG or move.verb == Verb.FREE_DIG:
        gain = box.tiles[state.tile_at[player.space]].reward
        gain = box.cards[move.card].options[move.option] if move.verb == Verb.PLAY else gain
        if gain.recruit and player.deck.length:
            pay_for(state, box, player, move)
            collect(state, player, gain)
            state.is_dug[player.space] |= move.verb != Verb.PLAY
            desk.draws = gain.recruit
            return True
    if move.verb == Verb.DRAW:
        desk.draws = box.hand_size - player.hand_size
        return True
    if move.verb == Verb.RETURN and box.players == 1:
        player.space, state.phase = box.camp, Phase.RESCUE
        return True
    if move.verb == Verb.DONE:
        return True
    relics = player.relics
    apply(state, box, desk.sampler, action)
    has_passed = move.verb == Verb.STAY and box.players > 1
    return bool(has_passed or player.relics > relics or state.phase == Phase.OVER)


@inner
def weigh(desk: Fields, box: Fields) -> float:
    """The merit of the trial, whose line has ended. The best lines so far are kept."""
    state, judge = desk.trial, desk.judge
    relics = state.seats[judge.seat].relics
    if state.phase == Phase.OVER or _is_doomed(state, box):
        chance, progress = share_of_win(state, box, judge.seat), relics / box.relics_to_win
    else:
        has_dug_relic = relics > desk.root.seats[judge.seat].relics
        if has_dug_relic:
            survey(state, box, judge)
        elif desk.root.phase >= Phase.DECIDE:
            describe_table(state, box, judge)
        describe_seat(state, box, judge, desk.draws)
        chance, progress = rate(judge.network)
        # A relic is never lost, whatever the network makes of a hopeless position.
        progress = max(progress, relics / box.relics_to_win)
        if has_dug_relic:
            survey(desk.root, box, judge)
    merit = chance + desk.haste * progress
    if merit > desk.best.merit:
        desk.best.merit, desk.best.chance, desk.best.progress = merit, chance, progress
        desk.best_line = desk.line
    _nominate(desk, merit, chance)
    return float(merit)


@inner
def _nominate(desk: Fields, merit: float, chance: float) -> None:
    """Lines with the same last move and space, and as many cards or coins left, share a place."""
    player, last = desk.trial.seats[desk.judge.seat], desk.line.actions[desk.line.length - 1]
    left = player.coins if desk.trial.phase == Phase.SHOP else player.hand_size
    kind = (left * MOST_SPACES + player.space) * MOST_ACTIONS + last
    ousted = desk.finalists[0]
    for place in range(FINALISTS):
        if desk.finalists[place].kind == kind:
            ousted = desk.finalists[place]
            break
        if desk.finalists[place].merit < ousted.merit:
            ousted = desk.finalists[place]
    if merit > ousted.merit:
        ousted.kind, ousted.merit, ousted.chance, ousted.line = kind, merit, chance, desk.line


@inner
def _is_doomed(state: Fields, box: Fields) -> bool:
    if box.players > 1 or state.phase < Phase.RESCUE:
        return False
    if state.phase == Phase.RESCUE:
        return return_risk(state, box) == 1
    return would_starve_market(state, box, NONE)


@inner
def share_of_win(state: Fields, box: Fields, seat: int) -> float:
    winners = 0
    for other in range(box.players):
        winners += has_won(state, box, other)
    return 1 / winners if has_won(state, box, seat) else 0.0


@inner
def start_bundles(desk: Fields) -> None:
    empty, desk.bundle_count = desk.bundles[0], 1
    empty.slot, empty.move, empty.dig, empty.price = NONE, 0, 0, 0


@inner
def add_bundle(desk: Fields, parent: int, action: int, slot: int, gain: Fields, price: int) -> None:
    """Once room runs short it is kept for single cards, as a later search can add to those."""
    if desk.bundle_count < MOST_BUNDLES - (MOST_KINDS if parent else 0):
        before, bundle = desk.bundles[parent], desk.bundles[desk.bundle_count]
        bundle.parent, bundle.action, bundle.slot = parent, action, slot
        bundle.move, bundle.dig = before.move + gain.move, before.dig + gain.dig
        bundle.price = before.price + price
        desk.bundle_count += 1


@inner
def play_bundle(desk: Fields, box: Fields, state: Fields, bundle: int) -> None:
    while bundle:
        advance(desk, box, state, desk.bundles[bundle].action)
        bundle = desk.bundles[bundle].parent
