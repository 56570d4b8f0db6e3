"""Scripts that notice, or do, in the browser what Streamlit does not."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import streamlit as st

_LINK_BOX = '<input readonly aria-label="Link"><p role="status">&nbsp;</p>'


@cache
def _script(name: str) -> str:
    return Path(__file__).with_name(f"{name}.js").read_text("utf-8")


def why_uploads_are_lost(session_id: str, has_uploads: bool, is_linked_to_own: bool) -> str:
    """Gives "connection" or "link", once, if this page expects uploads that its session lacks."""
    watch = st.components.v2.component("lost_uploads", js=_script("lost-uploads"), isolate_styles=False)
    session = {"id": session_id, "hasUploads": has_uploads, "isLinkedToOwn": is_linked_to_own}
    return str(watch(key="lost-uploads", data=[session], on_event_change=lambda: None).get("event"))


def name_files_over(megabytes: int, most_bytes: int) -> None:
    guard = st.components.v2.component("size_guard", js=_script("size-guard"), isolate_styles=False)
    guard(key="size-guard", data=[megabytes, most_bytes])


def arriving_text(
    session_id: str, packed: str, waits: bool, most: int, on_arrival: Callable[[str, str | None], None]
) -> None:
    """Have the tab keep `packed`. What it kept before, and a link's text, go to `on_arrival`."""

    def arrive() -> None:
        if arrival := st.session_state["typed-text"].get("arrival"):
            on_arrival(arrival["kept"], arrival["link"])

    watch = st.components.v2.component("typed_text", js=_script("typed-text"), isolate_styles=False)
    session = {"id": session_id, "packed": packed, "waits": waits, "most": most}
    watch(key="typed-text", data=[session], on_arrival_change=arrive)


def copy_address(packed: str) -> None:
    copy = st.components.v2.component(
        "copy_link", html=_LINK_BOX, js=_script("copy-link"), isolate_styles=False
    )
    copy(key="copy-link", data=[packed])


def apply_as_typed() -> None:
    watch = st.components.v2.component("live_boxes", js=_script("live-boxes"), isolate_styles=False)
    watch(key="live-boxes", on_return_change=lambda: None)
