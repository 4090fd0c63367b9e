"""The table as a plain diagram: both rows of the rock and the dinosaur, from the front."""

import math
from collections.abc import Iterable, Iterator, Sequence

from cairn.core.io import svg
from cairn.games.dinosaur.components.scene import Pose
from cairn.games.dinosaur.view.models import BoulderView, DinosaurView
from cairn.games.dinosaur.view.terminal import status

_UNIT, _WIDTH, _FLOOR, _MARGIN, _SMALL = 44, 640, 310, 16, 26
_STONE, _BASE, _DINOSAUR = "#e3cfa6", "#c9c2b4", "#a9d39e"
_KEY = "A boulder: its letter and its bones. H hammer, C hammer and chisel, G glass; Tim's is dark."


def picture_of(view: DinosaurView, names: Sequence[str]) -> str:
    title = f"Dinosaur Expedition, round {view.round}"
    parts = [svg.words(_MARGIN, 22, title, 17, font_weight="bold")]
    for place, panel in enumerate([_row(view, front=True), _figure(view), _row(view, front=False)]):
        parts.append(svg.moved(_WIDTH * (2 * place + 1) / 6, _FLOOR, panel))
    piles = [(f"{name}: {len(s.pile)}", s.pile) for name, s in zip(names, view.seats, strict=True)]
    rows = [("Track", _track(view)), ("Deposit", _pile(view, view.deposit))]
    rows += [(name, _pile(view, pile)) for name, pile in piles]
    y = _FLOOR + 20
    for label, row in rows:
        y += _SMALL + 6
        parts += [svg.words(_MARGIN, y, label, 14, 110), svg.moved(145, y, row)]
    room = _WIDTH - 2 * _MARGIN
    parts.append(svg.words(_MARGIN, y + 32, next(status(view, names)).plain, 14, room))
    parts.append(svg.words(_MARGIN, y + 54, _KEY, 11, fill=svg.FAINT))
    return svg.picture(title, _WIDTH, y + 70, parts)


def _pedestal(view: DinosaurView, caption: str) -> Iterator[str]:
    width, height, _ = view.scene.pedestal
    yield _block(0, height / 2, width, height, _BASE)
    yield svg.centred(0, 16, caption, 13)


def _figure(view: DinosaurView) -> Iterator[str]:
    figure = view.dinosaur
    state = "toppled" if figure.toppled else "leaning" if figure.leaning else "between the rows"
    yield from _pedestal(view, f"the dinosaur, {state}")
    if not figure.toppled:
        boxes = (_block(*p.centre[:2], *p.size[:2], _DINOSAUR) for p in view.scene.dinosaur)
        yield _posed(figure.pose, boxes)


def _row(view: DinosaurView, front: bool) -> Iterator[str]:
    yield from _pedestal(view, "front row" if front else "back row")
    for boulder in view.boulders:
        if boulder.place == "rock" and boulder.pose and (boulder.pose[2] > 0) == front:
            yield _posed(boulder.pose, [_block(0, 0, 1, 1, _STONE)])
            yield svg.centred(boulder.pose[0] * _UNIT, -boulder.pose[1] * _UNIT, _label(boulder))


def _block(x: float, y: float, width: float, height: float, fill: str) -> str:
    left, top = (x - width / 2) * _UNIT, -(y + height / 2) * _UNIT
    size = {"width": width * _UNIT, "height": height * _UNIT}
    return svg.tag("rect", x=left, y=top, rx=3, fill=fill, stroke=svg.FAINT, **size)


def _posed(pose: Pose, parts: Iterable[str]) -> str:
    """Of a body's rotation, only its turn about the line of sight."""
    x, y, _, _, _, twist, rest = pose
    turn = -math.degrees(2 * math.atan2(twist, rest))
    return svg.moved(x * _UNIT, -y * _UNIT, [svg.tag("g", *parts, transform=f"rotate({turn:.1f})")])


def _label(boulder: BoulderView) -> str:
    return f"{boulder.letter}{sum(boulder.bones)}"


def _pile(view: DinosaurView, numbers: Sequence[int]) -> Iterator[str]:
    return _tokens([(_label(view.boulders[number]), _STONE) for number in numbers])


def _track(view: DinosaurView) -> Iterator[str]:
    fills = (svg.INK if number == view.tim else svg.PAPER for number in range(len(view.track)))
    return _tokens([(s.kind[0].upper(), fill) for s, fill in zip(view.track, fills, strict=True)])


def _tokens(tokens: Sequence[tuple[str, str]]) -> Iterator[str]:
    step = min(_SMALL + 3, 480 / max(len(tokens), 1))
    side = step - 3
    for place, (text, fill) in enumerate(tokens):
        box = {"x": place * step - side / 2, "y": -side / 2, "width": side, "height": side}
        yield svg.tag("rect", rx=3, fill=fill, stroke=svg.FAINT, **box)
        ink = svg.PAPER if fill == svg.INK else None
        yield svg.centred(place * step, 0, text, side / 2, fill=ink)
