"""Building a view from what a seat is allowed to know."""

from functools import lru_cache

from cairn.games.relic_hunters.box import Box
from cairn.games.relic_hunters.island import Hexagon
from cairn.games.relic_hunters.position import Position, back_of
from cairn.games.relic_hunters.state import NONE
from cairn.games.relic_hunters.view import (
    CardFace,
    Choices,
    Player,
    RelicHuntersView,
    Space,
    Stack,
    Supply,
    TileBack,
)


def view_of(position: Position, seat: int | None, choices: Choices | None) -> RelicHuntersView:
    box, fields = position.box, position.fields
    return RelicHuntersView(
        seat=seat,
        set_name=box.components.name,
        set_note=box.components.note,
        cards=_faces(box),
        spaces=_spaces(position),
        relics_to_win=box.fields["relics_to_win"],
        full_hand=box.fields["hand_size"],
        keep_limit=box.fields["keep_limit"],
        round=fields["round"],
        round_limit=box.fields["round_limit"],
        first=box.fields["first"],
        mover=None if position.ending else position.mover,
        phase=position.phase,
        pools=position.pools,
        players=tuple(_player(position, each, seat) for each in range(box.setup.players)),
        supply=_supply(position),
        hand=None if seat is None else box.listed(fields["seats"][seat]["hand"]),
        choices=choices,
        ending=position.ending,
        winners=position.winners,
    )


@lru_cache(maxsize=64)
def _faces(box: Box) -> tuple[CardFace, ...]:
    return tuple(
        CardFace(
            id=card.id,
            name=card.name,
            pile=card.pile,
            cost=card.cost,
            options=card.options,
            specialist=card.specialist,
            text=card.text,
        )
        for card in box.cards
    )


def _spaces(position: Position) -> tuple[Space, ...]:
    dug, takers = position.fields["is_dug"].tolist(), position.fields["relic_taker"].tolist()
    looks = position.box.fields["tiles"]["look"].tolist()
    return tuple(
        _space(
            position.box,
            hexagon,
            tile if flipped else looks[tile],
            flipped,
            position.entry_cost(space),
            position.relic_chances[space],
            bool(dug[space]),
            takers[space] != NONE,
        )
        for space, (hexagon, tile, flipped) in enumerate(
            zip(
                position.box.island.hexagons,
                position.tile_numbers,
                position.is_flipped,
                strict=False,
            )
        )
    )


@lru_cache(maxsize=8192)
def _space(
    box: Box,
    hexagon: Hexagon,
    tile_number: int,
    is_flipped: bool,
    cost: int,
    relic_chance: float,
    is_dug: bool,
    is_taken: bool,
) -> Space:
    tile = box.tiles[tile_number]
    back = back_of(tile, is_taken) if tile and is_flipped else None
    if tile:
        text = f"level-{hexagon.level} {tile.terrain}, {cost} Move to enter, "
        text += _contents(back, relic_chance) + ", dug this turn" * (is_dug and not is_taken)
    else:
        text = "volcano, no entry" if hexagon.is_volcano else f"Base Camp, {cost} Move to enter"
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


def _contents(back: TileBack | None, relic_chance: float) -> str:
    if back is None:
        return f"unexplored, {relic_chance:.0%} chance of a relic" if relic_chance else "unexplored"
    if back.kind == "relic":
        return "relic taken" if back.spent else f"a relic for {back.dig} Dig"
    if back.kind == "dig":
        return f"{back.reward} for {back.dig} Dig"
    return "an empty chest" if back.kind == "chest" else "nothing here"


def _player(position: Position, seat: int, viewer: int | None) -> Player:
    box, player = position.box, position.fields["seats"][seat]
    unseen = position.face_down(player["deck"])
    if seat != viewer:
        unseen = tuple(sorted(unseen + box.listed(player["hand"]), key=box.card_ids.index))
    takers = position.fields["relic_taker"][: len(box.spaces)].tolist()
    taken = (position.tile(space) for space, taker in enumerate(takers) if taker == seat)
    return Player(
        space=box.spaces[player["space"]],
        coins=player["coins"],
        relics=tuple(relic.terrain for relic in taken if relic),
        hand_size=player["hand_size"],
        deck_size=player["deck"]["size"],
        rested=position.face_up(player["deck"]),
        unseen=unseen,
        discards=box.listed(player["discards"]),
        removed=box.listed(player["removed"]),
        resigned=bool(player["has_resigned"]),
    )


def _supply(position: Position) -> Supply:
    box, fields = position.box, position.fields

    def stack(card: int) -> Stack:
        return Stack(card=box.card_ids[card], count=fields["on_sale"][card])

    piles = fields["market"][: box.fields["market_piles"]]
    return Supply(
        market=tuple(None if card == NONE else stack(card) for card in piles),
        sisters=tuple(stack(n) for n, card in enumerate(box.cards) if card.pile == "sisters"),
        elephants=fields["elephants"],
        deck_size=fields["explorers"]["size"],
        unseen=position.face_down(fields["explorers"]),
        turned_up=box.listed(fields["turned_up"]),
        rescued=position.face_up(fields["explorers"]),
        burnt=box.listed(fields["burnt"]),
    )
