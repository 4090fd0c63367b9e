"""Setting a game up, and dealing afresh whatever one seat cannot know."""

from cairn.core.chance.draws import shuffle
from cairn.core.compiled import Fields, rule
from cairn.games.relic_hunters.rules import decks
from cairn.games.relic_hunters.rules.apply import empty_pools
from cairn.games.relic_hunters.rules.decks import EXPLORER_STREAM, FIRST_DECK_STREAM, TILE_STREAM
from cairn.games.relic_hunters.rules.legal import list_legal
from cairn.games.relic_hunters.rules.state import CAMP_TILE, NONE, Ending, Kind, Phase
from cairn.games.relic_hunters.rules.supply import refill_market


@rule
def start(states: Fields, boxes: Fields, chances: Fields) -> None:
    deal(states[0], boxes[0], chances[0])


@rule
def deal(state: Fields, box: Fields, chance: Fields) -> None:
    """Sets a game up, whatever game the state held before."""
    _clear_table(state, box)
    state.mover, state.round_number, state.elephants = box.first, 1, box.elephants
    _deal_map(state, box, chance)
    for card in range(box.card_count):
        state.on_sale[card] = box.cards[card].on_sale
        decks.put_on_top(state.explorers, card, box.cards[card].explorers)
    decks.shuffle_face_down(state.explorers, chance, EXPLORER_STREAM)
    for pile in range(box.market_piles):
        state.market[pile] = NONE
    refill_market(state, box)
    for order in range(box.players):
        seat = (box.first + order) % box.players
        player = state.seats[seat]
        player.space, player.coins = box.camp, box.starting_coins[order]
        for card in range(box.card_count):
            player.discards[card] = box.cards[card].starting
        decks.shuffle_and_draw(state, box, chance, seat)
    list_legal(state, box)


@rule
def _clear_table(state: Fields, box: Fields) -> None:
    state.phase, state.ending = Phase.ACT, Ending.NOT_YET
    state.explorers.length = state.explorers.face_up = 0
    empty_pools(state.pools)
    for card in range(box.card_count):
        state.turned_up[card] = state.burnt[card] = 0
    for seat in range(box.players):
        player = state.seats[seat]
        player.relics = player.has_resigned = player.deck.length = 0
        for card in range(box.card_count):
            player.hand[card] = player.removed[card] = 0


@rule
def _deal_map(state: Fields, box: Fields, chance: Fields) -> None:
    relics_lie_apart = False
    for space in range(box.space_count):
        state.tile_at[space], state.relic_taker[space] = CAMP_TILE, NONE
        state.is_flipped[space], state.is_dug[space] = box.spaces[space].level == 0, False
        relics_lie_apart |= box.spaces[space].holds_relic == 1
    for level in range(1, 4):
        relics = 0
        if level == 3:
            for tile in range(box.tile_count):
                if box.tiles[tile].kind == Kind.RELIC:
                    state.scratch[relics] = tile
                    relics += 1
        if level == 3 and relics_lie_apart:
            _lay(state, box, chance, level, relics_lie_apart)
            relics = 0
        _stack_level(box, chance, level, state.scratch[relics:])
        _lay(state, box, chance, level, on_relic_spaces=False)
    state.scratch[:] = 0


@rule
def _stack_level(box: Fields, chance: Fields, level: int, stack: Fields) -> None:
    """Shuffles a level's terrain tiles into `stack`, less those that set-up takes out."""
    count = 0
    for tile in range(box.tile_count):
        if box.tiles[tile].level == level and box.tiles[tile].kind != Kind.RELIC:
            stack[count] = tile
            count += 1
    shuffle(chance, TILE_STREAM, stack, count)
    kept = 0
    for place in range(count if level == 3 else 0):
        alike_below = 0
        for below in range(place + 1, count):
            alike_below += box.tiles[stack[below]].terrain == box.tiles[stack[place]].terrain
        if alike_below >= box.removed_per_terrain:
            stack[kept] = stack[place]
            kept += 1


@rule
def _lay(state: Fields, box: Fields, chance: Fields, level: int, on_relic_spaces: bool) -> None:
    """Takes as many tiles from the top of the scratch stack as fit, and lays them at random."""
    count = 0
    for space in range(box.space_count):
        place = box.spaces[space]
        count += place.level == level and place.holds_relic == on_relic_spaces
    shuffle(chance, TILE_STREAM, state.scratch[:count], count)
    for space in range(box.space_count):
        place = box.spaces[space]
        if place.level == level and place.holds_relic == on_relic_spaces:
            count -= 1
            state.tile_at[space] = state.scratch[count]


@rule
def mark_relic_chances(state: Fields, box: Fields, counts: Fields, chances: Fields) -> None:
    """Each unflipped tile's chance of being a relic, by public facts. `counts` is scratch."""
    relics, hidden = counts[0], counts[1]
    for tile in range(box.tile_count):
        relics[tile] = hidden[tile] = 0
        relics[box.tiles[tile].look] += box.tiles[tile].kind == Kind.RELIC
    for space in range(box.space_count):
        laid = box.tiles[state.tile_at[space]]
        relics[laid.look] -= state.is_flipped[space] == 1 and laid.kind == Kind.RELIC
        hidden[laid.look] += not state.is_flipped[space]
    for space in range(box.space_count):
        look = box.tiles[state.tile_at[space]].look
        chances[space] = 0.0 if state.is_flipped[space] else relics[look] / hidden[look]


@rule
def resample(states: Fields, boxes: Fields, chances: Fields, seat: int) -> None:
    state, box = states[0], boxes[0]
    redraw_secrets(state, box, chances[0], seat)
    state.legal[:] = 0  # old entries tell of old hands
    list_legal(state, box)


@rule
def redraw_secrets(state: Fields, box: Fields, chance: Fields, seat: int) -> None:
    """Draws a world that fits all that the seat has seen, with no trace of the true one.

    A rested card is drawn only once the face-down deck is used up. From then on that seat's hand
    is all there is to deal, so a rival's rested cards stay where everybody saw them go.
    For NONE, it draws only what nobody has seen.
    """
    for other in range(box.players):
        player = state.seats[other]
        hidden = 0 if seat in (other, NONE) else player.hand_size
        if hidden:
            decks.put_all_on_top(player.deck, player.hand)
            player.hand_size = 0
        decks.shuffle_face_down(player.deck, chance, FIRST_DECK_STREAM + other)
        decks.draw_cards(player, hidden)
    decks.shuffle_face_down(state.explorers, chance, EXPLORER_STREAM)
    for look in range(1, box.tile_count):
        if box.tiles[look].look == look:
            _redraw_backs(state, box, chance, look)
    state.scratch[:] = 0


@rule
def _redraw_backs(state: Fields, box: Fields, chance: Fields, look: int) -> None:
    """Deals the unflipped tiles of one look: every unfound relic is among them."""
    stack, relics, count, hidden = state.scratch, 0, 0, 0
    for tile in range(look, box.tile_count):
        if box.tiles[tile].look == look and not _lies_flipped(state, box, tile):
            stack[count] = tile
            if box.tiles[tile].kind == Kind.RELIC:
                stack[count], stack[relics] = stack[relics], stack[count]
                relics += 1
            count += 1
    shuffle(chance, TILE_STREAM, stack[relics:], count - relics)
    for space in range(box.space_count):
        hidden += not state.is_flipped[space] and box.tiles[state.tile_at[space]].look == look
    shuffle(chance, TILE_STREAM, stack[:hidden], hidden)
    for space in range(box.space_count):
        if not state.is_flipped[space] and box.tiles[state.tile_at[space]].look == look:
            hidden -= 1
            state.tile_at[space] = stack[hidden]


@rule
def _lies_flipped(state: Fields, box: Fields, tile: int) -> bool:
    found = False
    for space in range(box.space_count):
        found |= (state.tile_at[space] == tile) & (state.is_flipped[space] == 1)
    return found
