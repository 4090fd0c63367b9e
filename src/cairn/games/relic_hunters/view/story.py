"""The events of a move, from the states before and after it."""

from collections.abc import Iterator

from cairn.core.io.words import later, say, say_name
from cairn.core.values import Event, Resignation
from cairn.games.relic_hunters.components.effects import amount_of
from cairn.games.relic_hunters.rules.position import Position
from cairn.games.relic_hunters.text.names import (
    card_name,
    card_names,
    cards_counted,
    place,
)
from cairn.games.relic_hunters.text.narrate import discovery, haul, last_word, relic_taken
from cairn.games.relic_hunters.text.notation import Move, effects_of
from cairn.games.relic_hunters.view import events

_CARD_MOVES = {
    "remove": ("removed", later("{player} removes {card} from the game")),
    "rest": ("rested", later("{player} rests {card} under the deck")),
    "discard": ("discarded", later("{player} discards {card}")),
    "buy": ("bought", later("{player} hires {card} for {price}")),
    "rescue": ("rescued", later("{player} rescues {card} for {price}")),
}


def events_of(
    before: Position, after: Position, seat: int, move: Move | Resignation
) -> list[Event]:
    story = _Story(before, after, seat)
    if isinstance(move, Resignation):
        told: list[Event] = [
            events.Resigned(seat=seat, text=say("{player} resigns")),
            *story.refill(),
        ]
    else:
        told = list(story.of(move))
    if after.ending:
        winner = after.winners[0] if len(after.winners) == 1 else None
        ended = events.Ended(
            seat=winner, text=last_word(after), ending=after.ending, winners=after.winners
        )
        return [*told, ended]
    if after.mover != before.mover or after.fields["round_number"] != before.fields["round_number"]:
        number = int(after.fields["round_number"])
        text = say("{player} begins turn {number}", number=number)
        told.append(events.TurnBegan(seat=after.mover, text=text, round=number))
    return told


class _Story:
    """The events of one move."""

    def __init__(self, before: Position, after: Position, seat: int) -> None:
        self.before, self.after, self.seat, self.box = before, after, seat, before.box
        self.player = after.fields["seats"][seat]
        self.origin = self.box.spaces[before.here]

    def of(self, move: Move) -> Iterator[Event]:
        seat, before = self.seat, self.before
        match move.verb:
            case "play":
                card, effects = self.box.card(move.card), effects_of(self.box, move)
                text = say(
                    "{player} plays {card} for {effects}", card=say_name(card.name), effects=effects
                )
                yield events.Played(seat=seat, text=text, card=card.id, effects=effects)
                yield from self._draws()
            case "move":
                yield from self._step(move)
                yield from self._draws()
            case "dig":
                yield from self._dig(move)
                yield from self._draws()
            case "end":
                text = say("{player} stops")
                if before.pools.given():
                    text = say("{player} stops with {points} unspent", points=before.pools)
                yield events.Stopped(seat=seat, text=text, wasted=before.pools)
            case "draw":
                text = say("{player} draws no cards")
                nothing = events.Drew(seat=seat, text=text, count=0, rested=())
                yield from list(self._draws()) or [nothing]
            case "stay":
                text = say("{player} stays in the camp")
                if before.tile(before.here):
                    text = say("{player} stays at {place}", place=place(before, before.here))
                yield events.Stayed(seat=seat, text=text, space=self.origin)
            case "return":
                text = say("{player} returns to camp")
                yield events.Returned(seat=seat, text=text, origin=self.origin)
                yield from self._burn_and_turn_up()
            case "burn":
                cards = self.box.listed(before.fields["turned_up"])
                text = say("{player} lets no Explorer leave the game")
                if names := card_names(self.box, cards):
                    text = say("{player} lets {cards} leave the game", cards=names)
                yield events.Explorers(kind="burnt", seat=seat, text=text, cards=cards)
            case "done":
                size = int(self.player["deck"]["length"] + self.player["hand_size"])
                text = say(
                    "{player} shuffles {cards} and draws {drawn}",
                    cards=cards_counted(size),
                    drawn=self.player["hand_size"],
                )
                yield events.Shuffled(seat=seat, text=text, cards=size)
                yield from self.refill()
            case _:
                yield self._card_moved(move)

    def _card_moved(self, move: Move) -> Event:
        card = self.box.card(move.card)
        price = (card.cost or 0) if move.verb in ("buy", "rescue") else 0
        kind, message = _CARD_MOVES[move.verb]
        text = say(message, card=say_name(card.name), price=amount_of("coin", price))
        return events.CardMoved(kind=kind, seat=self.seat, text=text, card=card.id, price=price)

    def _step(self, move: Move) -> Iterator[Event]:
        name = str(move.space)
        space = self.box.spaces.index(name)
        cost = 0 if move.card else self.before.entry_cost(space)
        where = place(self.before, space)
        if move.card:
            card = card_name(self.box, move.card)
            text = say("{player} enters {place} with {card}", place=where, card=card)
        else:
            text = say(
                "{player} enters {place} for {cost}", place=where, cost=amount_of("move", cost)
            )
        yield events.Walked(
            seat=self.seat,
            text=text,
            origin=self.origin,
            space=name,
            cost=cost,
            specialist=move.card,
        )
        if not self.before.is_flipped[space] and (back := self.after.back(space)):
            yield events.Flipped(seat=self.seat, text=discovery(back), space=name, back=back)

    def _dig(self, move: Move) -> Iterator[Event]:
        tile, back = self.before.tile(self.before.here), self.before.back(self.before.here)
        assert tile is not None
        assert back is not None
        yield events.Dug(
            seat=self.seat,
            text=haul(back, move.card and card_name(self.box, move.card)),
            space=self.origin,
            cost=0 if move.card else back.dig,
            specialist=move.card,
            reward=back.reward,
        )
        if back.kind == "relic":
            elephants = int(self.before.fields["elephants"] - self.after.fields["elephants"])
            yield events.RelicTaken(
                seat=self.seat,
                text=relic_taken(tile.terrain, elephants),
                space=self.origin,
                terrain=tile.terrain,
                elephants=elephants,
            )

    def _draws(self) -> Iterator[Event]:
        deck = self.before.player["deck"]
        if count := int(deck["length"] - self.player["deck"]["length"]):
            rested = self.before.face_up(deck)[: deck["face_up"] - self.player["deck"]["face_up"]]
            cards, names = cards_counted(count), card_names(self.box, rested)
            if not rested:
                text = say("{player} draws {cards}", cards=cards)
            elif len(rested) == count:
                text = say("{player} draws {cards}: {names}", cards=cards, names=names)
            else:
                text = say("{player} draws {cards}, among them {names}", cards=cards, names=names)
            yield events.Drew(seat=self.seat, text=text, count=count, rested=rested)

    def _explorers_shown(self) -> tuple[str, ...]:
        deck = self.before.fields["explorers"]
        return self.before.top_down(deck)[
            : deck["length"] - self.after.fields["explorers"]["length"]
        ]

    def _burn_and_turn_up(self) -> Iterator[Event]:
        shown = self._explorers_shown()
        if shown:
            text = say("{card} leaves the game.", card=card_name(self.box, shown[0]))
            yield events.Explorers(kind="burnt", seat=None, text=text, cards=shown[:1])
        if shown[1:]:
            text = say("Turned up: {cards}.", cards=card_names(self.box, shown[1:]))
            yield events.Explorers(kind="turned-up", seat=None, text=text, cards=shown[1:])

    def refill(self) -> Iterator[Event]:
        if shown := self._explorers_shown():
            text = say("New in the market: {cards}.", cards=card_names(self.box, shown))
            yield events.Explorers(kind="refilled", seat=None, text=text, cards=shown)
