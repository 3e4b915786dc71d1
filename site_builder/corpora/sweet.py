"""The readings of Sweet's Anglo-Saxon Primer, which he normalised to early West Saxon."""

import re
from collections.abc import Iterator
from itertools import dropwhile, takewhile
from pathlib import Path

from lxml.etree import _Element as Element

from site_builder.corpora.editions import Edition, numbered
from site_builder.corpora.gutenberg import (
    Stretch,
    pieces,
    printed_sentences,
    read_book,
    sentences,
    text_of,
)
from site_builder.corpora.tokens import Document, Text
from wordtafl.errors import InputError

FILE = "34316-h.htm"
READINGS = {
    "I.": ("sentences", "Sentences"),
    "II.": ("matthew", "The Gospel of St Matthew"),
    "III.": ("old-testament", "Old Testament Pieces"),
    "IV.": ("samson", "Samson"),
    "V.": ("chronicle", "The Chronicle"),
    "VI.": ("edmund", "King Edmund"),
}
# Slips of the transcription, which often has p for þ.
SLIPS = {
    r"\bp(?=(ǣre|ǣm|ā|ū|īnne)\b)|(?<=\bcwæ)p\b": "þ",
    r"ˉa": "ā",
    r"\[\.\]g": "ġ",
    r"\[æ\]": "ǣ",
    r"\bdaeġ": "dæġ",
}


def read_sweet(folder: Path) -> list[Document]:
    """Each reading under TEXTS. Passages are numbered by its lines."""
    return [_document(*reading) for reading in _named_readings(folder)]


def sweet_editions(folder: Path) -> Iterator[Edition]:
    for name, title, paragraphs in _named_readings(folder):
        rows = (
            row._replace(place=f"line {row.place}")
            for lines in _lines(paragraphs)
            for row in printed_sentences(lines)
        )
        about = "Sweet normalised the spelling to early West Saxon, and marked the long vowels."
        yield Edition(f"sweet-{name}", title, "sweet", numbered(rows), about=about)


def glossary_headwords(folder: Path) -> list[str]:
    """As printed: hyphens part the elements, and · precedes a stress that is not the first."""
    book = read_book(folder / FILE, "utf-8")
    entries = dropwhile(lambda p: text_of(p).strip() != "GLOSSARY.", book.iter("p"))
    return [_mended(text_of(p[0])) for p in entries if len(p) and p[0].tag == "b" and not p.text]


def _named_readings(folder: Path) -> list[tuple[str, str, list[Element]]]:
    path = folder / FILE
    readings = _readings(read_book(path, "utf-8"))
    if not readings or not readings.keys() <= READINGS.keys():
        raise InputError(f"{path} is not Sweet's Primer: it lacks his readings under TEXTS.")
    return [(*READINGS[numeral], blocks) for numeral, blocks in readings.items()]


def _readings(book: Element) -> dict[str, list[Element]]:
    """By the numeral that heads it, the paragraphs of each."""
    readings: dict[str, list[Element]] = {}
    paragraphs: list[Element] = []
    for heading in (h2 for h2 in book.iter("h2") if text_of(h2) == "TEXTS."):
        for block in takewhile(lambda block: block.tag != "h2", heading.itersiblings()):
            if block.tag == "h3":
                paragraphs = readings.setdefault(text_of(block), [])
            paragraphs += block.iterfind("div[@class='stanza']")
    return readings


def _document(name: str, title: str, paragraphs: list[Element]) -> Document:
    text = Text(f"sweet-{name}", "sweet", f"Sweet’s Primer: {title}")
    passages = [passage for lines in _lines(paragraphs) for passage in sentences(lines)]
    return Document(text, f"{text.title} (normalised spelling), line ", passages)


def _lines(paragraphs: list[Element]) -> Iterator[list[Stretch]]:
    number = 1
    for paragraph in paragraphs:
        stretches: list[Stretch] = []
        for line in paragraph:
            if line.get("class") == "linenum" and text_of(line).isdecimal():
                number = int(text_of(line))
            elif line.tag == "p":
                stretches += _stretches(line, str(number))
                number += 1
        yield stretches


def _stretches(line: Element, number: str) -> Iterator[Stretch]:
    for piece in pieces(line, {"i", "over", "pagenum"}):
        if isinstance(piece, str):
            yield Stretch(_mended(piece), number)
        elif piece.tag == "i":
            yield Stretch(text_of(piece), number, "foreign")
        elif piece.get("class") == "over":  # a length mark set as a bar
            yield Stretch(text_of(piece).replace("a", "ā"), number)
    yield Stretch(" ", number)


def _mended(text: str) -> str:
    for slip, mended in SLIPS.items():
        text = re.sub(slip, mended, text)
    return text
