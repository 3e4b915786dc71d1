"""A copy of the project with the invented language of `tests/languages/tolan/` laid over it."""

import shutil
import subprocess
import sys
from pathlib import Path

from site_builder.files.resources import CHECKOUT
from tests.support.checkouts import run_at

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
    command = sys.executable, "-m", "site_builder", *map(str, arguments)
    return run_at(root, *command, WORDTAFL_CORPORA=str(root / "corpora"))
