"""QR codes, for the page and for the terminal."""

import io
from itertools import groupby

import segno

from cairn.server.schemas.lobby import QrCode

_BORDER = 4


def qr_code(text: str) -> QrCode:
    rows = list(segno.make_qr(text).matrix_iter(border=_BORDER))
    strokes = []
    for y, row in enumerate(rows):
        x = 0
        for is_dark, run in groupby(row):
            width = len(list(run))
            if is_dark:
                strokes.append(f"M{x} {y}h{width}v1h-{width}z")
            x += width
    return QrCode(size=len(rows), path="".join(strokes))


def qr_text(text: str) -> str:
    """In half blocks, light on dark."""
    drawing = io.StringIO()
    segno.make_qr(text).terminal(drawing, border=2, compact=True)
    return drawing.getvalue()
