"""Naming sets of files by their contents."""

import hashlib
from pathlib import Path

from site_builder.site import Files


def digest(files: Files) -> str:
    """Twelve hexadecimal digits that change with any name or byte."""
    whole = hashlib.sha256()
    for name, data in sorted(files.items()):
        whole.update(name.encode() + b"\0" + hashlib.sha256(data).digest())
    return whole.hexdigest()[:12]


def read_tree(root: Path) -> Files:
    """The files under a folder, less hidden ones and Python's caches."""
    paths = (path.relative_to(root) for path in sorted(root.rglob("*")) if path.is_file())
    return {
        path.as_posix(): (root / path).read_bytes()
        for path in paths
        if not any(part.startswith((".", "__pycache__")) for part in path.parts)
    }
