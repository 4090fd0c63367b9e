"""A set of cards, tiles and maps, checked for all that the rules assume."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, ClassVar, Self

from pydantic import (
    AfterValidator,
    Field,
    StringConstraints,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)
from rich.text import Text

from cairn.core.components import ComponentSet
from cairn.core.faults import Fault, refuse
from cairn.core.io.text import counted, printable, quoted
from cairn.core.values import Name
from cairn.games.relic_hunters.components.drawing import card_lines, map_lines, tile_lines
from cairn.games.relic_hunters.components.island import RELIC, Island
from cairn.games.relic_hunters.components.pieces import (
    MOST_PLAYERS,
    MOST_RELICS,
    Card,
    Layout,
    Pile,
    Relic,
    Rules,
    Tile,
    card_id,
)

MOST_KINDS = 60
MOST_CARDS = 120
"""In all piles together, counting the starting cards once: so the most that a seat can own."""
MOST_TILES = 108
MOST_SPECIALISTS = 10


def _namesakes(cards: object) -> Iterator[Fault]:
    """Among cards as they were typed, which may have other faults."""
    seen = set()
    for index, card in enumerate(cards[:MOST_KINDS] if isinstance(cards, list) else ()):
        if isinstance(card, dict) and isinstance(name := card.get("name"), str):
            if card_id(name) in seen:
                yield (index, "name"), f"another card is already called {quoted(name)}"
            seen.add(card_id(name))


def _pile_faults(cards: Sequence[Card]) -> Iterator[Fault]:
    if (total := sum(card.count for card in cards)) > MOST_CARDS:
        yield (), f"the counts add up to {total}; the most is {MOST_CARDS}"
    if sum(card.specialist is not None for card in cards) > MOST_SPECIALISTS:
        yield (), f"more than {MOST_SPECIALISTS} kinds are specialists"
    if all(card.pile != "starting" for card in cards):
        yield (), 'none has pile = "starting"'
    for index in [index for index, card in enumerate(cards) if card.pile == "elephant"][1:]:
        yield (index,), f"{quoted(cards[index].name)} is a second kind of Elephant"


class Components(ComponentSet):
    """The content of a Relic Hunters component file."""

    folder: ClassVar[Path] = Path(__file__).parent / "data"
    synonyms: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(["price", "coins", "value"], "cost"),
        **dict.fromkeys(["copies", "quantity", "amount", "number"], "count"),
        **dict.fromkeys(["effects", "abilities", "actions"], "options"),
        **dict.fromkeys(["gold", "money"], "coin"),
        **dict.fromkeys(["draw", "cards"], "recruit"),
        **dict.fromkeys(["maps", "islands"], "layouts"),
        **{"deck": "pile", "type": "kind", "title": "name", "trash": "remove", "map": "rows"},
    }

    note: Annotated[str, StringConstraints(max_length=300), AfterValidator(printable)] = ""
    rules: Rules = Rules()
    cards: tuple[Card, ...] = Field(min_length=1, max_length=MOST_KINDS)
    tiles: tuple[Tile, ...] = Field(max_length=MOST_TILES)
    relics: tuple[Relic, ...] = Field(min_length=1, max_length=MOST_RELICS)
    layouts: dict[Name, Layout] = Field(min_length=1, max_length=MOST_PLAYERS)

    def pile(self, pile: Pile) -> list[Card]:
        return [card for card in self.cards if card.pile == pile]

    def card_named(self, name: str) -> Card | None:
        return next((card for card in self.cards if card.id == card_id(name)), None)

    def layout_for(self, players: int) -> Layout | None:
        return next((each for each in self.layouts.values() if players in each.players), None)

    def relics_in(self, layout: Layout) -> list[Relic]:
        return [relic for relic in self.relics if relic.terrain in layout.relics]

    def relics_to_win(self, players: int) -> int:
        return self.rules.solo_relics_to_win if players == 1 else self.rules.relics_to_win

    @field_validator("cards", mode="wrap")
    @classmethod
    def _check_cards(cls, given: Any, check: ValidatorFunctionWrapHandler) -> Any:
        try:
            cards = check(given)
        except ValidationError as error:
            refuse(_namesakes(given), also=error)
            raise
        refuse([*_namesakes([dict(card) for card in cards]), *_pile_faults(cards)])
        return cards

    @field_validator("layouts")
    @classmethod
    def _check_layouts(cls, layouts: dict[str, Layout], info: ValidationInfo) -> dict[str, Layout]:
        """Whatever is wrong with the cards."""
        if {"rules", "tiles", "relics"} <= info.data.keys():
            partly = cls.model_construct(**info.data, layouts=layouts)
            refuse(
                ((name, key), fault)
                for name, layout in layouts.items()
                for key, fault in partly._layout_faults(layout)
            )
        return layouts

    @model_validator(mode="after")
    def _check_rules(self) -> Self:
        refuse(self._rule_faults())
        return self

    def _rule_faults(self) -> Iterator[Fault]:
        if (kinds := len(self.pile("explorer"))) < self.rules.market_piles:
            market = f"a market of {counted(self.rules.market_piles, 'pile')}"
            yield ("cards",), f"{counted(kinds, 'kind')} of Explorer cannot fill {market}"
        if (swap := self.rules.two_player_swap) is None:
            return
        for key, name, pile in (("give", swap.give, "starting"), ("take", swap.take, "sisters")):
            card, place = self.card_named(name), ("rules", "two_player_swap", key)
            if card is None or card.pile != pile:
                yield place, f'no card {quoted(name)} has pile = "{pile}"'
            elif key == "take" and card.count < 2:
                yield place, f"there is only one {quoted(name)}"

    def _layout_faults(self, layout: Layout) -> Iterator[tuple[str, str]]:
        island, relics = Island(layout.rows), len(self.relics_in(layout))
        for terrain in layout.relics:
            if all(relic.terrain != terrain for relic in self.relics):
                yield "relics", f"there is no {terrain} relic"
        for players in layout.players:
            if self.layout_for(players) is not layout:
                yield "players", f"an earlier map is already for {counted(players, 'player')}"
        if relics < (needed := max(map(self.relics_to_win, layout.players))):
            yield "relics", f"{relics} are too few, as {needed} win"
        if island.count(RELIC) not in (0, relics):
            yield (
                "rows",
                f"{counted(island.count(RELIC), 'R space')} for {counted(relics, 'relic')}",
            )
        mixed_in = 0 if island.count(RELIC) else relics
        if island.count("3") < mixed_in:
            yield "rows", f"too few level-3 spaces to hide {counted(relics, 'relic')}"
        for level in (1, 2, 3):
            spaces = island.count(str(level))
            tiles = self._tiles_to_deal(layout, level) + (mixed_in if level == 3 else 0)
            if tiles < spaces:
                yield "rows", f"{counted(spaces, f'level-{level} space')}, but tiles for {tiles}"

    def _tiles_to_deal(self, layout: Layout, level: int) -> int:
        removed = layout.level_3_removed_per_terrain if level == 3 else 0
        terrains = Counter(tile.terrain for tile in self.tiles if tile.level == level)
        return sum(max(0, count - removed) for count in terrains.values())

    def warnings(self) -> list[str]:
        return [*self._tile_warnings(), *self._card_warnings(), *self._layout_warnings()]

    def _tile_warnings(self) -> Iterator[str]:
        for index, tile in enumerate(self.tiles):
            if tile.kind == "dig" and tile.reward and tile.reward.rest:
                yield f"tiles[{index}]: a dig site that pays Rest lets a trip go on for ever"
        for index, relic in enumerate(self.relics):
            fronts = {t.front for t in self.tiles if (t.level, t.terrain) == (3, relic.terrain)}
            if fronts != {relic.front}:
                yield (
                    f"relics[{index}]: its front differs from those of level-3 {relic.terrain} "
                    "tiles, which helps to spot it"
                )

    def _card_warnings(self) -> Iterator[str]:
        starting = self.pile("starting")
        if not any(card.is_protected and any(o.coin for o in card.options) for card in starting):
            yield "cards: no starting card both gives coins and is safe from Remove"
        if not any(option.move for card in starting for option in card.options):
            yield "cards: no starting card gives Move"

    def _layout_warnings(self) -> Iterator[str]:
        for name, layout in self.layouts.items():
            island, players = Island(layout.rows), max(layout.players)
            for number, hexagon in enumerate(island.hexagons):
                if number != island.camp and island.cut_off(blocked=number):
                    yield f"layouts.{name}: part of the map lies behind {hexagon.name} alone"
                    break
            if len(self.relics_in(layout)) <= players * (self.relics_to_win(players) - 1):
                yield f"layouts.{name}: {players} players can share out the relics with no winner"

    def draw(self) -> Text:
        lines = [Text(self.name, "bold"), *([Text(self.note)] if self.note else [])]
        lines += [*card_lines(self.cards), *tile_lines(self.tiles, self.relics)]
        return Text("\n").join([*lines, *map_lines(self.layouts)])
