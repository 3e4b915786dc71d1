"""Wiktionary as a tab-separated dictionary: `headword|form|form…`, a tab, then HTML."""

import html
import re
from pathlib import Path
from typing import NamedTuple

from site_builder.corpora.dictionary_file import dictionary_lines
from wordtafl.errors import InputError

_SECTION = re.compile(r"<i>([^<]*)</i><br><ol>(.*?)</ol>")
_SENSE = re.compile(r"<li>(.*?)</li>")


class Section(NamedTuple):
    """The senses under one part of speech, which has Wiktionary's name: `adj`, `name`."""

    pos: str
    senses: tuple[str, ...]


class Page(NamedTuple):
    """One spelling. Homonyms share a page, and their forms are mixed."""

    headword: str
    """The page's title, which for Old English has no length marks or dots."""
    forms: tuple[str, ...]
    """Inflections and variants with their marks, sorted, and without parses."""
    sections: tuple[Section, ...]
    """A few pages have none."""


def wiktionary_path(corpora: Path, language_name: str) -> Path:
    """Where the corpora keep a language's file, by its name in Wiktionary: `Old Norse`."""
    return corpora / "wiktionary" / f"{language_name}-English Wiktionary dictionary.tsv"


def read_wiktionary(path: Path) -> list[Page]:
    """Every page of a file, in the file's order."""
    pages = []
    for number, line in enumerate(dictionary_lines(path), 1):
        if not line.strip():
            continue
        spellings, tab, body = line.partition("\t")
        sections = tuple(
            Section(pos, tuple(map(html.unescape, _SENSE.findall(senses))))
            for pos, senses in _SECTION.findall(body)
        )
        if not tab or (body.strip() and not sections):
            raise InputError(f"Line {number} of {path} is not a headword, a tab and its senses.")
        headword, *forms = spellings.split("|")
        pages.append(Page(headword, tuple(sorted(set(forms))), sections))
    return pages
