"""The mover's legal moves as the page offers them, with their warnings."""

from collections.abc import Sequence
from typing import Any

from cairn.core.io.text import counted
from cairn.games.relic_hunters.components.effects import Effects
from cairn.games.relic_hunters.rules.position import Position
from cairn.games.relic_hunters.rules.state import NONE
from cairn.games.relic_hunters.rules.supply import solo_risk
from cairn.games.relic_hunters.text.describe import in_words
from cairn.games.relic_hunters.text.notation import Move, effects_of, option_id
from cairn.games.relic_hunters.view.models import (
    CardChoice,
    Choice,
    Choices,
    PlayChoice,
    WaiverChoice,
)
from cairn.games.relic_hunters.view.routes import routes_in


def choices_in(position: Position, legal: Sequence[Move]) -> Choices:
    def told(move: Move) -> dict[str, Any]:
        warning = warning_for(position, move, legal)
        return {"move": str(move), "text": in_words(position, move), "warning": warning}

    def plain(verb: str) -> Choice | None:
        return Choice(**told(Move(verb))) if Move(verb) in legal else None

    def with_cards(verb: str) -> list[tuple[Move, str]]:
        return [(move, move.card) for move in legal if move.verb == verb and move.card]

    def cards(verb: str) -> tuple[CardChoice, ...]:
        return tuple(CardChoice(**told(move), card=card) for move, card in with_cards(verb))

    def waivers(verb: str) -> tuple[WaiverChoice, ...]:
        here = position.box.spaces[position.here]
        return tuple(
            WaiverChoice(**told(move), card=card, space=move.space or here)
            for move, card in with_cards(verb)
        )

    def play(move: Move, card: str) -> PlayChoice:
        options = position.box.card(card).options
        option = [option_id(each) for each in options].index(str(move.option))
        return PlayChoice(**told(move), card=card, option=option, effects=options[option])

    excess = len(position.hand) - position.box.fields["keep_limit"]
    return Choices(
        plays=tuple(play(move, card) for move, card in with_cards("play")),
        routes=routes_in(position) if position.phase == "act" else (),
        free_steps=waivers("move"),
        dig=plain("dig"),
        free_digs=waivers("dig"),
        removes=cards("remove"),
        rests=cards("rest"),
        end=plain("end"),
        discards=cards("discard"),
        must_discard=max(0, excess) if position.phase == "arrange" else 0,
        draw=plain("draw"),
        stay=plain("stay"),
        go_back=plain("return"),
        rescues=cards("rescue"),
        burn=plain("burn"),
        buys=cards("buy"),
        done=plain("done"),
    )


def warning_for(position: Position, move: Move, legal: Sequence[Move]) -> str | None:
    """What a player should hear before making a legal move."""
    is_solo = position.box.is_solo
    match move.verb:
        case "play" if not position.player["deck"]["length"] and _only_recruits(position, move):
            return "Your deck is empty, so there is nothing to Recruit."
        case "end" if (usable := _usable_points(position, legal)).given():
            return f"You could still spend {usable}. Unspent points are lost."
        case "stay" if not position.hand:
            return "You have no cards left, so your next turn would be empty."
        case "return" if is_solo and (risk := _risk(position, None)):
            left = counted(position.fields["explorers"]["length"], "card")
            if risk == 1:
                return f"Returning loses the game: the Explorer deck has {left} left."
            return (
                f"Returning may lose the game ({risk:.0%}): the Explorer deck has {left} left, "
                "and must cover the burnt card and its price."
            )
        case "buy" if is_solo and _risk(position, move.card):
            return "Buying this loses the game: the Explorer deck cannot refill the market."
    return None


def _only_recruits(position: Position, move: Move) -> bool:
    return list(effects_of(position.box, move).given()) == ["recruit"]


def _usable_points(position: Position, legal: Sequence[Move]) -> Effects:
    spending = {m.verb for m in legal if not (m.card and m.verb in ("move", "dig"))}
    return Effects(**{pool: points for pool, points in position.pools if pool in spending})


def _risk(position: Position, bought: str | None) -> float:
    card = NONE if bought is None else position.box.card_ids.index(bought)
    return solo_risk(position.state.array, position.box.array, card)
