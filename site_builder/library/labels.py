"""Stand-off tables: each word's place, lemma and parse, with checksums and without the text."""

import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, cast, get_args

from site_builder.files.label_columns import LABEL_COLUMNS
from site_builder.files.tables import Place, read_records
from site_builder.lexicons.draft import PartOfSpeech
from wordtafl.errors import InputError, quoted
from wordtafl.guessing.guesses import Part
from wordtafl.language.folding import composed
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.reading.candidates import reader_of
from wordtafl.reading.passages import GlossedWord, Line, Meaning, Meanings, Passage, WordKind

_NO_WORDS = set(get_args(WordKind)) - {"word"}
UNLISTED = re.compile(r"\?([^/]+)/(\w+)")
"""A word that the lexicon lacks: `?snacc/noun`."""


class WordLabel(NamedTuple):
    lemma: str
    """An id that needs no redirect, a kind such as `name`, or `?headword/pos`."""
    parse: str = ""
    meaning: str = ""
    normalised: str = ""


WordLabels = Mapping[int, Sequence[WordLabel]]
"""By where a word starts in its text. Words that were written as one have a label each."""


def checksum(line: Line) -> str:
    """Of its words alone. The sign keeps a spreadsheet from taking it for a number."""
    words = composed(" ".join(word.text for word in line.words))
    return "#" + hashlib.sha256(words.encode()).hexdigest()[:6]


def placed(passage: Passage) -> Iterator[tuple[str, GlossedWord, str]]:
    """Each word with its place in a table, and the first of a line with that line's checksum."""
    for line in passage.lines:
        for count, word in enumerate(line.words, 1):
            yield f"{line.number}:{count}", word, checksum(line) if count == 1 else ""


def drafted(passage: Passage) -> Iterator[tuple[str, ...]]:
    """The rows of a table that has the engine's readings."""
    for place, word, digits in placed(passage):
        meaning = passage.meanings[word.meanings[0]]
        if meaning.kind != "word":
            yield place, meaning.kind, word.parse, meaning.gloss, meaning.headword, digits
        elif meaning.level:
            yield place, meaning.lemma, word.parse, "", "", digits
        elif meaning.pos and meaning.gloss:
            yield place, f"?{meaning.headword}/{meaning.pos}", word.parse, meaning.gloss, "", digits
        else:
            yield place, "unknown", "", "", "", digits


def read_labels(path: Path, passage: Passage | None, lexicon: Lexicon) -> WordLabels:
    """Without the text, as when the corpora are absent, only the labels themselves are checked."""
    rows = [(at, row, _label(at, row, lexicon)) for at, row in read_records(path, LABEL_COLUMNS)]
    if passage is None:
        return {}
    labels: dict[int, list[WordLabel]] = {}
    expected, last = placed(passage), None
    for at, row, label in rows:
        if last is None or row["place"] != last[0]:
            last = next(expected, None)
            if last is None:
                raise at.fault("place", f"the text has ended before {quoted(row['place'])}")
            _check_fit(at, row, *last)
        labels.setdefault(last[1].start, []).append(label)
    if missing := next(expected, None):
        end = rows[-1][0] if rows else Place(path)
        raise InputError(f"{end}: the table ends before the word {missing[0]} of its text.")
    return labels


def _check_fit(
    at: Place, row: Mapping[str, str], place: str, word: GlossedWord, digits: str
) -> None:
    if row["place"] != place:
        message = f"the next word, {quoted(word.text)}, is {place}, not {quoted(row['place'])}"
        raise at.fault("place", message)
    if row["checksum"] != digits:
        message = f"the line has changed. Check its labels, then write {digits} here"
        raise at.fault("checksum", message if digits else "only a line's first word has one")


def _label(at: Place, row: Mapping[str, str], lexicon: Lexicon) -> WordLabel:
    lemma, parse = row["lemma"], " ".join(row["parse"].split())
    for term in parse.split():
        if term not in lexicon.language.grammar.names:
            raise at.fault("parse", f"language.toml does not declare the term {quoted(term)}")
    if unlisted := UNLISTED.fullmatch(lemma):
        if unlisted[2] not in get_args(PartOfSpeech):
            raise at.fault("lemma", f"{quoted(unlisted[2])} is not a part of speech")
        if not row["meaning"]:
            raise at.fault("meaning", "a word that the lexicon lacks needs one")
    elif found := lexicon.lemma(lemma):
        lemma = found.id
    elif lemma not in _NO_WORDS:
        raise at.fault("lemma", f"the lexicon has no lemma {quoted(lemma)}")
    return WordLabel(lemma, parse, row["meaning"], row["normalised"])


def relabelled(passage: Passage, labels: WordLabels, lexicon: Lexicon) -> Passage:
    """Each labelled word has its label first, and the engine's other readings after it."""
    meanings = Meanings()

    def checked(word: GlossedWord) -> GlossedWord:
        found = [passage.meanings[at] for at in word.meanings]
        if word.start not in labels:
            return word._replace(meanings=meanings.places(found))
        label, *joined = labels[word.start]
        first = _joined([label, *joined], lexicon) if joined else _meaning(label, found, lexicon)
        others = [m for m in found if m.kind != "unknown" and not _is_same(m, first)]
        word = word._replace(meanings=meanings.places([first, *others]))
        if joined:
            return word._replace(parse="")
        here = label.meaning or reader_of(lexicon).editions.sense(first.lemma, label.parse)
        here = "" if here == first.gloss else here
        return word._replace(parse=label.parse, here=here)

    lines = [line._replace(words=[*map(checked, line.words)]) for line in passage.lines]
    return Passage(passage.verse, lines, meanings.listed())


def _is_same(other: Meaning, meaning: Meaning) -> bool:
    if other.kind != meaning.kind:
        return False
    if meaning.kind != "word":
        return True
    return other.lemma == meaning.lemma if meaning.lemma else other.headword == meaning.headword


def _meaning(label: WordLabel, found: Sequence[Meaning], lexicon: Lexicon) -> Meaning:
    parses: tuple[str, ...] = (label.parse,) if label.parse else ()
    if word := lexicon.lemma(label.lemma):
        meaning = reader_of(lexicon).spellings.meaning(word, parses)
    elif unlisted := UNLISTED.fullmatch(label.lemma):
        meaning = Meaning("word", "", unlisted[1], unlisted[2], label.meaning, parses)
    else:
        kind = cast(WordKind, label.lemma)
        return Meaning(kind, "", label.normalised, "", label.meaning, parses)
    for known in found:
        if _is_same(known, meaning):
            parses = tuple(dict.fromkeys(known.parses + parses))
            return meaning._replace(lemma=known.lemma, parses=parses, parts=known.parts)
    return meaning


def _joined(labels: Sequence[WordLabel], lexicon: Lexicon) -> Meaning:
    """Words that were written as one. Each is a part, with its parse after its sense."""
    parts, senses = [], []
    for label in labels:
        word = _meaning(label, (), lexicon)
        senses.append(label.meaning or word.gloss)
        parse = label.parse and f" ({label.parse})"
        parts.append(Part(word.lemma, word.headword, senses[-1] + parse))
    headword = " + ".join(part.headword for part in parts)
    return Meaning("word", "", headword, "", " + ".join(senses), parts=tuple(parts))
