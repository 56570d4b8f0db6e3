"""The page's real JavaScript, run in Node. `node.take("you")` calls `take` in node.js."""

import json
import subprocess
from functools import partial
from pathlib import Path

from predictor.conversation.setup import page_setup


class Node:
    def __init__(self, program):
        command = [program, Path(__file__).with_suffix(".js"), json.dumps(page_setup())]
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.communicate()

    def __getattr__(self, name):
        if name.startswith("_"):
            raise AttributeError(name)
        return partial(self._call, name)

    def _call(self, *call):
        print(json.dumps(call), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())
