"""The optional libraries."""

from importlib.util import find_spec

from wordtafl.errors import InputError


def has(library: str) -> bool:
    return find_spec(library) is not None


def require(feature: str, library: str) -> None:
    if not has(library):
        raise InputError(
            f"{feature} needs {library}. Install Wordtafl with its extra, as wordtafl[analysis], "
            "or run: pip install numpy matplotlib"
        )
