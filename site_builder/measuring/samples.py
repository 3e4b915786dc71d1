"""Labelled Old English: the passages of the tables under `checks/`, and the checked texts."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from site_builder.corpora.smith import read_smith
from site_builder.corpora.sweet import read_sweet
from site_builder.corpora.tokens import Document, Token, spelt_out
from site_builder.files.resources import LEXICONS
from site_builder.files.schemas import Filled, read_rows
from site_builder.lexicons.reading_rules import RespellingRule, SyntaxRule
from site_builder.library.collection import Collection
from site_builder.measuring.scoring import Expected, Sample
from site_builder.old_english.corpus.attestation import SHOWN_APART
from site_builder.old_english.evaluation.first_parses import Ordinal, checksum
from wordtafl.language.definition import Language
from wordtafl.language.folding import composed, decomposed, fold

WITHHELD = LEXICONS / "ang" / "checks" / "reading-withheld.tsv"
TUNING = LEXICONS / "ang" / "checks" / "reading-tuning.tsv"
_EDITORS_HELP = re.compile("[\u0304\u0307·]")


class SampleRow(NamedTuple):
    """A word by its place, which says nothing of the text."""

    text: Filled
    passage: Ordinal
    token: Ordinal
    checksum: str
    """Of the passage, in its first row."""
    lemma: Filled
    parse: str


def texts_in(path: Path) -> set[str]:
    return {row.text for _, row in read_rows(path, SampleRow)}


def tuning_texts(corpora: Path) -> set[str]:
    """Those that the checked texts and the passages for tuning come from, and the two primers'."""
    checked = {entry.opening_of or entry.id for entry in Collection("ang", None).entries.values()}
    primers = (*read_sweet(corpora / "sweet"), *read_smith(corpora / "smith"))
    return texts_in(TUNING) | checked | {document.text.id for document in primers}


def read_samples(path: Path, documents: Iterable[Document], language: Language) -> list[Sample]:
    """One for each text, without length marks. A passage that has changed raises `InputError`."""
    by_id = {document.text.id: document for document in documents}
    labels: dict[str, dict[int, dict[int, Expected]]] = defaultdict(dict)
    for place, row in read_rows(path, SampleRow, unique=("text", "passage", "token")):
        if row.passage not in labels[row.text]:
            passages = by_id[row.text].passages if row.text in by_id else []
            tokens = passages[row.passage - 1].tokens if row.passage <= len(passages) else []
            if checksum([fold(spelt_out(t.text), language) for t in tokens]) != row.checksum:
                raise place.fault("checksum", f"{row.text} has another passage here, or none")
        language.grammar.check(row.lemma, [row.parse])
        labels[row.text].setdefault(row.passage, {})[row.token] = Expected(row.lemma, row.parse)
    return [_sample(by_id[text], passages, language) for text, passages in labels.items()]


def checked_samples(corpora: Path) -> Iterator[Sample]:
    """The checked texts of the library, without their length marks."""
    collection = Collection("ang", corpora)
    for name in collection.entries:
        volume = collection.checked(name)
        source, _ = volume.edition.source()
        text, labels, reached = "", {}, 0
        for start, (label, *_) in sorted(volume.labels.items()):
            text, reached = text + _unmarked(source[reached:start]), start
            labels[len(text)] = Expected(label.lemma, label.parse)
        yield Sample(name, text + _unmarked(source[reached:]), volume.edition.verse, labels)


def example_sample(rule: SyntaxRule | RespellingRule) -> Sample:
    starred, answer = rule.example
    label = Expected(*answer.split(" ", 1))
    return Sample("example", starred.replace("*", ""), False, {starred.index("*"): label})


def _sample(
    document: Document, passages: Mapping[int, Mapping[int, Expected]], language: Language
) -> Sample:
    verse, text, labels = document.text.corpus == "aspr", "", {}

    def written(token: Token) -> str:
        """The manuscripts' capitals are no guide to names, so their texts have none."""
        if document.text.corpus == "echoe":
            return fold(spelt_out(token.text), language, keep=SHOWN_APART)
        return _unmarked(token.text)

    for number, labelled in passages.items():
        for at, token in enumerate(document.passages[number - 1].tokens, 1):
            if at in labelled:
                labels[len(text)] = labelled[at]
            text += "" if token.aside else f"{written(token)}{token.after} "
        text += "\n" if verse else "\n\n"
    return Sample(document.text.id, text, verse, labels)


def _unmarked(text: str) -> str:
    return composed(_EDITORS_HELP.sub("", decomposed(text)))
