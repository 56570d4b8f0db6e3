"""Starting the app on this computer, for this computer alone."""

from pathlib import Path

from streamlit import net_util
from streamlit.web import cli

from predictor.app.state import limits

_LOOPBACK = "127.0.0.1"


def launch(port: int | None = None) -> None:
    """Serve until interrupted, on `port` or else the first free one from 8501."""
    limits.check_all()
    # Streamlit would ask outside hosts for this computer's addresses when a foreign page calls it.
    net_util.get_external_ip = net_util.get_internal_ip = lambda: None  # type: ignore[assignment]
    arguments = ["run", str(_script()), f"--server.address={_LOOPBACK}", "--browser.gatherUsageStats=false"]
    # Or another site could reach the app by pointing its own name at this computer.
    arguments += [f"--server.allowedHosts={host}" for host in (_LOOPBACK, "localhost")]
    if port is not None:
        arguments.append(f"--server.port={port}")
    cli.main(arguments, standalone_mode=False)


def _script() -> Path:
    """A wheel carries a copy of the script, with the `.streamlit` folder that Streamlit reads beside it."""
    folder = Path(__file__).parents[1]
    packaged = folder / "entry" / "streamlit_app.py"
    return packaged if packaged.exists() else folder.parents[1] / "streamlit_app.py"
