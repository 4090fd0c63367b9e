"""A set-up unpacked for the compiled rules, and the names that Python gives its numbers."""

from functools import lru_cache

import numpy as np

from cairn.core.compiled import Fields
from cairn.core.spec import Setup
from cairn.games.relic_hunters.components import Components
from cairn.games.relic_hunters.components.effects import Effects
from cairn.games.relic_hunters.components.island import RELIC, Island
from cairn.games.relic_hunters.components.pieces import Card, Relic, Tile
from cairn.games.relic_hunters.options import RelicHuntersOptions
from cairn.games.relic_hunters.rules.state import BOX, NONE, TERRAINS, Kind, Verb

_CARD_VERBS = (Verb.REMOVE, Verb.REST, Verb.DISCARD, Verb.RESCUE, Verb.BUY)


class Box:
    """All that is fixed for the games of one set-up. Compiled code takes `array`."""

    def __init__(self, setup: Setup[RelicHuntersOptions]) -> None:
        (components,) = setup.components
        assert isinstance(components, Components)
        layout = components.layout_for(setup.players)
        assert layout is not None
        self.setup, self.components, self.layout = setup, components, layout
        self.is_solo = setup.players == 1
        self.island = Island(layout.rows)
        self.spaces = [hexagon.name for hexagon in self.island.hexagons]
        self.cards = [
            card
            for card in components.cards
            if not (self.is_solo and card.pile in ("sisters", "elephant"))
        ]
        self.card_ids = [card.id for card in self.cards]
        self.tiles: list[Tile | Relic | None] = [
            None,  # the camp
            *components.tiles,
            *components.relics_in(layout),
        ]
        self.array: Fields = np.zeros(1, BOX)
        self.fields: Fields = self.array[0]
        self._pack_rules()
        self._pack_cards()
        self._pack_tiles()
        self._pack_spaces()
        self._pack_actions()

    def __reduce__(self) -> tuple[object, ...]:
        return box_of, (self.setup,)

    def card(self, card_id: str | None) -> Card:
        return self.cards[self.card_ids.index(str(card_id))]

    def listed(self, copies: Fields) -> tuple[str, ...]:
        """A count of each kind of card as a sorted list of cards."""
        counts = zip(self.card_ids, copies.tolist(), strict=False)
        return tuple(card for card, count in counts if count for _ in range(count))

    def _pack_rules(self) -> None:
        rules, players = self.components.rules, self.setup.players
        keep_limit = rules.solo_keep_limit if self.is_solo else rules.hand_size
        _fill(
            self.fields,
            players=players,
            first=self.setup.options.first,
            hand_size=rules.hand_size,
            keep_limit=min(keep_limit, rules.hand_size),
            market_piles=rules.market_piles,
            relics_to_win=self.components.relics_to_win(players),
            round_limit=rules.round_limit,
            elephant=NONE,
            elephants_per_relic=rules.elephants_per_relic,
            removed_per_terrain=self.layout.level_3_removed_per_terrain,
            camp=self.island.camp,
            card_count=len(self.cards),
            tile_count=len(self.tiles),
            space_count=len(self.spaces),
            starting_coins=rules.starting_coins,
        )

    def _pack_cards(self) -> None:
        for index, card in enumerate(self.cards):
            packed = self.fields["cards"][index]
            _fill(
                packed,
                cost=card.cost or 0,
                option_count=len(card.options),
                first_play=sum(len(earlier.options) for earlier in self.cards[:index]),
                specialist=TERRAINS.index(card.specialist) if card.specialist else NONE,
                waiver=sum(earlier.specialist is not None for earlier in self.cards[:index]),
                is_protected=card.is_protected,
                starting=card.count * (card.pile == "starting"),
                explorers=card.count * (card.pile == "explorer"),
                on_sale=card.count * (card.pile == "sisters"),
            )
            for number, option in enumerate(card.options):
                _fill(packed["options"][number], **dict(option))
                for effect, amount in option:
                    packed["most"][effect] = max(packed["most"][effect], amount)
            if card.pile == "elephant":
                _fill(self.fields, elephant=index, elephants=card.count)
        if self.setup.players == 2 and (swap := self.components.rules.two_player_swap):
            given, taken = (
                self.fields["cards"][self.cards.index(card)]
                for card in map(self.components.card_named, (swap.give, swap.take))
                if card
            )
            given["starting"] -= 1
            taken["starting"] += 1
            taken["on_sale"] -= 2

    def _pack_tiles(self) -> None:
        looks: dict[object, int] = {}
        camp_move = self.components.rules.camp_move
        for index, tile in enumerate(self.tiles):
            packed = self.fields["tiles"][index]
            if tile is None:
                _fill(packed, terrain=NONE, front=camp_move, back=camp_move)
                continue
            if isinstance(tile, Relic):
                level, kind, reward = 3, Kind.RELIC, Effects()
            else:
                level, kind, reward = tile.level, Kind[tile.kind.upper()], tile.reward or Effects()
            lies_apart = kind == Kind.RELIC and self.island.count(RELIC) > 0
            _fill(
                packed,
                level=level,
                terrain=TERRAINS.index(tile.terrain),
                front=tile.front,
                back=tile.back,
                kind=kind,
                dig=tile.dig or 0,
                look=looks.setdefault((level, tile.terrain, tile.front, lies_apart), index),
            )
            _fill(packed["reward"], **dict(reward))

    def _pack_spaces(self) -> None:
        for index, hexagon in enumerate(self.island.hexagons):
            packed, neighbours = self.fields["spaces"][index], self.island.neighbours[index]
            _fill(
                packed,
                level=hexagon.level,
                holds_relic=hexagon.mark == RELIC,
                neighbour_count=0 if hexagon.is_volcano else len(neighbours),
            )
            packed["neighbours"][: len(neighbours)] = neighbours

    def _pack_actions(self) -> None:
        actions: list[tuple[int, ...]] = []
        for verb in Verb:
            self.fields["first_action"][verb] = len(actions)
            actions += [(verb, *arguments) for arguments in self._arguments(verb)]
        self.fields["actions"][: len(actions)], self.action_count = actions, len(actions)

    def _arguments(self, verb: Verb) -> list[tuple[int, int, int]]:
        """The card, option and space of each action with this verb."""
        cards, spaces = range(len(self.cards)), range(len(self.spaces))
        specialists = [card for card in cards if self.cards[card].specialist]
        match verb:
            case Verb.PLAY:
                return [(c, o, NONE) for c in cards for o in range(len(self.cards[c].options))]
            case Verb.STEP:
                return [(NONE, NONE, space) for space in spaces]
            case Verb.FREE_STEP:
                return [(card, NONE, space) for card in specialists for space in spaces]
            case Verb.FREE_DIG:
                return [(card, NONE, NONE) for card in specialists]
        return [(card, NONE, NONE) for card in (cards if verb in _CARD_VERBS else [NONE])]


def _fill(packed: Fields, **values: object) -> None:
    for name, value in values.items():
        packed[name] = value


@lru_cache(maxsize=64)
def box_of(setup: Setup[RelicHuntersOptions]) -> Box:
    return Box(setup)
