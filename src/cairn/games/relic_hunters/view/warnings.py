"""What a move would waste or put at risk."""

from collections.abc import Sequence

from cairn.core.io.words import percent, say
from cairn.games.relic_hunters.components.effects import Effects
from cairn.games.relic_hunters.rules.position import Position
from cairn.games.relic_hunters.rules.state import NONE
from cairn.games.relic_hunters.rules.supply import solo_risk
from cairn.games.relic_hunters.text.names import cards_counted
from cairn.games.relic_hunters.text.notation import Move, effects_of


def warning_for(position: Position, move: Move, legal: Sequence[Move]) -> str | None:
    """What a player should hear before making a legal move."""
    match move.verb:
        case "play" if not position.player["deck"]["length"] and _only_recruits(position, move):
            return say("Your deck is empty, so there is nothing to Recruit.")
        case "end" if (usable := usable_points(position, legal)).given():
            return say("You could still spend {points}. Unspent points are lost.", points=usable)
        case "stay" if not position.hand:
            return say("You have no cards left, so your next turn would be empty.")
        case "return" if risk := return_risk(position):
            left = cards_counted(position.fields["explorers"]["length"])
            if risk == 1:
                return say(
                    "Returning loses the game: the Explorer deck has {cards} left.", cards=left
                )
            return say(
                "Returning may lose the game ({risk}): the Explorer deck has {cards} left, "
                "and must cover the burnt card and its price.",
                risk=percent(risk),
                cards=left,
            )
        case "buy" if position.box.is_solo and _risk(position, move.card):
            return say("Buying this loses the game: the Explorer deck cannot refill the market.")
    return None


def _only_recruits(position: Position, move: Move) -> bool:
    return list(effects_of(position.box, move).given()) == ["recruit"]


def usable_points(position: Position, legal: Sequence[Move]) -> Effects:
    spending = {m.verb for m in legal if not (m.card and m.verb in ("move", "dig"))}
    pools = position.pools.given()
    return Effects(**{pool: points for pool, points in pools.items() if pool in spending})


def return_risk(position: Position) -> float:
    """The chance that a Return loses the game."""
    return _risk(position, None) if position.box.is_solo else 0.0


def _risk(position: Position, bought: str | None) -> float:
    card = NONE if bought is None else position.box.card_ids.index(bought)
    return solo_risk(position.state.array, position.box.array, card)
