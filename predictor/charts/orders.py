"""Charts that set the three orders side by side, for the pages and for notebooks."""

import math

import altair as alt
import pandas as pd

from predictor.charts.plots import AMBER, BLUE, TEAL, Point, bars, curves
from predictor.errors import InputError
from predictor.evaluation.orders import ORDER_NAMES
from predictor.evaluation.sparsity import Sparsity

ORDER_COLOURS = dict(zip(ORDER_NAMES, (BLUE, TEAL, AMBER), strict=True))
"""These three mean an order on every chart, and nothing else."""
_HELD_OUT = ("MLE held-out", "Kneser-Ney held-out")
_PERPLEXITIES = (*_HELD_OUT, "MLE training", "MLE common tokens")


def plot_orders(table: pd.DataFrame, column: str = "MLE held-out") -> alt.LayerChart:
    """One perplexity column of what `compare_orders` gives. The two held-out columns share a scale."""
    if not isinstance(table, pd.DataFrame) or "Model" not in table:
        raise InputError("Give the table that compare_orders returns, with its Model column.")
    drawable = [name for name in _PERPLEXITIES if name in table and table[name].notna().all()]
    if column not in drawable:
        raise InputError(f"There are no perplexities under {column!r}. Choose from {', '.join(drawable)}.")
    beside = table.filter(_HELD_OUT).to_numpy().ravel().tolist() if column in _HELD_OUT else []
    points = [Point(name, value, name) for name, value in zip(table["Model"], table[column], strict=True)]
    highest = max(filter(math.isfinite, beside), default=0)
    return bars(points, "Perplexity", ORDER_COLOURS, highest=highest)


def plot_ranks(orders: list[Sparsity]) -> alt.LayerChart:
    """Rank against frequency."""
    points = [
        Point(rank, times, ORDER_NAMES[each.order - 1])
        for each in orders
        for rank, times in each.count_at_rank.items()
    ]
    return curves(points, ("Rank", "Times seen"), ORDER_COLOURS)
