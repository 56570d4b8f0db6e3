"""Print the median seconds that Presage or Onboard takes to suggest five words, for JSON contexts on stdin.

It runs under Debian's own Python, which Onboard's extension is built for.
"""

import ctypes
import importlib
import json
import sys
import time
from collections.abc import Callable
from statistics import median


def onboard() -> Callable[[str], object]:
    sys.path.append("/usr/lib/python3/dist-packages/Onboard")
    pypredict = importlib.import_module("pypredict")
    model = pypredict.DynamicModel()
    model.load("/usr/share/onboard/models/en_US.lm")
    return lambda before: model.predictp(pypredict.tokenize_context(before)[0], 5)


def presage() -> Callable[[str], object]:
    library, handle = ctypes.CDLL("libpresage.so.1"), ctypes.c_void_p()
    past, future = ctypes.create_string_buffer(10_000), ctypes.create_string_buffer(1)
    give = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p)(lambda address: address)
    library.presage_new(give, past, give, future, ctypes.byref(handle))
    library.presage_config_set(handle, b"Presage.Selector.SUGGESTIONS", b"5")
    library.presage_config_set(handle, b"Presage.ContextTracker.ONLINE_LEARNING", b"no")

    def suggest(before: str, _kept_alive: object = (give, future)) -> None:
        past.value, words = before.encode(), ctypes.POINTER(ctypes.c_char_p)()
        if library.presage_predict(handle, ctypes.byref(words)):
            raise RuntimeError("Presage failed to predict.")
        library.presage_free_string_array(words)

    return suggest


if __name__ == "__main__":
    suggest = {"Onboard": onboard, "Presage": presage}[sys.argv[1]]()
    times = []
    for before in json.load(sys.stdin):
        start = time.perf_counter()
        suggest(before)
        times.append(time.perf_counter() - start)
    print(median(times))
