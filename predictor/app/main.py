"""The frame around the pages: navigation, the sidebar, and progress while a corpus is counted."""

from functools import partial
from importlib import import_module
from pathlib import Path

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from predictor.app import links
from predictor.app.downloads import download_panel
from predictor.app.notices import show_error
from predictor.app.process import prepare
from predictor.app.sidebar import chosen_workspace
from predictor.app.uploads import upload_panel
from predictor.app.visitors import visitor_of
from predictor.app.workspace import Workspace
from predictor.errors import InputError

_PAGES = {"Type": "typing", "Compare": "compare", "Generate": "generate", "Explore": "explore"}
_FOLDER = Path(__file__).parent


def main() -> None:
    icon = str(_FOLDER / "icon.svg")
    st.set_page_config(page_title="Predictor", page_icon=icon, layout="wide")
    st.logo(str(_FOLDER / "logo.svg"), icon_image=icon)
    st.html(_FOLDER / "frame.css")
    pages = [
        st.Page(partial(_open, module), title=title, url_path=title.lower(), default=title == "Type")
        for title, module in _PAGES.items()
    ]
    links.follow()
    page = st.navigation(pages, position="top")
    # Always these two, in this order: the text box starts afresh if its place on the page changes.
    status, body = st.empty(), st.container()
    try:
        prepare()
        context = get_script_run_ctx()
        visitor = visitor_of(context.session_id if context else "")
        with st.sidebar.container():  # Or a new caption would move the panels below, which folds them.
            wanted = chosen_workspace(visitor)
        with status:
            workspace = st.session_state["workspace"] = _counted(wanted)
        visitor.tidy(workspace.sources)
        with st.sidebar.expander("Your own text", icon=":material/upload_file:"):
            upload_panel(visitor)
        with st.sidebar.expander("Download the model", icon=":material/download:"):
            download_panel(visitor)
        with body:
            page.run()
    except InputError as error:
        with body:
            show_error(error)


def _counted(wanted: Workspace) -> Workspace:
    """The workspace with its words counted, or the previous one if it has none to count."""
    try:
        with st.spinner(f"Counting the words of {wanted.title}…", show_time=True):
            wanted.model("mle", 3)
    except InputError as error:
        show_error(f"{error} The previous model is still in use.")
        previous: Workspace = st.session_state.get("workspace", Workspace())
        return previous
    return wanted


def _open(module: str) -> None:
    """Import a page only when it is opened, so that Type does not wait for the charts' libraries."""
    import_module(f"predictor.app.{module}").page()
