"""What holds for the package as a whole."""

import doctest
import importlib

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
