"""Telling a visitor why the uploads that they expect are not there."""

import streamlit as st

from predictor.app.host.watchers import why_uploads_are_lost
from predictor.app.sidebar.choices import OWN

_NOTICES = {
    "connection": "The connection was lost, and the server no longer has your uploads. Add them again.",
    "link": "Your own text does not survive a reload or travel in a link. Add it in the sidebar.",
}


def report_lost_uploads(session_id: str, is_new: bool, has_uploads: bool) -> None:
    is_linked = is_new and st.query_params.get("corpus") == OWN
    if is_linked:
        del st.query_params["corpus"]
    if notice := _NOTICES.get(why_uploads_are_lost(session_id, has_uploads, is_linked)):
        st.toast(notice, duration="infinite")
