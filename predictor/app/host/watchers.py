"""Scripts that notice, in the browser, what Streamlit does not tell the server."""

from pathlib import Path

import streamlit as st

_FOLDER = Path(__file__).parent
_LOST_UPLOADS, _SIZE_GUARD = (
    (_FOLDER / f"{name}.js").read_text("utf-8") for name in ("lost-uploads", "size-guard")
)


def why_uploads_are_lost(session_id: str, has_uploads: bool, is_linked_to_own: bool) -> str:
    """Gives "connection" or "link", once, if this page expects uploads that its session lacks."""
    watch = st.components.v2.component("lost_uploads", js=_LOST_UPLOADS, isolate_styles=False)
    session = {"id": session_id, "hasUploads": has_uploads, "isLinkedToOwn": is_linked_to_own}
    return str(watch(key="lost-uploads", data=[session], on_event_change=lambda: None).get("event"))


def name_files_over(megabytes: int, most_bytes: int) -> None:
    guard = st.components.v2.component("size_guard", js=_SIZE_GUARD, isolate_styles=False)
    guard(key="size-guard", data=[megabytes, most_bytes])
