"""Write the site and the extensions to dist/. Each takes the old one's place only once it is complete."""

import shutil
from collections.abc import Callable
from functools import partial

from offline.build.engine import ROOT, data_files, runtime_files
from offline.build.extension import build_extension
from offline.build.site import build_site
from predictor.keyboard import LANGUAGES

DIST = ROOT / "dist"
BUILDS: dict[str, Callable[..., None]] = {
    "site": build_site,
    "extension": partial(build_extension, browser="chromium"),
    "extension-firefox": partial(build_extension, browser="firefox"),
}

print(f"Building Python and {len(LANGUAGES)} languages. The first time takes a few minutes.", flush=True)
files = runtime_files(), data_files(LANGUAGES)
for name, build in BUILDS.items():
    draft = DIST / f"{name}.part"
    shutil.rmtree(draft, ignore_errors=True)
    build(draft, *files)
    shutil.rmtree(DIST / name, ignore_errors=True)
    print(f"Wrote {draft.rename(DIST / name)}")
firefox = DIST / "extension-firefox"
print(f"Wrote {shutil.make_archive(str(firefox), 'zip', firefox)}")
print("To try the site: python3 -m http.server --bind 127.0.0.1 --directory dist/site")
print("To load the extension, see docs/offline.md")
