"""What any host tells a page before the first request. `Setup` in web/types.d.ts is the other side."""

from typing import Any

from predictor.conversation.messages import LIMITS
from predictor.keyboard import LANGUAGES
from predictor.keyboard.rules import editing_rules
from predictor.text.languages import language_of


def page_setup() -> dict[str, Any]:
    usual = editing_rules()
    return {
        "rules": usual,
        "languages": {code: _language(code, usual) for code in LANGUAGES},
        "limits": LIMITS,
    }


def _language(code: str, usual: dict[str, str]) -> dict[str, Any]:
    language = language_of(code)
    return {
        "name": language.name,
        "predicts": bool(language.corpus),
        "voices": [code, *language.voices],
        "layout": language.layout.replace(" ", ""),
        "otherKeys": "".join(dict.fromkeys(language.letters + language.marks + language.quotes)),
        "capitals": language.capitals,
        "direction": "rtl" if language.right_to_left else "ltr",
        "rules": {name: rule for name, rule in editing_rules(code).items() if rule != usual[name]},
    }
