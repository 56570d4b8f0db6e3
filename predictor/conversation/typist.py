"""One typist's side of the conversation: their personal words, and the reply to each request."""

import weakref
from functools import partial
from typing import Any, Protocol

import msgspec

from predictor.conversation import messages, saved
from predictor.conversation.answers import answer, strips_ahead
from predictor.conversation.columns import ORDERS
from predictor.conversation.messages import Job, Load, Request, parse
from predictor.conversation.teaching import taught
from predictor.errors import InputError
from predictor.keyboard import LANGUAGES, Blend, Keyboard, Personal
from predictor.models.base import Model

_MOST_LISTED = 200
_UNREADABLE = "This page's request could not be read. Reload the page."


class Host(Protocol):
    """All that a conversation asks of wherever it runs."""

    @property
    def title(self) -> str:
        """What the MLE models have counted."""

    def blend(self, language: str) -> Blend: ...

    def model(self, method: str, order: int) -> Model: ...


class Typist:
    """One person's words are here and nowhere else, so a host keeps a Typist for each."""

    def __init__(self) -> None:
        self._language: str | None = None
        self._personal = Personal()
        self._outcome: dict[str, Any] = {}
        self._keyboards: weakref.WeakKeyDictionary[Blend | Model, Keyboard] = weakref.WeakKeyDictionary()
        self._answered: tuple[Request, dict[str, Any]] | None = None

    def reply(self, host: Host, request: str) -> str:
        """Asking twice does no harm."""
        reply: dict[str, Any] = {"id": 0}
        self._answered = None
        try:
            reply["id"] = parse(request, messages.Numbered, _UNREADABLE).id
            reply |= self._reply(host, parse(request, Request, _UNREADABLE))
        except InputError as error:
            reply["error"] = str(error)
        return msgspec.json.encode(reply).decode()

    def look_ahead(self, most: int) -> str:
        """The last reply again, with up to `most` strips for what may be typed next; or "" for none."""
        answered, self._answered = self._answered, None
        for _source, keyboard in list(self._keyboards.items()):  # This keeps the source alive meanwhile.
            if answered and most:
                request, shown = answered
                shown["ahead"] = strips_ahead(keyboard, request, most)
                return msgspec.json.encode({"id": request.id, "answer": shown}).decode()
        return ""

    def _reply(self, host: Host, request: Request) -> dict[str, Any]:
        if request.language not in LANGUAGES:
            raise InputError(_UNREADABLE)
        if request.own_words and request.language != self._language and not isinstance(request.job, Load):
            return {"needsWords": True}
        if request.job and request.job.id != self._outcome.get("id"):
            blend = host.blend(request.language)
            try:
                outcome = self._do(request.job, blend, request)
            except InputError as error:
                outcome = {"error": str(error)}
            self._outcome = {"id": request.job.id, **outcome}
        mle = partial(host.model, "mle")
        source = host.blend(request.language) if request.source == "blend" else mle(ORDERS[request.source])
        shown = answer(mle, self._keyboard(source), request)
        self._answered = request, shown
        return {
            "answer": shown,
            "outcome": self._outcome if request.job else None,
            "about": {"corpus": host.title, "blend": source.description if isinstance(source, Blend) else ""},
        }

    def _do(self, job: Job, blend: Blend, request: Request) -> dict[str, Any]:
        match job:
            case messages.Load():
                self._language, self._personal = blend.language, Personal()
                self._keyboards.clear()
                self._personal = saved.opened(job.personal)
                return {}
            case messages.Import():
                return {"imported": saved.imported(job.saved, job.text)}
            case messages.Teach():
                return taught(self._personal, job.name, job.contents, blend.language)
            case messages.List():
                return self._listing(job.text.casefold(), blend.spellings)
            case messages.Check():
                keyboard = self._keyboard(blend)
                keyboard.allow_offensive = request.allow_offensive
                return {"doubts": [keyboard.check(passage, request.count) for passage in job.passages]}
            case messages.Learn():
                changes = self._personal.learn(job.text, blend.language)
            case messages.Unlearn():
                changes = self._personal.unlearn(job.text, blend.language)
            case messages.Add():
                changes = self._keyboard(blend).add(job.text)
            case messages.Forget():
                changes = self._personal.forget(job.text, blend.language)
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
