"""The rules once more, in the plainest Python, to compare the compiled ones with."""

from collections import Counter
from dataclasses import dataclass, field

from cairn.games.relic_hunters.components.pieces import Relic
from cairn.games.relic_hunters.text.notation import Move, option_id


@dataclass
class Seat:
    hand: list
    deck: list  # from the top
    coins: int
    at: str = "camp"
    relics: int = 0
    discards: list = field(default_factory=list)


class Naive:
    """Copies the deal from a new game, and is told the order of each later shuffle."""

    def __init__(self, game):
        box, dealt = game.box, game.position
        self.rules, self.solo = box.components.rules, game.players == 1
        self.cards = {card.id: card for card in box.cards}
        self.places = {h.name: (h.row, h.column) for h in box.island.hexagons if h.mark not in "VW"}
        self.tiles = {name: dealt.tile(number) for number, name in enumerate(box.spaces)}
        self.seats = [
            Seat(list(box.listed(seat["hand"])), list(dealt.top_down(seat["deck"])), seat["coins"])
            for seat in dealt.fields["seats"][: game.players]
        ]
        self.explorers = list(dealt.top_down(dealt.fields["explorers"]))
        self.on_sale = list(box.listed(dealt.fields["on_sale"]))
        self.elephants = [c.id for c in box.cards if c.pile == "elephant" for _ in range(c.count)]
        self.flipped, self.dug, self.taken, self.turned_up = {"camp"}, set(), set(), []
        self.pools, self.phase, self.turns, self.ending = Counter(), "act", 0, None

    @property
    def mover(self):
        return self.turns % len(self.seats)

    def cost(self, name):
        tile = self.tiles[name]
        if tile is None:
            return self.rules.camp_move
        return tile.back if name in self.flipped else tile.front

    def around(self, name):
        row, column = self.places[name]
        gaps = {other: (abs(r - row), abs(c - column)) for other, (r, c) in self.places.items()}
        return [other for other, gap in gaps.items() if gap in ((0, 2), (1, 1))]

    def legal(self):
        seat = self.seats[self.mover]

        def affordable(verb, cards):
            return {Move(verb, card) for card in cards if self.cards[card].cost <= seat.coins}

        if self.phase == "act":
            return {Move("end"), *self.actions(seat)}
        if self.phase == "arrange":
            limit = self.rules.solo_keep_limit if self.solo else self.rules.hand_size
            discards = {Move("discard", card) for card in seat.hand}
            return discards | {Move("draw")} if len(seat.hand) <= limit else discards
        if self.phase == "decide":
            return {Move("stay"), Move("return")}
        if self.phase == "rescue":
            return {Move("burn")} | affordable("rescue", self.turned_up)
        return {Move("done")} | affordable("buy", self.on_sale)

    def actions(self, seat):
        def specialists(tile):
            return [c for c in seat.hand if tile and self.cards[c].specialist == tile.terrain]

        for card in seat.hand:
            yield from (Move("play", card, option=option_id(o)) for o in self.cards[card].options)
        for name in self.around(seat.at):
            if self.cost(name) <= self.pools["move"]:
                yield Move("move", space=name)
            yield from (Move("move", card, name) for card in specialists(self.tiles[name]))
        tile = self.tiles[seat.at]
        if tile and tile.dig and seat.at not in self.dug | self.taken:
            if tile.dig <= self.pools["dig"]:
                yield Move("dig")
            yield from (Move("dig", card) for card in specialists(tile))
        for card in map(self.cards.get, seat.discards):
            if not any(option.rest or option.remove for option in card.options):
                if self.pools["rest"]:
                    yield Move("rest", card.id)
                if self.pools["remove"] and card.pile != "elephant":
                    yield Move("remove", card.id)

    def gain(self, seat, effects):
        self.pools.update({k: getattr(effects, k) for k in ("move", "dig", "remove", "rest")})
        seat.coins += effects.coin
        self.draw(seat, effects.recruit)

    def draw(self, seat, count):
        seat.hand += seat.deck[:count]
        del seat.deck[:count]

    def play(self, move, shuffled):
        seat, card = self.seats[self.mover], self.cards.get(move.card)
        if card and move.verb in ("play", "move", "dig", "discard"):
            seat.hand.remove(card.id)
            seat.discards.append(card.id)
        match move.verb:
            case "play":
                self.gain(seat, next(o for o in card.options if option_id(o) == move.option))
            case "move":
                self.pools["move"] -= 0 if card else self.cost(move.space)
                seat.at, tile = move.space, self.tiles[move.space]
                if seat.at not in self.flipped and getattr(tile, "kind", None) == "chest":
                    self.gain(seat, tile.reward)
                self.flipped.add(seat.at)
            case "dig":
                self.pools["dig"] -= 0 if card else self.tiles[seat.at].dig
                self.dig(seat, self.tiles[seat.at])
            case "remove" | "rest":
                self.pools[move.verb] -= 1
                seat.discards.remove(card.id)
                seat.deck += [card.id] * (move.verb == "rest")
            case "end":
                self.pools, self.dug, self.phase = Counter(), set(), "arrange"
            case "draw":
                self.draw(seat, self.rules.hand_size - len(seat.hand))
                self.phase = "decide"
            case "stay":
                self.next_turn()
            case "return":
                seat.at, self.phase = "camp", "rescue" if self.solo else "shop"
                if self.solo and (burnt := self.turn_up()):
                    self.turned_up = [self.turn_up() for _ in range(self.cards[burnt].cost)]
            case "rescue":
                seat.coins -= card.cost
                self.turned_up.remove(card.id)
                self.explorers.append(card.id)
            case "burn":
                self.turned_up, self.phase = [], "shop"
            case "buy":
                seat.coins -= card.cost
                self.on_sale.remove(card.id)
                seat.discards.append(card.id)
            case "done":
                assert sorted(shuffled) == sorted(seat.hand + seat.deck + seat.discards)
                seat.hand, seat.deck, seat.discards = [], list(shuffled), []
                self.draw(seat, self.rules.hand_size)
                while self.piles() < self.rules.market_piles and (new := self.turn_up()):
                    self.on_sale.append(new)
                self.next_turn()

    def piles(self):
        return len({card for card in self.on_sale if self.cards[card].pile == "explorer"})

    def turn_up(self):
        if self.explorers:
            return self.explorers.pop(0)
        self.ending = "no explorers" if self.solo else None
        return None

    def dig(self, seat, tile):
        self.dug.add(seat.at)
        if not isinstance(tile, Relic):
            self.gain(seat, tile.reward)
            return
        self.taken.add(seat.at)
        seat.relics += 1
        if seat.relics == (
            self.rules.solo_relics_to_win if self.solo else self.rules.relics_to_win
        ):
            self.ending = "relics"
        else:
            seat.discards += self.elephants[: self.rules.elephants_per_relic]
            del self.elephants[: self.rules.elephants_per_relic]

    def next_turn(self):
        self.turns, self.phase = self.turns + 1, "act"
        if self.turns == self.rules.round_limit * len(self.seats):
            self.ending = self.ending or "round limit"
