"""The report's charts, as SVG."""

import io
import math
import warnings
from collections.abc import Sequence

import matplotlib
from matplotlib.axes import Axes
from matplotlib.colors import Normalize
from matplotlib.figure import Figure
from matplotlib.patches import Circle
from matplotlib.ticker import MaxNLocator, PercentFormatter

from cairn.core.offers.survey import Topic
from cairn.lab.balance import topics
from cairn.lab.balance.studies import Row

_COLOURS = ("#1f63b5", "#e08a3c")
_WIDTH = 6.4
_MOST_BINS = 30
_STYLE = {
    # Names come from users: a dollar sign is a dollar sign.
    "text.parse_math": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "cairn",
    "font.family": "sans-serif",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#857b66",
    "axes.axisbelow": True,
    "grid.color": "#e6dfcf",
}


def chart(topic: Topic, rows: Sequence[Row], sets: Sequence[str]) -> bytes:
    """The topic as a histogram, a heat map or bars with their intervals."""
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():  # type: ignore[arg-type]
        # The browser draws the text, with fonts that matplotlib may lack.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure(figsize=(_WIDTH, 3), layout="constrained")
        if topic.places:
            _heat_maps(figure, topic, rows, sets)
        else:
            draw = _histogram if topic in topics.HISTOGRAMS else _bars
            draw(figure, topic, rows, sets)
            if len(sets) > 1:
                figure.legend(loc="outside upper right", ncols=2, frameon=False)
        svg = io.BytesIO()
        figure.savefig(svg, format="svg", transparent=True, metadata={"Date": None})
    return svg.getvalue()


def _bars(figure: Figure, topic: Topic, rows: Sequence[Row], sets: Sequence[str]) -> None:
    figure.set_figheight(0.5 + 0.3 * len(sets) + (0.14 + 0.16 * len(sets)) * len(rows))
    axes, thickness = figure.subplots(), 0.76 / len(sets)
    for variant, name in enumerate(sets):
        shift = (variant - (len(sets) - 1) / 2) * thickness
        found = {y + shift: each for y, row in enumerate(rows) if (each := row.estimates[variant])}
        means = [estimate.mean for estimate in found.values()]
        axes.barh(list(found), means, thickness, color=_COLOURS[variant], label=name)
        for y, estimate in found.items():
            if estimate.low is not None and estimate.high is not None:
                axes.plot([estimate.low, estimate.high], [y, y], "|-", color="#22303c", lw=1)
    axes.set_yticks(range(len(rows)), [row.name for row in rows])
    axes.set_ylim(len(rows) - 0.5, -0.5)
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="x")
    if topic.unit == "share":
        axes.xaxis.set_major_formatter(PercentFormatter(1))


def _histogram(figure: Figure, topic: Topic, rows: Sequence[Row], sets: Sequence[str]) -> None:
    axes, values = figure.subplots(), [int(row.name) for row in rows]
    width = math.ceil((max(values) - min(values) + 1) / _MOST_BINS)
    edges = [edge - 0.5 for edge in range(min(values), max(values) + width + 1, width)]
    for variant, name in enumerate(sets):
        shares = [each.mean if (each := row.estimates[variant]) else 0 for row in rows]
        opacity = 1 / math.sqrt(len(sets))
        axes.hist(
            values,
            edges,
            weights=shares,
            color=_COLOURS[variant],
            alpha=opacity,
            label=name,
            rwidth=0.92,
        )
    axes.set_xlim(edges[0] - width, edges[-1] + width)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="y")


def _heat_maps(figure: Figure, topic: Topic, rows: Sequence[Row], sets: Sequence[str]) -> None:
    means = [estimate.mean for row in rows for estimate in row.estimates if estimate]
    scale = Normalize(min(means), max(means))
    # Sheets of different names have maps of their own.
    drawn = [variant for variant in range(len(sets)) if any(row.estimates[variant] for row in rows)]
    figure.set_figheight(4.2 if len(drawn) == 1 else 3)
    for place, variant in enumerate(drawn, 1):
        axes = figure.add_subplot(1, len(drawn), place)
        found = {row.name: each.mean for row in rows if (each := row.estimates[variant])}
        _heat_map(axes, topic, found, scale, 10 if len(drawn) == 1 else 7)
        if len(sets) > 1:
            axes.set_title(sets[variant], fontsize=10)


def _heat_map(
    axes: Axes, topic: Topic, means: dict[str, float], scale: Normalize, font_size: int
) -> None:
    for name, x, y in topic.places:
        if name in means:
            heat = float(scale(means[name]))
            fill = matplotlib.colormaps["YlOrRd"](heat)
            axes.add_patch(Circle((x, y), 0.48, facecolor=fill, edgecolor="#857b66"))
            text = format(means[name], ".0%" if topic.unit == "share" else ".1f")
            ink = "white" if heat > 0.6 else "#22303c"
            axes.text(x, y, text, ha="center", va="center", color=ink, fontsize=font_size)
    axes.autoscale_view()
    axes.set_aspect("equal")
    axes.invert_yaxis()
    axes.set_axis_off()
