"""The service worker of a release."""

import json

from site_builder.library.records import FOLDER as LIBRARY_FOLDER
from site_builder.site import Files
from site_builder.site.digests import digest
from site_builder.site.exports import is_supplement
from site_builder.site.licences import SOURCE_ARCHIVE


def service_worker(site: Files, release_folder: str) -> bytes:
    """The offline script, started with the list of what it has to keep.

    A supplement loads only when its mode is chosen, and the engine's worker then keeps it. So
    does the Read page with a text of the library.
    """
    site = {name: data for name, data in site.items() if not _loads_on_demand(name)}
    contents = {"id": digest(site), "folder": release_folder, "files": sorted(site)}
    script = site[f"{release_folder}/js/workers/offline.js"]
    return script + f"\nkeep({json.dumps(contents, indent=1)});\n".encode()


def _loads_on_demand(name: str) -> bool:
    return name == SOURCE_ARCHIVE or is_supplement(name) or name.startswith(f"{LIBRARY_FOLDER}/")
