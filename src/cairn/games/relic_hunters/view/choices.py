"""The mover's legal moves as the page offers them, with their warnings."""

from collections.abc import Sequence
from typing import Any

from cairn.games.relic_hunters.rules.position import Position
from cairn.games.relic_hunters.text.describe import in_words
from cairn.games.relic_hunters.text.notation import Move, option_id
from cairn.games.relic_hunters.view.goals import goals_in
from cairn.games.relic_hunters.view.models import (
    CardChoice,
    Choice,
    Choices,
    PlayChoice,
    WaiverChoice,
)
from cairn.games.relic_hunters.view.routes import routes_in
from cairn.games.relic_hunters.view.warnings import warning_for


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

    routes, far = routes_in(position)
    excess = len(position.hand) - position.box.fields["keep_limit"]
    return Choices(
        plays=tuple(play(move, card) for move, card in with_cards("play")),
        goals=goals_in(position, legal, routes, far),
        routes=routes,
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
