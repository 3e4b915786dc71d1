"""ECHOE, the Electronic Corpus of Anonymous Homilies in Old English, from its TEI files.

The text read is the one that the editors print: abbreviations expanded, errors corrected, and
each passage as its last medieval reviser left it.
"""

import re
from pathlib import Path

from lxml import etree
from lxml.etree import _Element as Element

from site_builder.corpora.tokens import (
    AND_SIGNS,
    CorpusPassage,
    Document,
    Markup,
    Text,
    Token,
    corpus_bytes,
    corpus_files,
)
from site_builder.files.progress import Track, untracked
from wordtafl.errors import InputError

TEI = "{http://www.tei-c.org/ns/1.0}"
XML_ID = "{http://www.w3.org/XML/1998/namespace}id"
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
LINK = "https://echoe.uni-goettingen.de/#/versions/text/"

# The rejected half of a choice, dittography, running headers and marginal notes.
NOT_TEXT = frozenset({"abbr", "am", "sic", "orig", "surplus", "fw", "note"})
MARKUP: dict[str, Markup] = {
    "persName": "person",
    "placeName": "place",
    "name": "people",
    "foreign": "foreign",
    "num": "number",
}


def read_echoe(folder: Path, track: Track = untracked) -> list[Document]:
    """Every version in the corpus's `xml/`."""
    paths = corpus_files(folder / "xml", ".xml")
    return [read_version(path) for path in track(paths, "Reading ECHOE")]


def read_version(path: Path) -> Document:
    """One manuscript's copy of a homily."""
    root = _parse(path)
    body = root.find(f"{TEI}text")
    number = root.findtext(f"{TEI}teiHeader//{TEI}idno[@type='echoe']", "").strip()
    if body is None or not re.fullmatch(r"[\w.+]+", number):
        raise InputError(f"{path} is not an ECHOE text: it lacks a TEI text or an ECHOE number.")
    name = root.find(f"{TEI}teiHeader//{TEI}title[@type='main']")
    title = "" if name is None else " ".join("".join(name.itertext()).split())
    label = f"{title} (ECHOE {number})" if title else f"ECHOE {number}"
    text = Text(number, "echoe", label, LINK + number)
    return Document(text, "ECHOE ", _Transcription(body).passages())


def _parse(path: Path) -> Element:
    parser = etree.XMLParser(
        resolve_entities="internal", no_network=True, remove_comments=True, remove_pis=True
    )
    try:
        return etree.fromstring(corpus_bytes(path), parser)
    except etree.XMLSyntaxError as error:
        raise InputError(f"{path} is not well-formed XML: {error.msg}.") from error


class _Transcription:
    """A walk through one TEI `<text>` that gathers its words."""

    def __init__(self, body: Element) -> None:
        self.body = body
        self.undone = {
            target.lstrip("#")
            for undo in body.iter(f"{TEI}undo")
            for target in undo.get("target", "").split()
        }
        self.gathered = [CorpusPassage("", [])]
        self.letters: list[str] | None = None
        """The pieces of the word being read, or None between words."""
        self.unfinished: tuple[list[Token], int] | None = None
        """Where the first part of a divided word lies."""

    def passages(self) -> list[CorpusPassage]:
        self.visit(self.body, "plain", aside=False)
        return [passage for passage in self.gathered if passage.tokens]

    def visit(self, element: Element, markup: Markup, aside: bool) -> None:
        tag = str(element.tag).removeprefix(TEI)
        if tag in NOT_TEXT or (tag in ("del", "add") and self.is_cancelled(element, tag)):
            return
        if language := element.get(XML_LANG):
            markup = "plain" if language == "ang" else "foreign"
        elif markup == "plain" or (markup == "place" and tag in ("name", "persName")):
            markup = MARKUP.get(tag, markup)
        if tag == "w":
            self.word(element, markup, aside)
        elif tag == "gap":
            self.gap()
        elif tag == "pc":
            self.punctuation()
        elif tag in ("s", "head", "trailer"):
            number = element.get(XML_ID, "").strip().removeprefix("s") if tag == "s" else ""
            self.gathered.append(CorpusPassage(number, []))
            self.descend(element, markup, aside)
            self.gathered.append(CorpusPassage("", []))
        else:
            self.descend(element, markup, aside or element.get("type") in ("altern", "gloss"))

    def descend(self, element: Element, markup: Markup, aside: bool) -> None:
        letters = self.letters
        if letters is not None:
            letters.append(element.text or "")
        transposed = element.get("type") == "transpose" and letters is None
        for child in sorted(element, key=lambda e: e.get("ana", "")) if transposed else element:
            self.visit(child, markup, aside)
            if letters is not None:
                letters.append(child.tail or "")

    def is_cancelled(self, element: Element, tag: str) -> bool:
        """Whether a deletion stands, or an addition was taken back."""
        parent = element.getparent()
        assert parent is not None
        reversed_ = element.get(XML_ID) in self.undone or (
            parent.tag == f"{TEI}subst" and parent.get(XML_ID) in self.undone
        )
        if tag == "add":
            return reversed_
        return not reversed_ and parent.tag != f"{TEI}restore"

    def word(self, element: Element, markup: Markup, aside: bool) -> None:
        outer = self.letters
        if outer:  # a slip of the encoders: this word is inside the one before it
            self.add("".join(outer), None, markup, aside)
            outer.clear()
        if len(element):
            self.letters = []
            self.descend(element, markup, aside)
            text, self.letters = "".join(self.letters), outer
        else:
            text = element.text or ""
        self.add(text, element.get("part"), markup, aside)

    def add(self, text: str, part: str | None, markup: Markup, aside: bool) -> None:
        """Add a word, or its initial (I), middle (M) or final (F) part."""
        # White space and points may stand inside a word or a numeral.
        text, tokens = "".join(text.split()).replace("·", ""), self.gathered[-1].tokens
        if part in ("M", "F") and self.unfinished:
            tokens, place = self.unfinished
            first = tokens[place]
            tokens[place] = _token(first.text + text, first.markup, first.aside)
        elif text:
            tokens.append(_token(text, markup, aside))
            if part == "I":
                self.unfinished = tokens, len(tokens) - 1
        if part == "F":
            self.unfinished = None

    def gap(self) -> None:
        if self.letters is None:
            self.gathered[-1].tokens.append(Token("…", "damaged"))
        else:
            self.letters.append("…")

    def punctuation(self) -> None:
        """The scribes' many marks have no modern equivalents, so each becomes a point."""
        tokens = self.gathered[-1].tokens
        if tokens and self.letters is None:
            tokens[-1] = tokens[-1]._replace(after=" ·")


def _token(text: str, markup: Markup, aside: bool) -> Token:
    if "…" in text:
        markup = "damaged"
    elif text in AND_SIGNS:
        markup = "sign"
    return Token(text, markup, "", aside)


def read_plaintext(folder: Path) -> dict[str, list[str]]:
    """The words of each numbered sentence in the editors' own `plaintext/`."""
    sentences: dict[str, list[str]] = {}
    for path in corpus_files(folder / "plaintext", ".txt"):
        try:
            lines = corpus_bytes(path).decode("utf-8-sig").splitlines()
        except UnicodeDecodeError as error:
            raise InputError(f"{path} is not UTF-8 text.") from error
        for line in lines:
            number, colon, words = line.partition(":")
            if colon:
                sentences.setdefault(number.strip(), []).extend(words.split())
    return sentences
