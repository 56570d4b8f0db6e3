"""How figures and orders are written."""

import math

from predictor.evaluation.orders import ORDER_NAMES

_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
HUGE = 1_000_000
"""From here up, a figure is written in scientific notation."""


def order_name(order: int) -> str:
    return ORDER_NAMES[order - 1] if order <= len(ORDER_NAMES) else f"{order}-gram"


def figure(value: float) -> str:
    """A perplexity, to three figures or, from 1,000 until it is huge, the nearest whole."""
    if value == math.inf:
        return "∞"
    if value >= HUGE:
        mantissa, exponent = f"{value:.2e}".split("e")
        return (
            f"{mantissa}\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}10{str(int(exponent)).translate(_SUPERSCRIPTS)}"
        )
    return f"{value:,.0f}" if value >= 99.95 else f"{value:#.3g}"


def percent(share: float) -> str:
    """A share that never rounds to none or to all."""
    if 0 < share < 0.0005:
        return "<0.1%"
    if 0.9995 <= share < 1:
        return ">99.9%"
    return f"{share:.{0 if share in (0, 1) else 1}%}"


def probability(value: float) -> str:
    """Two significant figures, or more where they would round to 1."""
    if 0.995 <= value < 1:
        return f"{min(value, 0.9999):.4f}"
    return f"{value:#.2g}".replace("e-0", "e-") if 0 < value < 1 else f"{value:.0f}"


def logarithm(log10: float) -> str:
    return f"{log10:,.2f}".replace("inf", "∞").replace("-", "−")
