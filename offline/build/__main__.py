"""Write the static site to dist/site. It takes the old one's place only once it is complete."""

import shutil

from offline.build.engine import ROOT, data_files, runtime_files
from offline.build.site import build_site
from predictor.keyboard import LANGUAGES

site, draft = ROOT / "dist" / "site", ROOT / "dist" / "site.part"
shutil.rmtree(draft, ignore_errors=True)
print(f"Building Python and {len(LANGUAGES)} languages. The first time takes a few minutes.", flush=True)
build_site(draft, runtime_files(), data_files(LANGUAGES))
shutil.rmtree(site, ignore_errors=True)
draft.rename(site)
print(f"Wrote {site}. To try it: python3 -m http.server --bind 127.0.0.1 --directory dist/site")
