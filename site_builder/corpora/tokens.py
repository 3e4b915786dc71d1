"""Running text as the corpus readers hand it on: documents, passages and tokens."""

from pathlib import Path
from typing import Literal, NamedTuple

from wordtafl.errors import InputError

MAX_FILE_BYTES = 8_000_000
"""The largest file of any corpus has about 1.4 MB."""

AND_SIGNS = frozenset("⁊⹒&")
SIGNS = str.maketrans({"ę": "æ", "Ę": "Æ", "&": "et", "\uf149": "þ", "\ue337": "Þ"})
"""Hooked e, the ampersand inside a Latin word, and the barred thorns that a few expansions keep."""

Markup = Literal["plain", "person", "place", "people", "foreign", "number", "damaged", "sign"]
"""What the edition says of a token. A `number` may be figures (xii) or a word (twelf)."""


class Token(NamedTuple):
    """A word of an edition, or something that stands where a word would."""

    text: str
    """With the edition's capitals and letter forms."""
    markup: Markup = "plain"
    after: str = ""
    """The punctuation that follows."""
    aside: bool = False
    """Whether a scribe wrote it beside the text, as an alternative or a gloss."""


class CorpusPassage(NamedTuple):
    """What a citation points to: a line of verse, or a sentence of prose."""

    number: str
    """Empty for a rubric."""
    tokens: list[Token]


class Text(NamedTuple):
    """A homily, poem or inscription."""

    id: str
    """Short, stable and without commas: it is repeated for every form in the text."""
    corpus: str
    title: str
    link: str = ""


class Document(NamedTuple):
    """A homily, a poem or a reading."""

    text: Text
    cited_as: str
    """What stands before a passage's number in a citation, with its separator."""
    passages: list[CorpusPassage]


def spelt_out(text: str) -> str:
    """A token in letters alone: no scribe's sign, and no editor's hyphen or stress mark."""
    if text in AND_SIGNS:
        return "and"
    return text.translate(SIGNS).replace("-", "").replace("·", "")


def corpus_files(folder: Path, *suffixes: str) -> list[Path]:
    """The files of these kinds at any depth, in the same order on every system."""
    found = [
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in suffixes and not path.name.startswith(".")
    ]
    if not found:
        raise InputError(f"There are no {suffixes[0]} files in {folder}. Run `wordtafl fetch`.")
    return sorted(found, key=lambda path: path.parts)


def corpus_bytes(path: Path) -> bytes:
    """The contents of a corpus file, which is refused unread if it is far too large."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise InputError(f"{path} is over the limit of {MAX_FILE_BYTES:,} bytes for a text.")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error
