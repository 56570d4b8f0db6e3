"""Telling a visitor why the uploads that they expect are not there."""

from pathlib import Path

import streamlit as st

from predictor.app.sidebar import OWN

_SCRIPT = Path(__file__).with_name("lost-uploads.js").read_text("utf-8")
_NOTICES = {
    "connection": "The connection was lost, and the server no longer has your uploads. Add them again.",
    "link": "Your own text does not survive a reload or travel in a link. Add it in the sidebar.",
}


def report_lost_uploads(session_id: str, is_new: bool, has_uploads: bool) -> None:
    is_linked = is_new and st.query_params.get("corpus") == OWN
    if is_linked:
        del st.query_params["corpus"]
    watch = st.components.v2.component("lost_uploads", js=_SCRIPT, isolate_styles=False)
    session = {"id": session_id, "hasUploads": has_uploads, "isLinkedToOwn": is_linked}
    state = watch(key="lost-uploads", data=[session], on_event_change=lambda: None)
    if notice := _NOTICES.get(str(state.get("event"))):
        st.toast(notice, duration="infinite")
