"""The sidebar's panel that turns the current text and settings into a model file."""

import gzip
import io
from typing import Any

import streamlit as st

from predictor.app.notices import show_error
from predictor.app.pages.methods import NAMES
from predictor.app.state import limits
from predictor.app.state.store import STORE
from predictor.app.state.visitors import Visitor
from predictor.app.state.workspace import current
from predictor.errors import InputError
from predictor.models.base import Model
from predictor.models.training import MAX_ORDER, METHODS
from predictor.text.files.sizes import MB

_SAVED, _ARPA = "Saved model", "ARPA"
_SUFFIXES = {_SAVED: "model", _ARPA: "arpa.gz"}
_NOT_IN_ARPA = ("mle", "classes")


@st.fragment
def download_panel(visitor: Visitor) -> None:
    """Two steps, because Streamlit deletes a file made on the click as soon as anyone else types."""
    visitor.hold_download(0)  # Streamlit lets go of the last file when its button goes.
    method = st.selectbox("Method", list(METHODS), format_func=NAMES.__getitem__, key="download-method")
    order = st.selectbox("Order", range(1, MAX_ORDER + 1), index=2, key="download-order")
    form = st.radio("Format", list(_SUFFIXES), horizontal=True, key="download-format")
    is_impossible = form == _ARPA and method in _NOT_IN_ARPA
    if is_impossible:
        st.caption(f"ARPA cannot express {NAMES[method]}. Choose another method, such as Kneser-Ney.")
    if not st.button("Build the file", width="stretch", disabled=is_impossible):
        return
    workspace = current()
    try:
        with st.spinner("Building…", show_time=True):
            model = workspace.model(method, order)
            data, unpacked_size = STORE.turns.take(lambda: _file(model, form))
        visitor.hold_download(len(data))
    except InputError as error:
        show_error(error)
        return
    name = f"{workspace.title}-{method}-{order}.{_SUFFIXES[form]}".lower().replace(" ", "-")
    label = f"Download ({max(len(data) / MB, 0.1):.1f} MB)"
    st.download_button(label, data, name, on_click="ignore", type="primary", width="stretch")
    if unpacked_size > limits.in_bytes(limits.MODEL_FILE):
        st.warning(
            f"This file unpacks to {unpacked_size / MB:.0f} MB, and the app takes back only models up to "
            f"{limits.megabytes(limits.MODEL_FILE)} MB. The command line and other toolkits can open it."
        )


def _file(model: Model, form: str) -> tuple[bytes, int]:
    """The file, and its size when unpacked."""
    from predictor.formats.arpa_export import write_arpa  # Slow to import.

    file = _CappedFile()
    if form == _SAVED:
        model.write(file)
        size = file.tell()
    else:
        with gzip.GzipFile(fileobj=file, mode="wb", compresslevel=1, mtime=0) as packed:
            write_arpa(model, packed)  # type: ignore[arg-type]
            size = packed.tell()
    return file.getvalue(), size


class _CappedFile(io.BytesIO):
    def write(self, data: Any, /) -> int:
        if self.tell() + memoryview(data).nbytes > limits.in_bytes(limits.MODEL_FILE):
            raise InputError(
                f"This file would be over the limit of {limits.megabytes(limits.MODEL_FILE)} MB. "
                "Choose a lower order, or make it with the command predictor train."
            )
        return super().write(data)
