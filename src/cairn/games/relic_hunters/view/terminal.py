"""The table as a terminal shows it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from textwrap import wrap

from rich.text import Text

from cairn.core.io.text import counted
from cairn.games.relic_hunters.components.drawing import TERRAIN_STYLES, draw_map
from cairn.games.relic_hunters.view.models import (
    CardFace,
    Choice,
    Player,
    RelicHuntersView,
    Space,
    Stack,
)

_SHORT_EFFECTS = {"move": "M", "dig": "D", "coin": "$", "recruit": "+", "remove": "X", "rest": "Z"}
_WIDTH = 80
_LEGEND = (
    "A tile: name (Move to enter) @pawns, terrain and level, back (? if unflipped).\n"
    "D2>$3 is a site where 2 Dig pay 3 coins (M Move, + Recruit, X Remove, Z Rest)."
)


def draw_view(view: RelicHuntersView, names: Sequence[str]) -> Text:
    cards = {card.id: card for card in view.cards}

    def pile(ids: Iterable[str]) -> str:
        copies = Counter(ids).items()
        return ", ".join(cards[c].name + f" x{n}" * (n > 1) for c, n in copies) or "none"

    supply = view.supply
    lines = [draw_map((s.row, s.column, _cell(view, s)) for s in view.spaces), Text(_LEGEND, "dim")]
    lines.append(Text(f"Market ({counted(supply.deck_size, 'card')} in the Explorer deck)", "bold"))
    lines += [
        Text(f"  {offer(cards[s.card], s)}")
        for s in (*supply.market, *supply.sisters)
        if s and s.count
    ]
    if supply.rescued:
        order = ", ".join(cards[card].name for card in supply.rescued)
        lines.append(Text(f"Rescued, in order: {order}"))
    if supply.turned_up:
        lines.append(Text(f"Turned up: {pile(supply.turned_up)}"))
    for seat, player in enumerate(view.players):
        style = "bold reverse" if seat == view.mover else "bold"
        lines.append(
            Text.assemble((f"@{seat + 1} {names[seat]}", style), f": {seat_facts(view, player)}")
        )
        team = f"  team: {pile(player.team)}"
        lines += [Text(line, "dim") for line in wrap(team, _WIDTH, subsequent_indent="    ")]
        if player.discards:
            lines.append(Text(f"  discards: {pile(player.discards)}", "dim"))
        if player.rested:
            lines.append(Text(f"  rested: {', '.join(cards[c].name for c in player.rested)}"))
    if view.hand is not None:
        lines.append(Text("Your hand" if view.hand else "Your hand is empty", "bold"))
        lines += [Text(f"  {cards[card].name}: {cards[card].text}") for card in view.hand]
    return Text("\n").join([*lines, *_status(view)])


def offer(card: CardFace, stack: Stack) -> str:
    return f"{card.name} x{stack.count}, {counted(card.cost or 0, 'coin')}: {card.text}"


def seat_facts(view: RelicHuntersView, player: Player) -> str:
    return (
        f"{len(player.relics)} of {counted(view.relics_to_win, 'relic')}, "
        f"{counted(player.coins, 'coin')}, at {player.space}, "
        f"hand {player.hand_size}, deck {player.deck_size}" + ", resigned" * player.resigned
    )


def _status(view: RelicHuntersView) -> Iterable[Text]:
    if view.ending:
        yield Text(f"The game is over ({view.ending}).", "bold")
        return
    points = f"; to spend: {view.pools}" if view.phase == "act" else ""
    yield Text(f"Round {view.round}, {view.phase}{points}", "bold")
    for _, offered in view.choices or ():
        for choice in offered if isinstance(offered, tuple) else [offered]:
            if isinstance(choice, Choice) and choice.warning:
                yield Text(f"{choice.move}: {choice.warning}", "yellow")


def _cell(view: RelicHuntersView, space: Space) -> list[Text]:
    if space.kind == "volcano":
        return [Text("/^^\\", "red"), Text("volcano", "red"), Text()]
    seats = [n for n, p in enumerate(view.players, 1) if p.space == space.id and not p.resigned]
    pawns = Text("@" + "".join(map(str, seats)) if seats else "", "bold reverse")
    name = Text(f"{space.id}({space.cost})", "bold")
    if space.terrain is None:
        return [name, Text("/\\"), pawns]
    terrain = Text(f"{space.terrain}{space.level}", TERRAIN_STYLES[space.terrain])
    return [name + pawns, terrain, back_of_tile(space)]


def back_of_tile(space: Space) -> Text:
    back = space.back
    if back is None:
        return Text("? relic" if space.relic_chance == 1 else "?", "dim")
    if back.spent or back.kind == "blank":
        return Text("-", "dim")
    if back.kind == "relic":
        return Text(f"D{back.dig}>RELIC", "bold bright_yellow")
    reward = "".join(f"{_SHORT_EFFECTS[name]}{n}" for name, n in back.reward.given().items())
    return Text(f"D{back.dig}>{reward}", "dim" if space.dug else "")
