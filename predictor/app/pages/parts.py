"""What a tab of charts is made of: work done in steps, titled panels, and the figures as a table."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

import altair as alt
import pandas as pd
import streamlit as st

from predictor.app.pages.markup import row, show, table
from predictor.app.state.sources import Role, with_role
from predictor.app.state.workspace import Workspace
from predictor.charts.wording import HUGE, figure

Step = TypeVar("Step", bound=Hashable)
Result = TypeVar("Result")


def in_steps(
    workspace: Workspace, name: str, steps: Sequence[Step], work: Callable[[Step], Result], doing: str
) -> dict[Step, Result]:
    """Each step's result, remembered, with a progress bar while any is still to be worked out."""
    bar = st.empty()
    results = {}
    for done, step in enumerate(steps):
        key = ("compare", name, step)
        if not workspace.has(key):
            bar.progress(done / len(steps), f"{doing}…")
        results[step] = workspace.remember(key, partial(work, step))
    bar.empty()
    return results


def side_by_side(*panels: Callable[[], None]) -> None:
    for column, draw in zip(st.columns(len(panels), gap="large"), panels, strict=True):
        with column:
            draw()


def title(text: str) -> None:
    st.subheader(text, anchor=False)


def figures(workspace: Workspace, name: str, rows: Sequence[Mapping[Any, object]]) -> None:
    """The table behind a tab's charts. It holds no word of the text, so no cell can be a formula."""
    with st.expander("The figures"):
        show(table(rows[0], (row(map(_written, each.values())) for each in rows), "The figures"))
    st.download_button(
        "Download as CSV",
        pd.DataFrame(_settings(workspace) | dict(each) for each in rows).to_csv(
            index=False, float_format="%.4f"
        ),
        file_name(workspace, f"{name}.csv"),
        "text/csv",
        on_click="ignore",
        icon=":material/download:",
    )


def file_name(workspace: Workspace, ending: str) -> str:
    return f"{workspace.title}-{ending}".lower().replace(" ", "-")


def held_out_title(workspace: Workspace) -> str:
    """Where the held-out text comes from."""
    return "Your held-out text" if with_role(workspace.sources, Role.HELD_OUT) else workspace.title


def _settings(workspace: Workspace) -> dict[str, object]:
    """What a table was measured on, unless a column of its own says otherwise."""
    return {
        "Trained on": workspace.title,
        "Tested on": held_out_title(workspace),
        "Threshold": workspace.min_count,
        "Fixed vocabulary": "yes" if with_role(workspace.sources, Role.VOCABULARY) else "no",
        "Punctuation": "kept" if workspace.punctuation else "dropped",
    }


def _written(cell: object) -> str:
    if isinstance(cell, float):
        return figure(cell) if cell >= HUGE else f"{cell:,.2f}"
    return f"{cell:,}" if isinstance(cell, int) else str(cell or "none")


def draw(chart: alt.LayerChart) -> None:
    st.altair_chart(chart, width="stretch")
