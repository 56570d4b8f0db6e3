"""What Streamlit knows of the run in progress, and does not publish."""

from streamlit.runtime.scriptrunner import get_script_run_ctx


def session_id() -> str:
    context = get_script_run_ctx()
    return context.session_id if context else ""


def is_back_or_forward() -> bool:
    context = get_script_run_ctx()
    return context is not None and context.is_history_navigation


def drop_uploaded_files() -> None:
    if context := get_script_run_ctx():
        context.uploaded_file_mgr.remove_session_files(context.session_id)


def stop_if_unwanted() -> None:
    """Streamlit raises here if the visitor has left, or has asked for something else."""
    if context := get_script_run_ctx(suppress_warning=True):
        context.yield_check()
