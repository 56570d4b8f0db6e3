"""Compare's parts, downloaded and put through the commands that it shows, give Compare's figures."""

import csv
import io
import json
import shlex

import pytest
import streamlit as st
from click.testing import CliRunner

from predictor.app.state.workspace import Workspace
from predictor.cli import commands
from tests.app.drawn_pages import opened, words_of, workspace_of

AWKWARD = "".join(
    f"Dr. Rao paid 1,000.{n % 3} in the U.S. for <unk>, “really?” said İpek{n % 7}... so. मैंने कहा। # {n}\n"
    for n in range(40)
)
WORKSPACES = {
    "a corpus": lambda: Workspace("restaurant", 2),
    "punctuation": lambda: workspace_of(AWKWARD, min_count=2, punctuation=True),
    "held-out text": lambda: workspace_of(AWKWARD, held_out="Rao paid for a zebra. He left."),
    "a fixed vocabulary": lambda: workspace_of(AWKWARD, vocabulary="Rao\npaid\nU.S.\n1,000.1\nzebra"),
}


def run(command):
    result = CliRunner().invoke(commands, [*shlex.split(command)[1:], "--json"])
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.mark.parametrize("name", WORKSPACES)
def test_the_parts_give_the_pages_figures_on_the_command_line(name, tmp_path, monkeypatch):
    files = {}
    monkeypatch.setattr(
        st, "download_button", lambda _, data, name, *args, **kwargs: files.update({name: data})
    )
    monkeypatch.chdir(tmp_path)
    app = opened("compare", WORKSPACES[name](), view="Methods", classes="on")
    page = words_of(app.button[0].click().run())
    assert "Only this page holds text out" in page
    table = files.pop(next(name for name in files if name.endswith(".csv")))
    for file, data in files.items():
        (tmp_path / file).write_bytes(data)
    train, perplexity = app.code[0].value.splitlines()
    rows = [row for row in csv.DictReader(io.StringIO(table)) if row["Order"] in "13"]
    assert len(rows) == 12
    for row in rows:
        method = row["Method"].lower().removeprefix("word ")
        trained = run(train.replace("kneser-ney --order 3", f"{method} --order {row['Order']}"))
        scored = run(perplexity)
        assert f"{scored['perplexity'] or float('inf'):.4f}" == row["Perplexity"], row
        assert f"<b>{trained['words']:,}</b><small>training words" in page
        assert f"<b>{trained['vocabulary']:,}</b><small>words in the vocabulary" in page
        assert f"<b>{scored['tokens']:,}</b><small>held-out tokens" in page
