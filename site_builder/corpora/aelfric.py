"""The first series of Ælfric's Catholic Homilies, from Thorpe's edition."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lxml.etree import _Element as Element

from site_builder.corpora.editions import Edition, Mark, PrintedLine, curled, numbered
from site_builder.corpora.gutenberg import (
    Stretch,
    pieces,
    printed_sentences,
    read_book,
    sentences,
    text_of,
)
from site_builder.corpora.tokens import Document, Markup, Text
from wordtafl.errors import InputError

FILE = "38334-h.htm"
FIRST_PAGE = "2"
"""Of the Old English. Its mark stands outside the cells."""
TYPE: dict[str, Markup] = {"i": "foreign", "blockquote": "foreign", "over": "sign"}
"""A block quotation is the Latin opening of the day's gospel, and a bar marks an abbreviation."""
TRANSLATOR = "The translation is Benjamin Thorpe’s, of 1844."
SMALL_WORDS = re.compile(r"(?<= )(After|And|For|In|Of|On|The|To)\b")


class _Homily(NamedTuple):
    heading: str
    """Thorpe's English."""
    stretches: list[Stretch]


def read_aelfric(folder: Path) -> list[Document]:
    """The Old English preface, then each homily. Passages are numbered by Thorpe's pages."""
    homilies = [list(sentences(homily.stretches)) for homily in _read(folder)]
    texts = map(_text, range(len(homilies)))
    return [
        Document(text, f"{text.title}, ed. Thorpe, p. ", passages)
        for text, passages in zip(texts, homilies, strict=True)
    ]


def aelfric_editions(folder: Path) -> Iterator[Edition]:
    """Each cell is a paragraph, with the translation that faces it."""
    for number, (heading, stretches) in enumerate(_read(folder)):
        text = _text(number)
        title = f"Homily {number}: {_in_title_case(heading)}" if number else text.title
        rows = numbered(map(_row, printed_sentences(stretches)))
        yield Edition(text.id, title, text.corpus, rows, translator=TRANSLATOR)


def _row(printed: PrintedLine) -> PrintedLine:
    """Not every gospel's Latin opening is set apart, but each ends in the same words."""
    if printed.opens_paragraph and printed.text.lower().endswith("et reliqua."):
        printed = printed._replace(marks=(Mark(0, len(printed.text), "foreign"),))
    return printed._replace(place=f"p. {printed.place}")


def _in_title_case(heading: str) -> str:
    subject = curled(heading).removeprefix("SERMON ").partition(",")[0].rstrip(".")
    words = " ".join(map(str.capitalize, subject.split()))
    return SMALL_WORDS.sub(lambda word: word[0].lower(), words)


def _read(folder: Path) -> list[_Homily]:
    path = folder / FILE
    homilies = list(_homilies(read_book(path, "latin-1")))
    if not any(_has_text(homily.stretches) for homily in homilies):
        raise InputError(f"{path} is not Thorpe's edition: it has no cells of Old English.")
    return homilies


def _has_text(stretches: list[Stretch]) -> bool:
    return any(stretch.text.strip() for stretch in stretches)


def _text(number: int) -> Text:
    if not number:
        return Text("ch-preface", "aelfric", "Ælfric, Preface to the Catholic Homilies")
    return Text(f"ch{number}", "aelfric", f"Ælfric, Catholic Homilies I.{number}")


def _homilies(book: Element) -> Iterator[_Homily]:
    """The text between one run of headings and the next."""
    page, heading = FIRST_PAGE, ""
    homily: list[Stretch] = []
    for cell in book.iterfind(".//td[@class='saxonice']"):
        if cell.find("table") is not None:  # the contents
            continue
        english = _facing(cell)
        if cell.find("h3") is None:
            homily.append(Stretch("", page, opens_paragraph=True, translation=curled(english)))
        for piece in pieces(cell, {"pagenum", "h3", "cenhead", *TYPE}):
            if isinstance(piece, str):
                homily.append(Stretch(piece, page))
            elif piece.tag == "h3":
                if _has_text(homily):
                    yield _Homily(heading, homily)
                homily, heading = [], english
            elif markup := TYPE.get(str(piece.tag)) or TYPE.get(piece.get("class", "")):
                homily.append(Stretch(text_of(piece), page, markup))
            page = _page(piece) or page
        homily.append(Stretch(" ", page))
    yield _Homily(heading, homily)


def _facing(cell: Element) -> str:
    """The English beside a cell, without its page numbers and subheadings."""
    english = cell.getnext()
    found = () if english is None else pieces(english, {"pagenum", "cenhead"})
    return " ".join("".join(piece for piece in found if isinstance(piece, str)).split())


def _page(piece: str | Element) -> str:
    """The number of a page that begins here."""
    if isinstance(piece, str):
        return ""
    marks = (span for span in piece.iter("span") if span.get("class") == "pagenum")
    return next(filter(str.isdecimal, (text_of(mark).strip("{}") for mark in marks)), "")
