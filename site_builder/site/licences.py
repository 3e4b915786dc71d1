"""What the licences ask a site to carry: their own texts, and its source."""

from importlib.metadata import distribution
from pathlib import Path

import site_builder
import wordtafl
from site_builder.files.resources import DATA, LEXICONS, LIBRARY, MANIFESTS, WEB
from site_builder.site import Files
from site_builder.site.digests import read_tree

SOURCE_ARCHIVE = "source/wordtafl.zip"
_PROJECT_FILES = ("LICENSE", "README.md", "pyproject.toml")
_TRIMMED = b"""\
This is a changed copy of Python's standard library, as Pyodide distributes it. Wordtafl has left
out modules that it does not use and compiled the rest to bytecode. No module was edited.

"""


def library_licences(names: tuple[str, ...]) -> Files:
    """Those of installed Python packages."""
    return {
        f"licences/{name}.txt": file.read_binary()
        for name in names
        for file in distribution(name).files or ()
        if file.name.startswith("LICENSE")
    }


def trimmed_python_licence() -> bytes:
    """It asks that a changed Python say what was changed."""
    return _TRIMMED + (WEB / "licences" / "python.txt").read_bytes()


def source_files() -> Files:
    """All that installs the project and builds a site, the same from a wheel as from a checkout."""
    folders = {
        "wordtafl": Path(wordtafl.__file__).parent,
        "site_builder": Path(site_builder.__file__).parent,
        **{
            folder.relative_to(DATA).as_posix(): folder
            for folder in (LEXICONS, LIBRARY, MANIFESTS, WEB)
        },
    }
    files = {name: (DATA / name).read_bytes() for name in _PROJECT_FILES if (DATA / name).is_file()}
    for top, folder in folders.items():
        files |= {f"{top}/{name}": data for name, data in read_tree(folder).items()}
    return {name: data for name, data in files.items() if not name.startswith("site_builder/data/")}
