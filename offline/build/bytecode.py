"""Runs inside Pyodide, whose version of Python decides the bytecode: see bytecode.js.

Compiling is most of what an import costs there. So each module that a start imports ships compiled, and the
others as source, which is smaller.
"""

import importlib
import py_compile
import sys
import zipfile
from pathlib import Path

_AT_START = ["offline.engine.device", "numpy.ma"]
_LIBRARY, _PACKAGES, _OUTPUT = Path("/library"), Path("/build/packages"), Path("/build")


def main() -> None:
    library = next(path for path in sys.path if path.endswith(".zip"))
    sys.path.append(str(_PACKAGES))
    for name in _AT_START:
        importlib.import_module(name)
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    imported = {Path(file.replace(library, str(_LIBRARY))) for file in files}
    zipfile.ZipFile(library).extractall(_LIBRARY)
    _archive(_LIBRARY, imported, _OUTPUT / "library.zip")
    _archive(_PACKAGES, imported, _OUTPUT / "packages.zip")


def _archive(folder: Path, imported: set[Path], target: Path) -> None:
    """With no dates in it, so that the same files give the same archive, and no one downloads it again."""
    with zipfile.ZipFile(target, "w") as archive:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            name = path.relative_to(folder)
            if path in imported and path.suffix == ".py":
                unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
                py_compile.compile(str(path), "/compiled", str(name), True, invalidation_mode=unchecked)
                path, name = Path("/compiled"), name.with_suffix(".pyc")
            archive.writestr(zipfile.ZipInfo(str(name)), path.read_bytes())


if __name__ == "__main__":
    main()
