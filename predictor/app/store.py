"""What the server has built, kept for as long as there is room."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import nullcontext
from typing import Any, TypeVar

T = TypeVar("T")


class Store:
    def __init__(self) -> None:
        self._values: OrderedDict[Hashable, Any] = OrderedDict()
        self._building = threading.RLock()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._values

    def get(self, key: Hashable, build: Callable[[], T], light: bool = False) -> T:
        if key not in self._values:
            with nullcontext() if light else self._building:
                if key not in self._values:
                    self._values[key] = build()
        value: T = self._values[key]
        return value


STORE = Store()
