"""The notebook in docs/ runs in a real kernel, and shows what its prose says."""

import nbformat
from nbclient import NotebookClient

from benchmarks.serving import ROOT


def test_the_notebook_runs(monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    notebook = NotebookClient(nbformat.read(ROOT / "docs" / "n-grams.ipynb", 4), timeout=120).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    shown = "".join(output.get("data", {}).get("text/html", "") for output in outputs)
    assert "<td>(2 + 1) / (3 + 11) = 3/14</td>" in shown
    assert "because P(sam | like) is 0" in shown
    assert shown.count("vega-lite/v") == 2
    assert not [output for output in outputs if output.get("name") == "stderr"]
