"""The frame around the pages: navigation, the sidebar, and progress while a corpus is counted."""

from pathlib import Path

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from predictor.app.host.process import prepare
from predictor.app.host.session import session_id
from predictor.app.host.sweeping import sweep_soon
from predictor.app.navigation import PAGES, page_named, phone_links
from predictor.app.notices import show_error
from predictor.app.sidebar.choices import chosen_workspace, name_uploads, nearest_countable
from predictor.app.sidebar.downloads import download_panel
from predictor.app.sidebar.findings import sort_out
from predictor.app.sidebar.lost_uploads import report_lost_uploads
from predictor.app.sidebar.sharing import link_button, receive_text
from predictor.app.sidebar.uploads import upload_panel
from predictor.app.state import links
from predictor.app.state.store import STORE
from predictor.app.state.visitors import visitor_of
from predictor.errors import InputError

_FOLDER = Path(__file__).parent


def main() -> None:
    icon = str(_FOLDER / "icon.svg")
    st.set_page_config(page_title="Predictor", page_icon=icon, layout="wide")
    st.logo(str(_FOLDER / "logo.svg"))
    st.html(_FOLDER / "host" / "frame.css")
    links.follow()
    page = st.navigation(list(map(page_named, PAGES)), position="top")
    # The daily writer gets the whole width.
    st.set_page_config(initial_sidebar_state="collapsed" if page.url_path == "write" else "auto")
    phone_links()
    # Always these two, in this order: the text box starts afresh if its place on the page changes.
    status, body = st.empty(), st.container()
    try:
        prepare()
        STORE.start_run()
        if receive_text():
            _sidebar(status)
            with body:
                page.run()
    except InputError as error:
        with body:
            show_error(error)


def _sidebar(status: DeltaGenerator) -> None:
    """Work out the workspace afresh from the uploads and the choices, and show just that."""
    is_new = "workspace" not in st.session_state
    if is_new:
        sweep_soon()
    visitor = visitor_of(session_id())
    choices = st.sidebar.container()  # Or a new caption would move the panels below, which folds them.
    with choices:
        report_lost_uploads(session_id(), is_new, bool(visitor.sources))
    with status, st.spinner("Reading your files…", show_time=True):
        problems = sort_out(visitor)
    with choices:
        wanted = chosen_workspace(visitor, tuple(each for each in visitor.sources if each not in problems))
    with status, st.spinner(f"Counting the words of {wanted.title}…", show_time=True):
        workspace = st.session_state["workspace"] = nearest_countable(wanted)
    if workspace.min_count != wanted.min_count:
        with status:
            show_error(
                f"No word reaches the threshold of {wanted.min_count}, so {workspace.min_count} is used."
            )
    with choices:
        name_uploads(visitor.sources, workspace, len(visitor.refusals))
    with st.sidebar:
        link_button(workspace)
    with st.sidebar.expander("Your own text", icon=":material/upload_file:"):
        upload_panel(visitor, workspace, problems)
    with st.sidebar.expander("Download the model", type="compact"):
        download_panel(visitor)
