"""What holds for the package as a whole."""

import doctest
import importlib
import subprocess
import sys

import pytest
from importlinter.cli import lint_imports

from benchmarks.serving import ROOT

WITH_EXAMPLES = [
    path for path in sorted((ROOT / "predictor").rglob("*.py")) if "\n>>> " in path.read_text("utf-8")
]


def test_the_import_rules_in_pyproject():
    assert lint_imports(str(ROOT / "pyproject.toml"), no_cache=True) == 0


@pytest.mark.parametrize("path", WITH_EXAMPLES, ids=lambda path: path.stem)
def test_the_examples_in_docstrings(path):
    results = doctest.testmod(importlib.import_module(".".join(path.relative_to(ROOT).with_suffix("").parts)))
    assert results.attempted > results.failed == 0


def test_pandas_and_altair_load_only_when_asked_for():
    script = """
import sys
from predictor import compare_orders, corpus, train
model = train(corpus("restaurant"), 2, "add-one")
model.count("I want"), model.score("I want")._repr_html_()
print(*{"pandas", "altair", "streamlit"} & sys.modules.keys(), end=";")
model.ngrams(2), compare_orders("a b", "a")
print(*{"pandas", "altair", "streamlit"} & sys.modules.keys())
"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True) == ";pandas\n"
