"""Taking files out of an npm package, through the user's own npm client."""

import subprocess
import tarfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory


class NpmError(Exception):
    """Its message is the first line of what npm said."""


def unpack(npm: str, package: str, names: Iterable[str], target: Path, seconds: int) -> None:
    """Put files from the top of a package, given as `name@version`, into a folder."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target.parent) as staging:
        command = [npm, "pack", package, "--loglevel=error"]
        try:
            subprocess.run(command, cwd=staging, check=True, capture_output=True, timeout=seconds)
        except subprocess.SubprocessError as error:
            said = (getattr(error, "stderr", None) or b"no answer").decode(errors="replace")
            raise NpmError(said.splitlines()[0].strip()) from error
        unpacked = Path(staging, "unpacked")
        unpacked.mkdir()
        with tarfile.open(next(Path(staging).glob("*.tgz"))) as archive:
            for name in names:
                if member := archive.extractfile(f"package/{name}"):
                    (unpacked / name).write_bytes(member.read())
        target.mkdir(exist_ok=True)
        with suppress(PermissionError):  # on Windows, another build may be reading the same bytes
            for path in unpacked.iterdir():
                path.replace(target / path.name)
