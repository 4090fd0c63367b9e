"""One player's pad, written straight from the rules with no thought of speed."""

from copy import copy
from itertools import product

OPERATIONS = {
    "low": min,
    "high": max,
    "diff": lambda yellow, red: abs(yellow - red),
    "sum": lambda yellow, red: yellow + red,
    "product": lambda yellow, red: yellow * red,
}


def bonus(circles):
    table = {3: 1, 4: 3, 5: 6, 6: 10, 7: 15, 8: 20, 9: 25}
    return table.get(circles, 25 + 5 * (circles - 9) if circles > 9 else 0)


def groups(pairs):
    found = []
    for pair in pairs:
        joined = set(pair).union(*(group for group in found if group & set(pair)))
        found = [group for group in found if not group & joined] + [joined]
    return found


class NaivePad:
    def __init__(self, sheet, uses):
        self.limits = [cell.limit for cell in sheet.cells]
        self.edges = {*sheet.edges, *((b, a) for a, b in sheet.edges)}
        self.boxes = dict.fromkeys(OPERATIONS, uses)
        self.numbers = {}  # None is a frown
        self.links = []  # (lower, higher)

    def moves(self, dice):
        for (name, operation), cell in product(OPERATIONS.items(), range(len(self.limits))):
            touching = [other for other in sorted(self.numbers) if (cell, other) in self.edges]
            if not self.boxes[name] or cell in self.numbers or (self.numbers and not touching):
                continue
            number = operation(*dice)
            if number > self.limits[cell]:
                touching = []
            lower = [c for c in touching if self.is_loose(c, number - 1, side=0)]
            higher = [c for c in touching if self.is_loose(c, number + 1, side=1)]
            for links in product(lower or [None], higher or [None]):
                yield f"{name}@{cell}" + "".join(f"/{c}" for c in links if c is not None)

    def is_loose(self, cell, number, side):
        return self.numbers[cell] == number and all(link[side] != cell for link in self.links)

    def play(self, dice, notation):
        name, places = notation.split("@")
        cell, *links = map(int, places.split("/"))
        number = OPERATIONS[name](*dice)
        self.boxes[name] -= 1
        self.numbers[cell] = number if number <= self.limits[cell] else None
        self.links += [(c, cell) if self.numbers[c] < number else (cell, c) for c in links]

    def after(self, dice, notation):
        other = copy(self)
        other.boxes, other.numbers, other.links = map(copy, (self.boxes, self.numbers, self.links))
        other.play(dice, notation)
        return other

    def ropes(self):
        return groups(self.links)

    def zones(self):
        written = {cell: number for cell, number in self.numbers.items() if number is not None}
        return groups((a, b) for a, b in self.edges if written.get(a, -1) == written.get(b))

    def score(self):
        ropes, zones = self.ropes(), self.zones()
        points = sum(max(map(self.numbers.get, group)) + len(group) - 1 for group in ropes + zones)
        points += sum(bonus(max(map(len, kind), default=0)) for kind in (ropes, zones))
        return points - 3 * len(set(self.numbers).difference(*ropes, *zones))
