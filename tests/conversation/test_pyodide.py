"""The real keyboard on the standard library, numpy and msgspec alone, with 32 bits and no threads."""

import json
import subprocess
from pathlib import Path

import pytest

from benchmarks.serving import ROOT
from predictor import Keyboard, train
from predictor.keyboard.pack import write_pack
from predictor.text.catalogue import corpus_text
from tests.conftest import missing
from tests.conversation import session

WHEELS = ROOT / ".venv" / "pyodide"
TYPED = "I want to eat at the cafe. Dr. Zorblat dont recieve 😀 मैं’s"
JOBS = [
    {"kind": "load", "personal": None},
    {"kind": "learn", "text": "I met Zorblat. Ask Zorblat about the wheelchair."},
    {"kind": "add", "text": "Anne-Sophie"},
    {"kind": "check", "passages": ["I left becuz it rained alot, and I no that."]},
    {"kind": "forget", "text": "eat"},
]


def roughly(value):
    """Single precision rounds a little differently on another processor."""
    if isinstance(value, dict):
        return {key: roughly(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(roughly, value))
    return pytest.approx(value, abs=2e-4) if isinstance(value, float) else value


def test_pyodide_gives_the_native_replies(program, tmp_path, monkeypatch):
    node = program("node")
    if not (WHEELS.exists() and (ROOT / "node_modules" / "pyodide").exists()):
        missing("Pyodide: run make node_modules .venv/pyodide")
    monkeypatch.chdir(tmp_path)
    with Path("en.pack").open("wb") as file:
        write_pack(Keyboard.default().source, file)
    for order in (1, 2, 3):
        train(corpus_text("chat"), order).save(f"{order}.model")
    requests = [{"before": "", "job": job | {"id": id_}} for id_, job in enumerate(JOBS)]
    requests += [
        {"before": TYPED[:end], "source": source, "letters": True, "columns": True}
        for source in ("blend", "trigram")
        for end in range(len(TYPED) + 1)
    ]
    Path("requests.json").write_text(json.dumps([each | {"id": 1} for each in requests]))

    native = json.loads(session.results())
    script = Path(__file__).with_name("pyodide.js")
    output = subprocess.check_output([node, script, ROOT / "predictor", WHEELS, tmp_path])
    assert "Zorblat" in [word for reply in native["replies"] for word, _ in reply["answer"]["strip"]]
    assert json.loads(output) == roughly(native)
