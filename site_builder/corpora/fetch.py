"""Downloading the corpora. Nothing else in the product does."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import urlopen

from site_builder.corpora.sources import Fingerprint, Source
from site_builder.files.progress import Track
from wordtafl.errors import InputError, quoted

GITHUB = "https://raw.githubusercontent.com"
_TIMEOUT_SECONDS = 60
_CONNECTIONS = 4


def fetch(sources: Iterable[Source], corpora: Path, base: str, track: Track) -> int:
    """Download the files that are missing or changed, and return their number.

    All of them are verified before the first is moved into place.
    """
    if not base.startswith(("http://", "https://")):
        raise InputError(f"The source is an http:// or https:// address, not {quoted(base)}.")
    wanted = [
        (source, name)
        for source in sources
        for name, fingerprint in source.files.items()
        if not fingerprint.matches(corpora / source.name / name)
    ]
    if not wanted:
        return 0
    with _staging(corpora) as staging:
        pool = ThreadPoolExecutor(_CONNECTIONS)
        try:
            downloads = [pool.submit(_download, base.rstrip("/"), *file) for file in wanted]
            for number, download in enumerate(track(downloads, "Downloading")):
                (staging / str(number)).write_bytes(download.result())
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
        for number, (source, name) in enumerate(wanted):
            target = corpora / source.name / name
            target.parent.mkdir(parents=True, exist_ok=True)
            (staging / str(number)).replace(target)
    return len(wanted)


@contextmanager
def _staging(corpora: Path) -> Iterator[Path]:
    """A temporary folder on the corpora's disk. Folders made for it go if they stay empty."""
    made = [folder for folder in (corpora, *corpora.parents) if not folder.exists()]
    corpora.mkdir(parents=True, exist_ok=True)
    try:
        with TemporaryDirectory(dir=corpora, prefix=".download-") as staging:
            yield Path(staging)
    finally:
        with suppress(OSError):
            for folder in made:
                folder.rmdir()


def _download(base: str, source: Source, name: str) -> bytes:
    """A verified file from a host laid out like GitHub's, or like the corpora's own folder."""
    expected = source.files[name]
    places = (f"{source.repository}/{source.commit}/{source.prefix}{name}", f"{source.name}/{name}")
    for url in (f"{base}/{quote(place)}" for place in places):
        try:
            with urlopen(url, timeout=_TIMEOUT_SECONDS) as response:
                data: bytes = response.read(expected.size + 1)
        except (OSError, HTTPException, ValueError) as error:
            if isinstance(error, HTTPError) and error.code == 404:
                continue
            cause = getattr(error, "reason", error)
            raise InputError(f"{url} could not be downloaded: {cause}. Nothing was kept.") from None
        if Fingerprint.of(data) != expected:
            fault = "was cut short" if len(data) < expected.size else "is corrupt"
            raise InputError(f"{url} {fault}: it fails its checksum. Nothing was kept.")
        return data
    raise InputError(f"{base} has neither {places[0]} nor {places[1]}. Nothing was kept.")
