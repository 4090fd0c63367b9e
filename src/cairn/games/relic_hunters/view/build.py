"""Building a view from what a seat is allowed to know."""

from functools import lru_cache

from cairn.core.caching import SEATS_KEPT, Part
from cairn.core.io.words import language, say, say_name
from cairn.games.relic_hunters.components.effects import amount_of
from cairn.games.relic_hunters.components.pieces import back_of
from cairn.games.relic_hunters.rules.box import Box
from cairn.games.relic_hunters.rules.position import Position
from cairn.games.relic_hunters.rules.state import NONE, SEAT, State
from cairn.games.relic_hunters.text.describe import tile_in_words
from cairn.games.relic_hunters.view.models import (
    CardFace,
    Choices,
    Player,
    RelicHuntersView,
    Space,
    Stack,
    Supply,
)


def _span(first: str, after: str) -> slice:
    return slice(State.offset(first), State.offset(after))


_ISLAND, _SUPPLY = _span("tile_at", "legal"), _span("explorers", "tile_at")
_TILES, _TAKERS = _span("tile_at", "is_flipped"), _span("relic_taker", "legal")
_ELEPHANTS = _span("elephants", "legal_count")
_SEATS = [
    slice(start, start + SEAT.itemsize)
    for start in range(State.offset("seats"), State.offset("explorers"), SEAT.itemsize)
]


def _part(position: Position, content: bytearray) -> Part[Position]:
    return Part(position, position.box, bytes(content))


def view_of(position: Position, seat: int | None, choices: Choices | None) -> RelicHuntersView:
    public = _spectators_view(_part(position, position.state.buffer), language.get())
    if seat is None:
        return public
    players = list(public.players)
    players[seat], hand = _viewer(_seat_part(position, seat), seat)
    own = {"seat": seat, "players": tuple(players), "hand": hand, "choices": choices}
    return public.model_copy(update=own)


def _seat_part(position: Position, seat: int) -> Part[Position]:
    content = position.state.buffer
    return _part(position, content[_SEATS[seat]] + content[_TILES] + content[_TAKERS])


@lru_cache(maxsize=8)
def _spectators_view(part: Part[Position], tag: str) -> RelicHuntersView:
    """`tag` is the language being spoken. Whatever caches words has it in its key."""
    position = part.whole
    box, fields, content = position.box, position.fields, position.state.buffer
    island, supply = content[_ISLAND], content[_SUPPLY] + content[_ELEPHANTS]
    players = (_player(_seat_part(position, seat), seat) for seat in range(box.setup.players))
    return RelicHuntersView(
        seat=None,
        set_name=say_name(box.components.name),
        set_note=say_name(box.components.note),
        cards=_faces(box, tag),
        spaces=_spaces(_part(position, island), tag),
        relics_to_win=box.fields["relics_to_win"],
        full_hand=box.fields["hand_size"],
        keep_limit=box.fields["keep_limit"],
        round=fields["round_number"],
        round_limit=box.fields["round_limit"],
        first=box.fields["first"],
        mover=None if position.ending else position.mover,
        phase=position.phase,
        pools=position.pools,
        players=tuple(players),
        supply=_supply(_part(position, supply)),
        hand=None,
        choices=None,
        ending=position.ending,
        winners=position.winners,
    )


@lru_cache(maxsize=64)
def _faces(box: Box, tag: str) -> tuple[CardFace, ...]:
    return tuple(
        CardFace(
            id=card.id,
            name=say_name(card.name),
            pile=card.pile,
            cost=card.cost,
            options=card.options,
            specialist=card.specialist,
            text=card.text,
        )
        for card in box.cards
    )


@lru_cache(maxsize=SEATS_KEPT // 2)
def _spaces(part: Part[Position], tag: str) -> tuple[Space, ...]:
    position = part.take()
    dug, takers = position.fields["is_dug"].tolist(), position.fields["relic_taker"].tolist()
    looks = position.box.fields["tiles"]["look"].tolist()
    laid = zip(position.tile_numbers[: len(position.box.spaces)], position.is_flipped, strict=False)
    return tuple(
        _space(
            position.box,
            space,
            tile if flipped else looks[tile],
            flipped,
            position.entry_cost(space),
            position.relic_chances[space],
            bool(dug[space]),
            takers[space] != NONE,
            tag,
        )
        for space, (tile, flipped) in enumerate(laid)
    )


@lru_cache(maxsize=8192)
def _space(
    box: Box,
    space: int,
    tile_number: int,
    is_flipped: bool,
    cost: int,
    relic_chance: float,
    is_dug: bool,
    is_taken: bool,
    tag: str,
) -> Space:
    hexagon, tile = box.island.hexagons[space], box.tiles[tile_number]
    back = back_of(tile, is_taken) if tile and is_flipped else None
    if tile:
        is_worked = is_dug and not is_taken
        text = tile_in_words(tile.terrain, hexagon.level, cost, back, relic_chance, is_worked)
    elif hexagon.is_volcano:
        text = say("volcano, no entry")
    else:
        text = say("Base Camp, {cost} to enter", cost=amount_of("move", cost))
    return Space(
        id=hexagon.name,
        row=hexagon.row,
        column=hexagon.column,
        kind="tile" if tile else "volcano" if hexagon.is_volcano else "camp",
        terrain=tile.terrain if tile else None,
        level=hexagon.level,
        cost=None if hexagon.is_volcano else cost,
        back=back,
        relic_chance=round(relic_chance, 3),
        dug=is_dug,
        text=text,
    )


@lru_cache(maxsize=SEATS_KEPT)
def _viewer(part: Part[Position], seat: int) -> tuple[Player, tuple[str, ...]]:
    """A player as they see themselves, and their hand."""
    position = part.take()
    player = position.fields["seats"][seat]
    own = _player(_seat_part(position, seat), seat).model_copy(
        update={"unseen": position.face_down(player["deck"])}
    )
    return own, position.box.listed(player["hand"])


@lru_cache(maxsize=SEATS_KEPT)
def _player(part: Part[Position], seat: int) -> Player:
    position = part.take()
    box, player = position.box, position.fields["seats"][seat]
    team = position.top_down(player["deck"]) + box.listed(player["hand"] + player["discards"])
    takers = position.fields["relic_taker"][: len(box.spaces)].tolist()
    taken = (position.tile(space) for space, taker in enumerate(takers) if taker == seat)
    return Player(
        space=box.spaces[player["space"]],
        coins=player["coins"],
        relics=tuple(relic.terrain for relic in taken if relic),
        hand_size=player["hand_size"],
        deck_size=player["deck"]["length"],
        rested=position.face_up(player["deck"]),
        team=tuple(sorted(team, key=box.card_ids.index)),
        unseen=None,
        discards=box.listed(player["discards"]),
        removed=box.listed(player["removed"]),
        resigned=bool(player["has_resigned"]),
    )


@lru_cache(maxsize=SEATS_KEPT // 2)
def _supply(part: Part[Position]) -> Supply:
    position = part.take()
    box, fields = position.box, position.fields

    def stack(card: int) -> Stack:
        return Stack(card=box.card_ids[card], count=fields["on_sale"][card])

    piles = fields["market"][: box.fields["market_piles"]]
    return Supply(
        market=tuple(None if card == NONE else stack(card) for card in piles),
        sisters=tuple(stack(n) for n, card in enumerate(box.cards) if card.pile == "sisters"),
        elephants=fields["elephants"],
        deck_size=fields["explorers"]["length"],
        unseen=position.face_down(fields["explorers"]),
        turned_up=box.listed(fields["turned_up"]),
        rescued=position.face_up(fields["explorers"]),
        burnt=box.listed(fields["burnt"]),
    )
