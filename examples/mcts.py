"""Information-set Monte Carlo tree search, for any game that has a value.

    cairn arena relic-hunters --bots 'examples.mcts:Mcts(walks=8),skilled' --games 20

Each walk down the tree starts in another world that fits what the seat knows. It ends at a position
with moves that are new to the tree, where `coach.value` rates each in place of a random playout.
"""

import math
import random
from dataclasses import dataclass, field

from cairn import coach


@dataclass
class Node:
    """A move. Its `total` is for the seat that makes it."""

    total: float
    visits: int = 1
    offers: int = 1  # the walks in whose world it was legal
    children: dict = field(default_factory=dict)

    @property
    def mean(self):
        return self.total / self.visits


class Mcts:
    def __init__(self, seed, walks=8, exploration=0.03):
        """`exploration` is in the value's unit: this suits a chance, and 3 would suit points."""
        self.random, self.walks, self.exploration = random.Random(seed), walks, exploration

    def choose(self, game, seat):
        moves, root = game.legal_moves(seat), Node(0)
        if len(moves) == 1:
            return moves[0]
        for _ in range(self.walks):
            self.walk(root, game.resample(seat, self.random.getrandbits(63)), seat)
        return max(moves, key=lambda move: root.children[seat, move].mean)

    def walk(self, node, world, seat):
        path = []
        while not world.is_over:
            mover = seat if seat in world.to_move else world.to_move[0]
            moves = [(mover, move) for move in world.legal_moves(mover)]
            new = [move for move in moves if move not in node.children]
            for move in moves:
                if move in new:
                    after = world.copy()
                    after.play(*move)
                    node.children[move] = Node(coach.value(after, mover))
                else:
                    node.children[move].offers += 1
            chosen = max(moves, key=lambda move: self.promise(node.children[move]))
            world.play(*chosen)
            if chosen in new:
                break
            node = node.children[chosen]
            path.append((mover, node))
        values = {mover: coach.value(world, mover) for mover in {mover for mover, _ in path}}
        for mover, visited in path:
            visited.total += values[mover]
            visited.visits += 1

    def promise(self, node):
        return node.mean + self.exploration * math.sqrt(math.log(node.offers) / node.visits)
