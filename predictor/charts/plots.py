"""Altair charts that draw infinity, where Altair would drop it, and read the same in light and dark."""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import altair as alt
import pandas as pd

from predictor.charts.wording import HUGE, figure

TEAL, AMBER, BLUE, VIOLET, RED, GREY = "#1a9c8f", "#dd9128", "#5b8def", "#a878e0", "#e0605a", "#8a9a9e"
OLIVE, BROWN, PINK = "#8aa52b", "#a9714b", "#d873b0"
_INK = "currentColor"
_HEADROOM = 1.3
_WIDTH, _HEIGHT = 400, 230  # A page stretches the width.
_ROW_HEIGHT = 22
_SHAPES = {
    TEAL: "circle",
    AMBER: "square",
    BLUE: "diamond",
    VIOLET: "triangle-down",
    RED: "cross",
    GREY: "triangle-right",
    OLIVE: "triangle-up",
    BROWN: "triangle-left",
    PINK: "circle",
}
_PHONE_LEGEND_LETTERS = 26
_CONFIG = alt.Config(
    axis=alt.AxisConfig(
        labelColor=_INK, titleColor=_INK, labelOpacity=0.8, titleOpacity=0.8, titleFontSize=12, titlePadding=8
    ),
    mark=alt.MarkConfig(aria=False),  # The chart's own description gives every value.
    bar=alt.BarConfig(discreteBandSize=alt.RelativeBandSize(1)),
    legend=alt.LegendConfig(labelColor=_INK, labelFontSize=13, symbolOpacity=1),
)

Format = Callable[[float], str]


class Point(NamedTuple):
    x: str | int
    y: float
    series: str


def bars(
    points: Sequence[Point],
    title: str,
    colours: dict[str, str],
    write: Format = figure,
    highest: float = 0,
    x_title: str | None = None,
) -> alt.LayerChart:
    """Labelled bars, side by side where they share an x. Charts given one `highest` share a scale."""
    top = _top(max(highest, *(point.y for point in points if point.y < math.inf), 0), _HEADROOM, write)
    grouped = len({point.x for point in points}) < len(points)
    base = _chart(points, write, top).encode(
        alt.X("x:N", sort=None, title=x_title)
        .axis(labelAngle=0, labelOverlap=False)
        .scale(paddingInner=0.2 if grouped else 0.35, paddingOuter=0.1),
        alt.Y("y:Q", title=title, scale=alt.Scale(domain=[0, top], nice=False), axis=_axis(write, points)),
        tooltip=_tooltip(),
    )
    if grouped:
        base = base.encode(alt.XOffset("series:N", sort=list(colours)).scale(paddingInner=0.1))
    colour = _colour(colours, legend=grouped)
    finite = base.transform_filter("!datum.infinite")
    layers = [finite.mark_bar(cornerRadiusEnd=3).encode(colour), _labels(finite, dy=-9)]
    if not all(math.isfinite(point.y) for point in points):  # Even an empty layer takes time.
        infinite = base.transform_filter("datum.infinite")
        tinted = infinite.encode(colour)
        layers += [
            tinted.mark_bar(fillOpacity=0.22),
            tinted.mark_bar(filled=False, strokeDash=[5, 4], strokeWidth=1.5),
            tinted.mark_point(shape="triangle-up", filled=True, size=260, opacity=1, yOffset=-7),
            _labels(infinite, dy=24, size=22 if grouped else 30),
        ]
        if not grouped:
            layers.append(_labels(infinite, dy=48, size=12).encode(text=alt.value("infinite")))
    return _layered(layers, title, points, write, extra_rows=grouped + bool(x_title) * 5)


def stacked(points: Sequence[Point], title: str, colours: dict[str, str], write: Format) -> alt.LayerChart:
    """One bar for each x, built up from its series and labelled with their sum."""
    sums = [Point(x, sum(p.y for p in points if p.x == x), "All") for x in dict.fromkeys(p.x for p in points)]
    top = _top(max(point.y for point in sums), 1.15, write)
    x = alt.X("x:N", sort=None, title=None).axis(labelAngle=0).scale(paddingInner=0.3)
    y = alt.Y("y:Q", title=title, scale=alt.Scale(domain=[0, top], nice=False), axis=_axis(write, points))
    parts = _chart(points, write, top).encode(x, y, _colour(colours, columns=1), tooltip=_tooltip())
    totals = _labels(_chart(sums, write, top).encode(x, y), dy=-9)
    return _layered([parts.mark_bar(), totals], title, points, write, extra_rows=len(colours))


def rows(
    points: Sequence[Point], title: str, colours: dict[str, str], write: Format = figure
) -> alt.LayerChart:
    """Horizontal bars, for names too long to stand side by side on a phone."""
    top = _top(max(point.y for point in points), _HEADROOM, write)
    base = _chart(points, write, top).encode(
        alt.Y("x:N", sort=None, title=None).scale(paddingInner=0.3),
        alt.X("y:Q", title=title, scale=alt.Scale(domain=[0, top], nice=False), axis=_axis(write, points)),
        tooltip=_tooltip(),
    )
    layers = [
        base.mark_bar(cornerRadiusEnd=3).encode(_colour(colours, legend=False)),
        _labels(base, dx=5, align="left"),
    ]
    return _layered(layers, title, points, write)


def lines(
    points: Sequence[Point],
    titles: tuple[str, str],
    colours: dict[str, str],
    write: Format = figure,
    log: bool = False,
    close_up: bool = False,
) -> alt.LayerChart:
    """One line a series over evenly spaced x. An infinite point is an arrow at the top."""
    heights = [point.y for point in points if point.y < math.inf]
    low, high = min(heights), max(heights)
    bottom, top = (low / 1.25, high * 1.8) if log else (0, _top(high, 1.12, write))
    if close_up:
        margin = (high - low or high) / 8
        bottom, top = max(low - margin, 0), high + margin
    scale = alt.Scale(type="log" if log else "linear", domain=[bottom, top], nice=False, zero=False)
    ticks = [step * 10**power for power in range(9) for step in (1, 2, 5)] if log else alt.Undefined
    base = _chart(points, write, top).encode(
        alt.X("x:O", sort=None, title=titles[0]).axis(labelAngle=0).scale(padding=0.3, type="point"),
        alt.Y("y:Q", title=titles[1], scale=scale, axis=_axis(write, points, ticks)),
        tooltip=_tooltip(),
    )
    colour = _colour(colours, columns=2 if len("".join(colours)) > _PHONE_LEGEND_LETTERS else 3)
    shape = alt.Shape("series:N", title=None).scale(
        domain=list(colours), range=[_SHAPES[each] for each in colours.values()]
    )
    finite, infinite = base.transform_filter("!datum.infinite"), base.transform_filter("datum.infinite")
    layers = [
        finite.mark_line(strokeWidth=2.2).encode(colour),
        finite.mark_point(filled=True, size=70, opacity=1).encode(colour, shape),
        infinite.mark_text(fontSize=20, fontWeight=600).encode(colour, text=alt.value("↑∞")),
    ]
    return _layered(layers, " by ".join(reversed(titles)), points, write, extra_rows=5)


def curves(points: Sequence[Point], titles: tuple[str, str], colours: dict[str, str]) -> alt.LayerChart:
    """One line a series through whole numbers, on two log scales."""
    write, highest = "{:,.0f}".format, max(point.y for point in points)

    def axis(most: float) -> alt.Axis:
        steps = (1, 2, 5) if most < 100 else (1,)
        return alt.Axis(values=[step * 10**power for power in range(9) for step in steps], format="~s")

    x, y = (f"{title} (log scale)" for title in titles)
    line = _chart(points, write, highest).mark_line(strokeWidth=2.2, point=alt.OverlayMarkDef(size=14))
    line = line.encode(
        alt.X("x:Q", title=x, axis=axis(max(float(point.x) for point in points))).scale(
            type="log", nice=False, padding=8
        ),
        alt.Y("y:Q", title=y, axis=axis(highest)).scale(type="log", domain=[0.8, highest * 1.5], nice=False),
        _colour(colours),
        tooltip=_tooltip(),
    )
    ends = {point.series: point for point in reversed(points)}, {point.series: point for point in points}
    described = [end[series] for series in colours for end in ends]
    return _layered([line], " by ".join(reversed(titles)), described, write, extra_rows=4)


def _is_share(write: Format) -> bool:
    return write(1).endswith("%")


def _top(highest: float, headroom: float, write: Format) -> float:
    """Where an axis ends: above its highest value, but never past 100%."""
    return min((highest or 1) * headroom, 1 if _is_share(write) else math.inf)


def _chart(points: Sequence[Point], write: Format, top: float) -> alt.Chart:
    """The data keeps true values, as “Show data” gives it out. Only the height drawn, y, stops at `top`.

    In a notebook the data travels as JSON, where infinity has become null.
    """
    data = pd.DataFrame(
        {"x": point.x, "series": point.series, "value": point.y, "label": write(point.y)} for point in points
    )
    chart: alt.Chart = alt.Chart(data).transform_calculate(
        infinite="!isValid(datum.value) || !isFinite(datum.value)",
        y=f"datum.infinite ? {top} : min(datum.value, {top})",
    )
    return chart


def _axis(write: Format, points: Sequence[Point], ticks: Any = alt.Undefined) -> alt.Axis:
    """Numbered in the unit that `write` uses, and not at all if every value is infinite."""
    return alt.Axis(
        format="~%" if _is_share(write) else ",~f",
        labelExpr=f"datum.value < {HUGE} ? datum.label : format(datum.value, '~e')",
        tickCount=4 if ticks is alt.Undefined else len(ticks),
        values=ticks,
        labels=any(point.y < math.inf for point in points),
    )


def _colour(colours: dict[str, str], legend: bool = True, columns: int = 3) -> alt.Color:
    key = alt.Legend(orient="bottom", columns=columns, labelLimit=0, offset=10) if legend else None
    scale = alt.Scale(domain=list(colours), range=list(colours.values()))
    return alt.Color("series:N", title=None, scale=scale, legend=key)


def _tooltip() -> list[alt.Tooltip]:
    return [
        alt.Tooltip("x:N", title="At"),
        alt.Tooltip("series:N", title="For"),
        alt.Tooltip("label:N", title="Value"),
    ]


def _labels(chart: alt.Chart, size: int = 13, **place: Any) -> alt.Chart:
    labelled: alt.Chart = chart.mark_text(color=_INK, fontSize=size, fontWeight=600, **place).encode(
        text="label:N"
    )
    return labelled


def _layered(
    layers: list[alt.Chart], title: str, points: Sequence[Point], write: Format, extra_rows: int = 0
) -> alt.LayerChart:
    values = (f"{' '.join(dict.fromkeys([p.series, str(p.x)]))}: {write(p.y)}" for p in points)
    # All in one call, since each of Altair's setters copies every layer.
    chart: alt.LayerChart = alt.LayerChart(
        layer=layers,
        description=f"{title}. {'; '.join(values)}",
        width=_WIDTH,
        height=_HEIGHT + _ROW_HEIGHT * extra_rows,
        padding={"top": 12, "right": 8, "bottom": 4, "left": 2},
        config=_CONFIG.copy(),
    )
    return chart
