"""The Anglo-Saxon Poetic Records, from the HTML pages of the electronic text."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

from lxml import etree
from lxml.etree import _Element as Element

from site_builder.corpora.editions import GAP, LOST, Edition, Mark, PrintedLine, curled
from site_builder.corpora.tokens import (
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

# Slips in the pages' headings, and headings too long to cite.
TITLES = {
    "Christ A, B, C": "Christ",
    "Dream of the Rood": "The Dream of the Rood",
    "Genesis A, B": "Genesis",
    "Guthlac A, B": "Guthlac",
    "Metrical Charm 4: For a Sudden Stich": "Metrical Charm 4: For a Sudden Stitch",
    "Metrical Epilogue to the Pastoral Care": "The Epilogue to the Pastoral Care",
    "Metrical Preface to the Pastoral Car": "The Preface to the Pastoral Care",
    "Psalm 50": "The Kentish Psalm 50",
    "The Metrical Epilogue to MS 41, Corpus Christi College, Cambridge": "The Epilogue to CCCC 41",
    "The Metrical Preface to Waerferth's Translation of Gregory's Dialogues": (
        "The Preface to Gregory's Dialogues"
    ),
    "The Mologium": "The Menologium",
    "Unknown": "The Brussels Cross",
}
# What an id leaves out of a title.
SHORTENINGS = {
    r"^The Paris Psalter: Psalm": "ps",
    r"^Fragments of Psalms: Psalm": "psfr",
    r"^The Meters of Boethius: (Meter)?": "met",
    r"^Metrical Charm (\d+).*": r"charm \1",
    r"^Riddle": "rid",
    r"\b(the|an?(?= )|of|to|for|from|and|into|battle|version)\b|'s": "",
}

ITALIC = "\N{INVISIBLE SEPARATOR}"
"""Set before each italic letter while a line is put together."""
LETTER = rf"(?:[^\W\d_]|{ITALIC})"
TOKEN = re.compile(rf"((?:{LETTER}|\.{{3,}})+)((?:(?!{LETTER}|\.{{3}}).)*)", re.DOTALL)
CAESURA = re.compile(r"\s*\xa0\s+")
SMALL_INITIAL = re.compile(r"(?:^|(?<!\.\.)[.?!]\W*\s|:\s+\")\W*[þðæ]")
"""The electronic text has no capitals beyond ASCII, where the edition opens a sentence."""
FEOH = re.compile("ᛇ(?! byþ utan)")
"""It has the rune ᛇ for every ᚠ, and rightly only in the Rune Poem's stanza on the yew."""

_Lines = list[tuple[int, str]]
"""Each with its number, and with its italic letters marked."""
_Poem = TypeVar("_Poem", Document, Edition)


def read_aspr(folder: Path, track: Track = untracked) -> list[Document]:
    """Every poem once, though the collection holds some pages twice."""
    return _each_once(folder, _document, track)


def aspr_editions(folder: Path) -> list[Edition]:
    return _each_once(folder, _edition, untracked)


def read_poem(path: Path) -> Document:
    return _document(*_page(path))


def row_numbers(printed: Sequence[int]) -> Sequence[int]:
    """The edition's numbers, unless they start again, as in the fragments of psalms."""
    return printed if all(a < b for a, b in pairwise(printed)) else range(1, len(printed) + 1)


def _each_once(folder: Path, read: Callable[[Text, _Lines], _Poem], track: Track) -> list[_Poem]:
    poems: dict[str, _Poem] = {}
    for path in track(corpus_files(folder / "html", ".html", ".htm"), "Reading ASPR"):
        text, lines = _page(path)
        poem = read(text, lines)
        if poems.setdefault(text.id, poem) != poem:
            raise InputError(f"{path} has the title of a different page, “{text.title}”.")
    return list(poems.values())


def _page(path: Path) -> tuple[Text, _Lines]:
    """Its first list is the verse; a second holds an editor's notes."""
    data = corpus_bytes(path)
    if b"</html>" not in data[-1000:].lower():
        raise InputError(f"{path} is cut short or is not HTML: it does not end with </html>.")
    try:
        source = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        source = data.decode("latin-1")
    parser = etree.HTMLParser(encoding="utf-8", no_network=True, remove_comments=True)
    page = etree.fromstring(source.encode(), parser)
    verse = None if page is None else page.find(".//dl")
    heading = "" if page is None else " ".join(page.findtext(".//h1", "").split())
    lines = [] if verse is None else list(_lines(verse))
    if not heading or not lines:
        raise InputError(f"{path} is not an ASPR page: it lacks a heading or a list of verses.")
    title = TITLES.get(heading, heading)
    return Text(_poem_id(title), "aspr", title.replace("'", "’")), lines


def _document(text: Text, lines: _Lines) -> Document:
    passages: list[CorpusPassage] = []
    for number, line in lines:
        if line.startswith('"') and passages:
            tokens = passages[-1].tokens
            tokens[-1] = tokens[-1]._replace(after=tokens[-1].after + '"')
        passages.append(
            CorpusPassage(str(number), [_token(*match) for match in TOKEN.findall(line)])
        )
    separator = ", line " if ":" in text.title or text.title[-1].isdigit() else " "
    return Document(text, text.title + separator, passages)


def _edition(text: Text, lines: _Lines) -> Edition:
    marked = (GAP.join(" ".join(h.split()) for h in CAESURA.split(line)) for _, line in lines)
    whole = SMALL_INITIAL.sub(lambda start: start[0].upper(), "\n".join(marked))
    whole = FEOH.sub("ᚠ", whole)
    numbers = row_numbers([number for number, _ in lines])
    rows = [_row(*numbered) for numbered in zip(whole.split("\n"), numbers, strict=True)]
    return Edition(text.id, text.title, text.corpus, rows, verse=True)


def _row(marked: str, number: int) -> PrintedLine:
    def plain(text: str) -> str:
        return re.sub(r"\.{3,}", LOST, text.replace(ITALIC, "").replace("--", "—"))

    marks = []
    for match in TOKEN.finditer(marked) if ITALIC in marked or "..." in marked else ():
        span = len(plain(marked[: match.start()])), len(plain(marked[: match.end(1)]))
        if (markup := _token(*match.groups()).markup) in ("foreign", "damaged"):
            marks.append(Mark(*span, "foreign" if markup == "foreign" else "unknown"))
    return PrintedLine(curled(plain(marked)), number, marks=tuple(marks))


def _poem_id(title: str) -> str:
    for pattern, short in SHORTENINGS.items():
        title = re.sub(pattern, short, title, flags=re.IGNORECASE)
    return re.sub(r"-(?=\d)", "", "-".join(re.findall(r"\w+", title.lower())))


def _lines(verse: Element) -> Iterator[tuple[int, str]]:
    number, carried = 1, ""
    for entry in verse.iter("dt", "dd"):
        if entry.tag == "dt":
            label = (entry.text or "").strip()
            number = int(label) if re.fullmatch(r"[0-9]{1,6}", label) else number
            continue
        for line in "".join(_pieces(entry, italic=False)).removesuffix("\r").split("\r"):
            if not line.strip(" \n"):
                continue
            # The charms have prose, where the edition divides words at the end of a line.
            line, carried = carried + line.strip(), ""
            if divided := re.search(rf"(?<!{LETTER})({LETTER}+)-$", line):
                line, carried = line[: divided.start()], divided[1]
            if TOKEN.search(line):
                yield number, line
            number += 1


def _pieces(element: Element, italic: bool) -> Iterator[str]:
    """The text, with a carriage return for each line break. Emendations are simply text."""

    def marked(text: str | None) -> str:
        text = (text or "").replace("\r", "")
        return re.sub(r"(?=\w)", ITALIC, text) if italic else text

    italic = italic or element.tag in ("em", "i")
    yield "\r" if element.tag == "br" else marked(element.text)
    for child in element:
        yield from _pieces(child, italic)
        yield marked(child.tail)


def _token(marked: str, after: str) -> Token:
    text = marked.replace(ITALIC, "")
    markup: Markup = "plain"
    if "..." in text:
        text, markup = re.sub(r"\.{3,}", "…", text), "damaged"
    elif re.search("[ᚠ-ᛸ]", text):
        markup = "sign"
    elif re.match("[IVXLCDM]{2}|[VXLCDM]$", text):
        markup = "number"
    # An italic æ alone is how the pages show the manuscripts' hooked e.
    elif ITALIC in marked.replace(f"{ITALIC}æ", ""):
        markup = "foreign"
    return Token(text, markup, "".join(after.split()).replace("--", " —"))
