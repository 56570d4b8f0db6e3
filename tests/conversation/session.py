"""A typist's visit, from files in the current folder. It runs natively, and in Pyodide."""

import json
from pathlib import Path

import numpy as np

from predictor import load
from predictor.conversation.typist import Typist
from predictor.keyboard.pack import read_pack
from predictor.models.data import TrainingData
from predictor.models.training import METHODS


class Host:
    title = "Restaurant"

    def __init__(self):
        with Path("en.pack").open("rb") as file:
            self._blend = read_pack(file)
        self._models = {order: load(f"{order}.model") for order in (1, 2, 3)}

    def blend(self, language):
        return self._blend

    def model(self, method, order):
        return self._models[order]


def counted(known):
    """Each method's array types, and its probabilities, on a text whose keys pass 32 bits."""
    vocabulary = known.vocabulary
    ids = np.random.RandomState(0).randint(len(vocabulary), size=400_000, dtype=np.int32)
    ids[9::10] = vocabulary.boundary
    data = TrainingData(vocabulary, known.tokenizer, ids)
    models = [fit(data, 3) for name, fit in METHODS.items() if name != "classes"]
    return [
        [
            [array.dtype.name for array in model.arrays().values()],
            model.token_probabilities(ids[:20]).tolist(),
        ]
        for model in models
    ]


def results():
    host, typist = Host(), Typist()
    requests = json.loads(Path("requests.json").read_text("utf-8"))
    sent = ((typist.reply(host, json.dumps(each)), typist.look_ahead(3)) for each in requests)
    replies = [json.loads(reply) | json.loads(ahead or "{}") for reply, ahead in sent]
    return json.dumps({"replies": replies, "counted": counted(host.model("mle", 1))})
