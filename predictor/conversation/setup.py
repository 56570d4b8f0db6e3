"""What any host tells a page before the first request. `Setup` in web/types.d.ts is the other side."""

from typing import Any

from predictor.conversation.messages import LIMITS
from predictor.keyboard.languages import LANGUAGES, VOICE_CODES
from predictor.keyboard.rules import RULES


def page_setup() -> dict[str, Any]:
    return {"rules": RULES, "languages": LANGUAGES, "voiceCodes": VOICE_CODES, "limits": LIMITS}
