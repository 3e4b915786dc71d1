"""Clark Hall's Concise Anglo-Saxon Dictionary (1916), in Project Gutenberg's plain text."""

import re
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from site_builder.corpora.dictionary_file import dictionary_lines
from wordtafl.errors import InputError

_FIRST_LETTER = "=A="
_COLOPHON = "CAMBRIDGE: PRINTED BY"
_WORD = r"[±+*]{0,2}-?[^\W\d_](?:[^\W\d_]|-|\([^\W\d_]{1,3}\))*[*?]?(?:\^\d)?"
_ASIDE = r"(?: \((?:[^()]|\([^()]*\))*\))*"
_HEADWORDS = re.compile(rf"{_WORD}(?:{_ASIDE}(?: [†‡])?, {_WORD}(?![.\w]))*")
_NUMERAL = re.compile(r"(?:^| )(?:I|II|III|IV|V|VI|VII)\.(?= )")
_NOTE = re.compile(r"\s*\[\[.*?\]\]")
_ITALIC = re.compile(r"_([^_]+)_")
_SIGLA = re.compile(r"(?:[A-ZÆ][A-Za-zÆ]*[.,;]? ?)+(?:etc\.)?")
_REFERENCE = re.compile(r"^[^_]*?(?:==?|\bv\.) ([±+]?[^\W\d_][\w-]*)")


class Sense(NamedTuple):
    """One of the words that Roman numerals tell apart in an article."""

    grammar: str
    """All that precedes the definition: `(ē) f. (nap. dǣda)`, `pret. 3 sg. of bindan.`"""
    definition: str
    """Empty in a cross-reference."""
    see: str
    """The headword that a cross-reference points to, with its sign for ge-."""
    text: str
    """With the file's markup."""


class Article(NamedTuple):
    """A paragraph of the dictionary."""

    headwords: tuple[str, ...]
    """Alternatives, spelt out and without the sign for ge-. A hyphen at an end marks an affix."""
    ge: str
    """`+` if the word occurs only with ge-, `±` if with and without, else empty."""
    strong_class: int
    """The raised figure after a compound of a strong verb, else 0."""
    senses: tuple[Sense, ...]
    text: str
    """The whole article, with the file's markup."""


def clark_hall_path(corpora: Path) -> Path:
    """Where the corpora keep the dictionary."""
    return corpora / "clark-hall" / "31543-0.txt"


def read_clark_hall(path: Path) -> list[Article]:
    """Every article, in the dictionary's order."""
    lines = [line.strip() for line in dictionary_lines(path)]
    if _FIRST_LETTER not in lines:
        raise InputError(f"{path} is not Clark Hall's dictionary: it has no line {_FIRST_LETTER}.")
    articles = []
    for filled, paragraph in groupby(lines[lines.index(_FIRST_LETTER) :], bool):
        text = " ".join(paragraph)
        if text.startswith(_COLOPHON):
            break
        if filled and (article := parse_article(text)):
            articles.append(article)
    return articles


def parse_article(text: str) -> Article | None:
    """An article, or None for a heading or a transcriber's note."""
    text = _NOTE.sub("", text)
    head = _HEADWORDS.match(text)
    if not head:
        return None
    strong_class = re.search(r"\w\^(\d)", re.sub(r" \(.*\)", "", head[0]))
    shared, *numbered = _NUMERAL.split(text[head.end() :])
    if "_" in re.sub(r"\([^()]*\)", "", shared):  # the first sense lacks its numeral
        shared, numbered = "", [shared, *numbered]
    return Article(
        headwords=_headwords(head[0]),
        ge=text[0] if text[0] in "+±" else "",
        strong_class=int(strong_class[1]) if strong_class else 0,
        senses=tuple(_sense((shared + part).strip()) for part in numbered or [""]),
        text=text,
    )


def plain(text: str) -> str:
    """Text without the file's markup, and with ge- written out."""
    text = re.sub(r"\^\{?(\d+)\}?", lambda figure: figure[1].translate(_RAISED), text)
    text = re.sub(r"=(\w+)=", r"\1", text.replace("==", "="))
    text = re.sub(r"±(?=\w)", "(ge)", re.sub(r"\+(?=\w)", "ge", text))
    return text.replace("_", "").replace("#", "")


_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def _headwords(head: str) -> tuple[str, ...]:
    """Spell out `hysp-nes, -ung` and `bet(e)ra`."""
    head = re.sub(r" \((?:[^()]|\([^()]*\))*\)| [†‡]|[*?+±]|\^\d", "", head)
    first, *others = head.split(", ")
    stem, hyphen, _ = first.strip("-").rpartition("-")
    words = [first]
    for other in others:
        if not other.startswith("-") or first.startswith("-"):
            words.append(other)
        elif hyphen:
            words.append(stem + other)
        elif (joint := first.rfind(other[1:3])) > 0:
            words.append(first[:joint] + other)
    spellings = (
        re.sub(r"(?<=\w)-(?=\w)", "", re.sub(r"\((\w+)\)", optional, word))
        for word in words
        for optional in (r"\1", "")
    )
    return tuple(dict.fromkeys(spellings))


def _sense(text: str) -> Sense:
    # Italics in brackets are sigla or remarks, as are capitalised italics after a definition.
    masked = re.sub(r"\([^()_]*(?:_[^_()]*_[^()_]*)+\)|\[.*?\]", lambda m: " " * len(m[0]), text)
    italics = list(_ITALIC.finditer(masked))
    start = italics[0].start() if italics else len(text)
    reference = _REFERENCE.match(re.sub(r"\([^()]*\)", "", masked[:start]))
    glosses = [m[1] for m in italics if m is italics[0] or not _SIGLA.fullmatch(m[1])]
    inflected = re.search(r"\bof [±+]?\w", re.sub(r"\([^()]*\)", "", masked[:start]))
    if (reference or inflected) and glosses and _SIGLA.fullmatch(glosses[0]):
        glosses = glosses[1:]
    definition = "; ".join(re.sub("[‘’]", "", gloss).strip(" ,.") for gloss in glosses)
    return Sense(text[:start].strip(" ‘"), definition, reference[1] if reference else "", text)
