"""The events of a move, from the states before and after it."""

from collections.abc import Iterator

from cairn.core.io.text import counted
from cairn.core.values import Event, Resignation
from cairn.games.relic_hunters.rules.position import Position
from cairn.games.relic_hunters.text.describe import place
from cairn.games.relic_hunters.text.narrate import card_names, discovery, last_word
from cairn.games.relic_hunters.text.notation import Move, effects_of
from cairn.games.relic_hunters.view import events


def events_of(
    before: Position, after: Position, seat: int, move: Move | Resignation
) -> list[Event]:
    story = _Story(before, after, seat)
    if isinstance(move, Resignation):
        told: list[Event] = [events.Resigned(seat=seat, text="resigns"), *story.refill()]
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
        told.append(events.TurnBegan(seat=after.mover, text=f"begins turn {number}", round=number))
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
                text = f"plays {card.name} for {effects}"
                yield events.Played(seat=seat, text=text, card=card.id, effects=effects)
                yield from self._draws()
            case "move":
                yield from self._step(move)
                yield from self._draws()
            case "dig":
                yield from self._dig(move)
                yield from self._draws()
            case "end":
                text = f"stops with {before.pools} unspent" if before.pools.given() else "stops"
                yield events.Stopped(seat=seat, text=text, wasted=before.pools)
            case "draw":
                nothing = events.Drew(seat=seat, text="draws no cards", count=0, rested=())
                yield from list(self._draws()) or [nothing]
            case "stay":
                text = f"stays in {place(before, before.here)}"
                yield events.Stayed(seat=seat, text=text, space=self.origin)
            case "return":
                yield events.Returned(seat=seat, text="returns to camp", origin=self.origin)
                yield from self._burn_and_turn_up()
            case "burn":
                cards = self.box.listed(before.fields["turned_up"])
                text = f"lets {card_names(self.box, cards) or 'no Explorer'} leave the game"
                yield events.Explorers(kind="burnt", seat=seat, text=text, cards=cards)
            case "done":
                size = int(self.player["deck"]["length"] + self.player["hand_size"])
                text = f"shuffles {counted(size, 'card')} and draws {self.player['hand_size']}"
                yield events.Shuffled(seat=seat, text=text, cards=size)
                yield from self.refill()
            case _:
                yield self._card_moved(move)

    def _card_moved(self, move: Move) -> Event:
        card = self.box.card(move.card)
        price = (card.cost or 0) if move.verb in ("buy", "rescue") else 0
        kind, text = {
            "remove": ("removed", f"removes {card.name} from the game"),
            "rest": ("rested", f"rests {card.name} under the deck"),
            "discard": ("discarded", f"discards {card.name}"),
            "buy": ("bought", f"hires {card.name} for {counted(price, 'coin')}"),
            "rescue": ("rescued", f"rescues {card.name} for {counted(price, 'coin')}"),
        }[move.verb]
        return events.CardMoved(kind=kind, seat=self.seat, text=text, card=card.id, price=price)

    def _step(self, move: Move) -> Iterator[Event]:
        name = str(move.space)
        space = self.box.spaces.index(name)
        cost = 0 if move.card else self.before.entry_cost(space)
        price = f"with {self.box.card(move.card).name}" if move.card else f"for {cost} Move"
        yield events.Walked(
            seat=self.seat,
            text=f"enters {place(self.before, space)} {price}",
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
        cost = 0 if move.card else back.dig
        price = f"with {self.box.card(move.card).name}" if move.card else f"for {cost} Dig"
        yield events.Dug(
            seat=self.seat,
            text=f"digs up {'a relic' if back.kind == 'relic' else back.reward} {price}",
            space=self.origin,
            cost=cost,
            specialist=move.card,
            reward=back.reward,
        )
        if back.kind == "relic":
            elephants = int(self.before.fields["elephants"] - self.after.fields["elephants"])
            burden = f", and {counted(elephants, 'Elephant')} to carry it" if elephants else ""
            yield events.RelicTaken(
                seat=self.seat,
                text=f"takes the {tile.terrain} relic{burden}",
                space=self.origin,
                terrain=tile.terrain,
                elephants=elephants,
            )

    def _draws(self) -> Iterator[Event]:
        deck = self.before.player["deck"]
        if count := int(deck["length"] - self.player["deck"]["length"]):
            rested = self.before.face_up(deck)[: deck["face_up"] - self.player["deck"]["face_up"]]
            text = f"draws {counted(count, 'card')}"
            if rested:
                link = ":" if len(rested) == count else ", among them"
                text += f"{link} {card_names(self.box, rested)}"
            yield events.Drew(seat=self.seat, text=text, count=count, rested=rested)

    def _explorers_shown(self) -> tuple[str, ...]:
        deck = self.before.fields["explorers"]
        return self.before.top_down(deck)[
            : deck["length"] - self.after.fields["explorers"]["length"]
        ]

    def _burn_and_turn_up(self) -> Iterator[Event]:
        shown = self._explorers_shown()
        if shown:
            text = f"{card_names(self.box, shown[:1])} leaves the game."
            yield events.Explorers(kind="burnt", seat=None, text=text, cards=shown[:1])
        if shown[1:]:
            text = f"Turned up: {card_names(self.box, shown[1:])}."
            yield events.Explorers(kind="turned-up", seat=None, text=text, cards=shown[1:])

    def refill(self) -> Iterator[Event]:
        if shown := self._explorers_shown():
            text = f"New in the market: {card_names(self.box, shown)}."
            yield events.Explorers(kind="refilled", seat=None, text=text, cards=shown)
