"""A copy of the project with the invented language of `tests/languages/tolan/` laid over it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from site_builder.files.resources import CHECKOUT

TOLAN = CHECKOUT / "tests" / "languages" / "tolan"


def project_with_tolan(root: Path, *languages: str) -> Path:
    """Of the real languages it has only those named. No file of the project is replaced."""
    folders = ["wordtafl", "site_builder", "web", "corpora/manifests"]
    for folder in [*folders, *(f"lexicons/{code}" for code in languages)]:
        shutil.copytree(CHECKOUT / folder, root / folder)
    for path in TOLAN.rglob("*"):
        assert path.is_dir() or not (root / path.relative_to(TOLAN)).exists()
    shutil.copytree(TOLAN, root, dirs_exist_ok=True)
    return root


def run_in(root: Path, *arguments: object) -> subprocess.CompletedProcess[str]:
    """Run the copy's own `wordtafl`."""
    return subprocess.run(
        [sys.executable, "-m", "site_builder", *map(str, arguments)],
        cwd=root,
        env={**os.environ, "PYTHONPATH": str(root), "WORDTAFL_CORPORA": str(root / "corpora")},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def rewrite(path: Path, old: str, new: str) -> None:
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
