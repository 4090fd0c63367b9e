"""Records of any length: explorers with strong legs walk to and fro."""

import json
import random

import cairn
from cairn import games
from cairn.core.records.format import parse_record


def long_game(moves, finished=True):
    content = json.loads(cairn.new("relic-hunters", 2, seed=0).record().to_json())
    (components,) = content["components"]
    components["rules"]["round_limit"] = 500
    components["rules"]["hand_size"] = 10
    for tile in components["tiles"]:
        tile.update(front=1, back=1)
    for card in components["cards"]:
        if card["pile"] == "starting":
            card["options"] = [dict.fromkeys(card["options"][0], 0) | {"move": 20}]
    game, chooser = games.from_record(parse_record(json.dumps(content))), random.Random(0)
    while game.moves_played < moves - finished:
        seat = game.to_move[0]
        legal = list(map(str, game.legal_moves(seat)))
        walks = [move for move in legal if move.startswith(("play", "move"))]
        game.play(
            seat,
            chooser.choice(
                walks or [move for move in legal if move in ("end", "done", "return")] or legal
            ),
        )
    if finished:
        game.play(0, "resign")
    return game
