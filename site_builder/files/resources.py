"""Where the project's data lies, in a checkout and in an installed wheel."""

import os
from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import platformdirs

from site_builder.files.language_file import read_language
from wordtafl.errors import InputError, quoted
from wordtafl.language.definition import Language

_PACKAGE = Path(str(files("site_builder")))

CHECKOUT = None if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
"""The root of the checkout that this code runs from, if it runs from one."""

DATA = CHECKOUT or _PACKAGE / "data"
LEXICONS = DATA / "lexicons"
LIBRARY = DATA / "library"
MANIFESTS = DATA / "corpora" / "manifests"
WEB = DATA / "web"


def cache_dir() -> Path:
    """The user's cache, which `WORDTAFL_CACHE` overrides."""
    return Path(os.environ.get("WORDTAFL_CACHE") or platformdirs.user_cache_dir("wordtafl"))


def corpora_dir(given: Path | None = None) -> Path:
    """The folder given, else `WORDTAFL_CORPORA`, else where `wordtafl fetch` puts the corpora."""
    chosen = given or os.environ.get("WORDTAFL_CORPORA")
    return Path(chosen) if chosen else (CHECKOUT or cache_dir()) / "corpora"


def language_codes() -> list[str]:
    """Every language that has a folder under `lexicons/`."""
    return sorted(path.parent.name for path in LEXICONS.glob("*/language.toml"))


@cache
def language_data(code: str) -> dict[str, Any]:
    """The checked contents of a language's `language.toml`."""
    if code not in (codes := language_codes()):
        raise InputError(f"There is no language {quoted(code)}. Choose from {', '.join(codes)}.")
    sources = [path.stem for path in MANIFESTS.glob("*.toml")]
    return read_language(LEXICONS / code / "language.toml", sources)


@cache
def load_language(code: str) -> Language:
    """The engine's view of a language."""
    return Language.from_data(language_data(code))


def sound_languages() -> list[Language]:
    """The languages that load. A faulty one is an error only for whoever asks for it."""
    languages = []
    for code in language_codes():
        with suppress(InputError):
            languages.append(load_language(code))
    return languages


def start_rules(code: str) -> dict[str, str]:
    """The rules that a new visitor starts with, where those are not the defaults."""
    data = language_data(code)
    mode = data["site"]["start_mode"]
    return {} if mode in ("", data["default_mode"]) else {"mode": mode}
