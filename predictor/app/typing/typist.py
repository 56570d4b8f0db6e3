"""One visitor's side of the conversation: their personal words, and the reply to each request."""

import weakref
from collections import Counter
from typing import Any

from predictor.app.typing import messages, saved
from predictor.app.typing.ahead import Allowance
from predictor.app.typing.answers import answer
from predictor.app.typing.columns import ORDERS
from predictor.app.typing.messages import Job, Request, parse
from predictor.app.workspace import Workspace
from predictor.errors import InputError
from predictor.keyboard import LANGUAGES, Blend, Keyboard, Personal
from predictor.models.base import Model

_ALLOWANCE = Allowance()
_MOST_LISTED = 200
_ALPHABET_WORDS, _ALPHABET_USES = 5000, 4
_OWN_PUNCTUATION = {"ar": "،؟", "bn": "।", "es": "¿¡", "fa": "،؟", "hi": "।", "ur": "،؟۔"}
_UNREADABLE = "The server could not read this page's request. Reload the page."


class Typist:
    """Lives in the visitor's session, and nowhere else."""

    def __init__(self) -> None:
        self._language: str | None = None
        self._personal = Personal()
        self._outcome: dict[str, Any] = {}
        self._keyboards: weakref.WeakKeyDictionary[Blend | Model, Keyboard] = weakref.WeakKeyDictionary()

    def reply(self, workspace: Workspace, sent: object) -> dict[str, Any]:
        """Answering a request twice does no harm, since a rerun of the whole page repeats the last one."""
        if sent is None:
            return {"id": 0}
        reply: dict[str, Any] = {"id": 0}
        try:
            reply["id"] = parse(sent, messages.Numbered, _UNREADABLE).id
            return reply | self._reply(workspace, parse(sent, Request, _UNREADABLE))
        except InputError as error:
            return reply | {"error": str(error)}

    def _reply(self, workspace: Workspace, request: Request) -> dict[str, Any]:
        if request.language not in LANGUAGES:
            raise InputError(_UNREADABLE)
        if request.language != self._language and not isinstance(request.job, messages.Load):
            return {"needsWords": True}
        blend = workspace.blend(request.language)
        if request.job and request.job.id != self._outcome.get("id"):
            try:
                outcome = self._do(request.job, blend)
            except InputError as error:
                outcome = {"error": str(error)}
            self._outcome = {"id": request.job.id, **outcome}
        source = blend if request.source == "blend" else workspace.model("mle", ORDERS[request.source])
        examples = workspace.examples if request.language == "en" else ()
        with _ALLOWANCE.answering() as allowed:
            answered = answer(workspace, self._keyboard(source), request, allowed)
        return {
            "answer": answered,
            "outcome": self._outcome if request.job else None,
            "about": {"corpus": workspace.title, "blend": blend.description, "examples": examples},
        }

    def _do(self, job: Job, blend: Blend) -> dict[str, Any]:
        match job:
            case messages.Load():
                self._language, self._personal = blend.language, Personal()
                self._keyboards.clear()
                self._personal = saved.opened(job.personal)
                return {"alphabet": _alphabet(blend)}
            case messages.Import():
                return {"imported": saved.imported(job.saved, job.text)}
            case messages.List():
                return self._listing(job.text.casefold(), blend.spellings)
            case messages.Learn():
                changes = self._personal.learn(job.text, blend.language)
            case messages.Unlearn():
                changes = self._personal.unlearn(job.text, blend.language)
            case messages.Add():
                changes = self._keyboard(blend).add(job.text)
            case messages.Forget():
                changes = self._personal.forget(job.text, blend.language)
        self._keyboards.clear()
        return {"changes": saved.versioned(changes)}

    def _listing(self, start: str, usual: dict[str, str]) -> dict[str, Any]:
        words = [
            usual.get(word, word) for word, _ in self._personal.words() if word.casefold().startswith(start)
        ]
        removed = sorted(
            key for word, key in self._personal.removed.items() if word.casefold().startswith(start)
        )
        return {"words": words[:_MOST_LISTED], "total": len(words), "removed": removed[:_MOST_LISTED]}

    def _keyboard(self, source: Blend | Model) -> Keyboard:
        """It holds its source weakly, so that an idle visitor keeps no evicted model in memory."""
        if source not in self._keyboards:
            self._keyboards.clear()
            self._keyboards[source] = Keyboard(weakref.proxy(source), self._personal)
        return self._keyboards[source]


def _alphabet(blend: Blend) -> list[str]:
    """The letters beyond a to z in the language's common words, then its own punctuation."""
    common = blend.frequencies.argsort()[-_ALPHABET_WORDS:].tolist()
    uses = Counter("".join(blend.lexicon.words[id_] for id_ in common))
    letters = sorted(letter for letter, n in uses.items() if n >= _ALPHABET_USES and not letter.isascii())
    return [*letters, *_OWN_PUNCTUATION.get(blend.language, "")]
