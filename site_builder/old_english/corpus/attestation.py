"""Which forms the Old English corpora attest: how often, where, and in what spellings."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path

from site_builder.corpora.aspr import read_aspr
from site_builder.corpora.echoe import read_echoe
from site_builder.corpora.tokens import Document, Text, spelt_out
from site_builder.files.progress import Track, untracked
from site_builder.lexicons.counting import Sighting, count_forms
from site_builder.lexicons.draft import AttestedForm
from site_builder.old_english.corpus.agreement import agreement
from site_builder.old_english.corpus.clues import Occurrence, occurrences, tokens
from site_builder.old_english.corpus.exclusions import FOREIGN, Identity, read_exceptions, verdicts
from site_builder.old_english.corpus.listed_words import listed_words
from wordtafl.language.definition import Language
from wordtafl.language.folding import fold, strangers

SHOWN_APART = "ðk"
"""Letters that a spelling keeps. Wynn, long s and the like are only shapes, as in an edition."""


@dataclass(frozen=True)
class Attestation:
    """What the corpora say, before any word has a lemma."""

    forms: dict[str, AttestedForm]
    texts: list[Text]
    running_words: Counter[str]
    """ECHOE's words and names, without its Latin, figures and signs."""
    homographs: frozenset[str]
    """Keys that occur only as names or in Latin, but that a dictionary has as common words."""
    figures: Mapping[str, str]


@dataclass(frozen=True)
class Corpus:
    """Both corpora, with a verdict on every key."""

    documents: list[Document]
    occurrences: list[list[Occurrence]]
    """For each document, one for each token."""
    verdicts: dict[str, Identity]
    homographs: frozenset[str]

    def __iter__(self) -> Iterator[tuple[Document, list[Occurrence]]]:
        return zip(self.documents, self.occurrences, strict=True)


def read_corpus(language: Language, corpora: Path, tables: Path, track: Track) -> Corpus:
    """Read the texts, and judge their keys with the dictionaries and the table of exceptions."""
    exceptions = read_exceptions(tables, language)
    documents = read_echoe(corpora / "echoe", track) + read_aspr(corpora / "aspr", track)
    listed = listed_words(language, corpora)
    found = occurrences(documents, language)
    judged = verdicts(Counter(chain.from_iterable(found)), listed, exceptions, language)
    homographs = frozenset(
        key
        for key in listed.common & judged.keys() - exceptions.keys()
        if judged[key].status in ("name", "foreign") and not strangers(key, language)
    )
    return Corpus(documents, found, judged, homographs)


def attest(
    language: Language, corpora: Path, tables: Path, track: Track = untracked
) -> Attestation:
    """Count the words, names and foreign words of ECHOE and ASPR."""
    return attestation_of(read_corpus(language, corpora, tables, track), language, corpora)


def attestation_of(corpus: Corpus, language: Language, corpora: Path) -> Attestation:
    """The same, from a corpus that is already read."""
    forms = _forms(corpus, language)
    prose = [document for document in corpus.documents if document.text.corpus == "echoe"]
    figures = _totals(forms) | {
        "ECHOE reader's agreement with the editors' plain text": str(
            agreement(prose, corpora / "echoe", language)
        )
    }
    texts = [document.text for document in corpus.documents]
    return Attestation(forms, texts, _running_words(corpus, language), corpus.homographs, figures)


def _forms(corpus: Corpus, language: Language) -> dict[str, AttestedForm]:
    statuses = {key: v.status for key, v in sorted(corpus.verdicts.items()) if v.status}
    return count_forms(_sightings(corpus, language), statuses)


def _sightings(corpus: Corpus, language: Language) -> Iterator[Sighting]:
    spelling = cache(lambda text: fold(spelt_out(text), language, keep=SHOWN_APART))
    for document, found in corpus:
        written = Counter(zip(found, (token.text for token in tokens(document)), strict=True))
        for ((key, clue), text), count in written.items():
            if clue in corpus.verdicts[key].clues:
                yield Sighting(key, spelling(text), document.text, count)


def _running_words(corpus: Corpus, language: Language) -> Counter[str]:
    prose = (found for document, found in corpus if document.text.corpus == "echoe")
    words: Counter[str] = Counter()
    for (key, clue), count in Counter(chain.from_iterable(prose)).items():
        native = corpus.verdicts[key].status in ("word", "name") and not strangers(key, language)
        if native and clue not in FOREIGN | {"numeral", "damaged", "sign"}:
            words[key] += count
    return words


def _totals(forms: Mapping[str, AttestedForm]) -> dict[str, str]:
    statuses = Counter(form.status for form in forms.values())
    words = [form for form in forms.values() if form.status == "word"]
    return {
        "Words in ECHOE": f"{sum(form.counts['echoe'] for form in words):,}",
        "Words in ASPR": f"{sum(form.counts['aspr'] for form in words):,}",
        "Forms attested as words": f"{statuses['word']:,}",
        "Forms left out as names": f"{statuses['name']:,}",
        "Forms left out as foreign": f"{statuses['foreign']:,}",
    }
