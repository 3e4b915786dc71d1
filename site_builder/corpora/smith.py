"""The prose selections of Smith's Anglo-Saxon Grammar and Exercise Book."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from lxml.etree import _Element as Element

from site_builder.corpora.editions import GAP, Edition, PrintedLine, numbered
from site_builder.corpora.gutenberg import (
    Stretch,
    pieces,
    printed_sentences,
    read_book,
    sentences,
    text_of,
)
from site_builder.corpora.tokens import CorpusPassage, Document, Text
from wordtafl.errors import InputError

FILE = "31277-h.htm"
SELECTIONS = {
    (99, 1): ("ashdown", "The Battle of Ashdown"),
    (102, 1): ("prayer", "A Prayer of King Alfred"),
    (103, 1): ("voyages-early", "The Voyages of Ohthere and Wulfstan (Lauderdale MS)"),
    # The Lauderdale manuscript breaks off in the sentence before, and a late one fills the gap.
    (104, 21): ("voyages-late", "The Voyages of Ohthere and Wulfstan (Cotton MS)"),
    (111, 1): ("caedmon", "The Story of Cædmon"),
    (117, 1): ("preface", "Alfred’s Preface to the Pastoral Care"),
}
"""By the page and line where each begins."""
EDITIONS = {
    **{start: named for start, named in SELECTIONS.items() if not named[0].startswith("voyages")},
    (103, 1): ("ohthere", "The Voyages of Ohthere"),
    (107, 17): ("wulfstan", "The Voyage of Wulfstan"),
}
"""A reader has the voyages by traveller, where the lexicon has them by manuscript."""


class _Verse(NamedTuple):
    """A line that the prose quotes."""

    row: PrintedLine


def read_smith(folder: Path) -> list[Document]:
    """Each text in prose, without the verse that it quotes. Passages are numbered page.line."""
    path = folder / FILE
    found: defaultdict[tuple[str, str], list[CorpusPassage]] = defaultdict(list)
    for prose in _prose(read_book(path, "utf-8")):
        stop = Stretch(". ", "")
        for passage in sentences([part if isinstance(part, Stretch) else stop for part in prose]):
            if selection := _holding(passage.number, SELECTIONS):
                found[selection].append(passage)
    if not found:
        raise InputError(f"{path} is not Smith's reader: it lacks his selections of prose.")
    return [
        Document(Text(f"smith-{name}", "smith", title), f"{title}, ed. Smith, ", passages)
        for (name, title), passages in found.items()
    ]


def smith_editions(folder: Path) -> list[Edition]:
    """With Cædmon's Hymn, each line of which is a paragraph."""
    found: defaultdict[tuple[str, str], list[PrintedLine]] = defaultdict(list)
    for row in _rows(folder):
        if text := _holding(row.place, EDITIONS):
            found[text].append(row._replace(place=f"p. {row.place.partition('.')[0]}"))
    return [
        Edition(f"smith-{name}", title, "smith", numbered(rows))
        for (name, title), rows in found.items()
    ]


def rows_of_passages(folder: Path) -> dict[tuple[str, int], tuple[str, int]]:
    """From a document's id and a passage's place in it, from 1, to an edition's id and row."""
    passages, rows = Counter[str](), Counter[str]()
    found = {}
    for row in _rows(folder):
        document, edition = (_holding(row.place, texts) for texts in (SELECTIONS, EDITIONS))
        if document and edition:
            old, new = f"smith-{document[0]}", f"smith-{edition[0]}"
            rows[new] += 1
            if GAP not in row.text:
                passages[old] += 1
                found[old, passages[old]] = new, rows[new]
    return found


def _holding(
    number: str, texts: Mapping[tuple[int, int], tuple[str, str]]
) -> tuple[str, str] | None:
    """The text that has this page and line."""
    place = tuple(map(int, re.findall(r"\d+", number)))
    begun = [start for start in texts if start <= place]
    return texts[max(begun)] if begun else None


def _rows(folder: Path) -> Iterator[PrintedLine]:
    for prose in _prose(read_book(folder / FILE, "utf-8")):
        for _, run in groupby(prose, type):
            parts = list(run)
            yield from (part.row for part in parts if isinstance(part, _Verse))
            stretches = [part for part in parts if isinstance(part, Stretch)]
            yield from printed_sentences(stretches)


def _prose(book: Element) -> Iterator[list[Stretch | _Verse]]:
    page = ""
    for element in book.iter("span", "div"):
        if element.get("class") == "pagenum":
            page = text_of(element)
        elif element.get("class") == "prose":
            yield list(_stretches(element, page))


def _stretches(prose: Element, page: str) -> Iterator[Stretch | _Verse]:
    line = ""
    for piece in _pieces(prose):
        if isinstance(piece, str):
            yield Stretch(piece, f"{page}.{line}")
        elif piece.get("class") == "pagenum":
            page = text_of(piece)
        elif piece.get("class") == "linenum":
            line = text_of(piece)
        elif piece.get("class") == "break":
            yield Stretch("", f"{page}.{line}", opens_paragraph=True)
        elif piece.get("class") == "poem":
            for child in piece:
                if child.get("class") == "pagenum":
                    page = text_of(child)
                elif child.tag == "p":
                    yield _Verse(
                        PrintedLine(_verse(child), opens_paragraph=True, place=f"{page}.{line}")
                    )


def _pieces(element: Element) -> Iterator[str | Element]:
    """A line that opens a paragraph comes before its contents."""
    for piece in pieces(element, {"pagenum", "linenum", "tag", "poem", "break"}):
        yield piece
        if not isinstance(piece, str) and piece.get("class") == "break":
            yield from _pieces(piece)


def _verse(line: Element) -> str:
    text = "".join(piece for piece in _pieces(line) if isinstance(piece, str))
    return GAP.join(" ".join(half.split()) for half in re.split(r"\s*\xa0\s+", text.strip()))
