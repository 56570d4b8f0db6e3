"""KenLM's programs, built from its source distribution."""

import shutil
import subprocess
import sys
from pathlib import Path

from platformdirs import user_cache_path

_VERSION = "0.3.0"
_PROGRAMS = ["lmplz", "build_binary", "query"]


def kenlm_programs() -> Path:
    """The folder that holds lmplz, build_binary and query."""
    folder = user_cache_path("predictor-benchmarks", ensure_exists=True)
    source = folder / f"kenlm-{_VERSION}"
    build = source / "build"
    if not all((build / "bin" / name).exists() for name in _PROGRAMS):
        download = ["download", f"kenlm=={_VERSION}", "--no-deps", "--no-binary=kenlm", f"--dest={folder}"]
        _call(sys.executable, "-m", "pip", *download)
        shutil.unpack_archive(f"{source}.tar.gz", folder)
        _call("cmake", "-S", source, "-B", build, "-DCMAKE_BUILD_TYPE=Release")
        _call("cmake", "--build", build, "--parallel", "2", "--target", *_PROGRAMS)
    return build / "bin"


def _call(*command: str | Path) -> None:
    subprocess.run(command, check=True, stdout=sys.stderr)
