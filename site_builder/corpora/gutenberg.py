"""What Project Gutenberg's editions of prose share: one page of HTML, and printed sentences."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

from lxml import etree
from lxml.etree import _Element as Element

from site_builder.corpora.editions import Mark, PrintedLine, curled
from site_builder.corpora.tokens import CorpusPassage, Markup, Token, corpus_bytes
from wordtafl.errors import InputError

LETTER = r"(?:[^\W\d_]|[\u0300-\u036f])"
TOKEN = re.compile(rf"({LETTER}+(?:[-·]{LETTER}+)*)((?:(?!{LETTER}).)*)", re.DOTALL)
FIGURES = re.compile(r"[IVXLC]{2,}|[VXLC]|[ivx]{2,}|[vx]|xl")
FULL_STOP = re.compile(r"[.?!]")
PLAIN_VOWELS = str.maketrans("ęĘǫǪ", "eEoO", "[]")
"""The textbooks hook an e that comes from i-mutation, and an o that stands for a before a nasal.
Brackets enclose what an editor supplied, which is text."""


class Stretch(NamedTuple):
    """Printed text that lies in one page or line, and in one kind of type."""

    text: str
    number: str
    markup: Markup = "plain"
    opens_paragraph: bool = False
    translation: str = ""
    """Of the paragraph that it opens."""


def read_book(path: Path, encoding: str) -> Element:
    """The root of an edition's page."""
    data = corpus_bytes(path)
    if b"</html>" not in data[-1000:].lower():
        raise InputError(f"{path} is cut short or is not HTML: it does not end with </html>.")
    try:
        source = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not in {encoding}: see byte {error.start:,}.") from error
    parser = etree.HTMLParser(encoding="utf-8", no_network=True, remove_comments=True)
    book = etree.fromstring(source.encode(), parser)
    if book is None:
        raise InputError(f"{path} has no text.")
    return book


def text_of(element: Element) -> str:
    """All that an element holds, on one line."""
    return " ".join("".join(map(str, element.itertext())).split())


def pieces(element: Element, marks: Collection[str]) -> Iterator[str | Element]:
    """The text in order. Where an element has one of these classes or tags, it comes whole."""
    yield element.text or ""
    for child in element:
        if child.tag in marks or child.get("class") in marks:
            yield child
        else:
            yield from pieces(child, marks)
        yield child.tail or ""


def sentences(paragraph: Sequence[Stretch]) -> Iterator[CorpusPassage]:
    """Each sentence, with the number of the stretch in which it begins."""
    return (passage for passage, _, _ in _sentences(paragraph))


def printed_sentences(stretches: Sequence[Stretch]) -> Iterator[PrintedLine]:
    """The same sentences as they are printed. A row's `place` is its stretch's number."""
    found = list(_sentences(stretches))
    text = "".join(stretch.text for stretch in stretches)
    in_print = [at for at, character in enumerate(text) if character not in "[]"]
    starts = [0, *accumulate(len(stretch.text) for stretch in stretches)]
    breaks = [at for at, stretch in zip(starts, stretches, strict=False) if stretch.opens_paragraph]
    cuts = [0]
    for (_, _, end), (_, start, _) in pairwise(found):
        last, first = in_print[end - 1], in_print[start]
        # What stands before a paragraph's first word, such as an annal's year, belongs to it.
        opened = breaks[bisect_right(breaks, last) : bisect_right(breaks, first)]
        space = max(text.rfind(" ", last, first), text.rfind("\n", last, first))
        cuts.append(opened[0] if opened else space if space > 0 else first)
    for (passage, _, _), (start, end) in zip(found, pairwise([*cuts, len(text)]), strict=False):
        begun = stretches[bisect_left(starts, start) : bisect_left(starts, end)]
        printed = curled(" ".join(text[start:end].split()))
        yield PrintedLine(
            printed,
            opens_paragraph=start == 0 or start in breaks,
            place=passage.number,
            translation=" ".join(filter(None, (stretch.translation for stretch in begun))),
            marks=tuple(_foreign(printed, passage.tokens)),
        )


def _foreign(printed: str, tokens: Sequence[Token]) -> Iterator[Mark]:
    for match, token in zip(TOKEN.finditer(printed), tokens, strict=False):
        if token.markup == "foreign":
            yield Mark(*match.span(1), "foreign")


def _sentences(paragraph: Sequence[Stretch]) -> Iterator[tuple[CorpusPassage, int, int]]:
    """With where its first word starts and its last ends, in the text without its brackets."""
    texts = [stretch.text.translate(PLAIN_VOWELS) for stretch in paragraph]
    ends = list(accumulate(map(len, texts)))
    number, start, end = "", 0, 0
    tokens: list[Token] = []
    for match in TOKEN.finditer("".join(texts)):
        word = match[1]
        if tokens and word[0].isupper() and _closes(tokens[-1]):
            yield CorpusPassage(number, tokens), start, end
            tokens = []
        first, last = (
            paragraph[bisect_right(ends, at)] for at in (match.start(), match.end(1) - 1)
        )
        if not tokens:
            number, start = first.number, match.start()
        end = match.end(1)
        markup = last.markup if first.markup == "plain" else first.markup
        after = re.sub(r"\s|\d+\.?", "", match[2]).replace("—", " —")
        tokens.append(Token(word, "number" if FIGURES.fullmatch(word) else markup, after))
    if tokens:
        yield CorpusPassage(number, tokens), start, end


def _closes(token: Token) -> bool:
    """Figures and abbreviations have a point of their own."""
    return token.markup not in ("number", "sign") and bool(FULL_STOP.search(token.after))
