"""Which forms the Old English corpora attest: how often, where, and in what spellings."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from site_builder.corpora.aelfric import read_aelfric
from site_builder.corpora.aspr import read_aspr
from site_builder.corpora.echoe import read_echoe
from site_builder.corpora.smith import read_smith
from site_builder.corpora.sweet import read_sweet
from site_builder.corpora.tokens import Document, Text, spelt_out
from site_builder.files.progress import Track, untracked
from site_builder.lexicons.counting import Sighting, count_forms
from site_builder.lexicons.draft import AttestedForm
from site_builder.old_english.corpus.agreement import agreement
from site_builder.old_english.corpus.articles import Articles, count_articles
from site_builder.old_english.corpus.clues import FOREIGN, MARKED, Occurrence, occurrences, tokens
from site_builder.old_english.corpus.exclusions import Identity, read_exceptions, verdicts
from site_builder.old_english.corpus.known_names import KnownNames
from site_builder.old_english.corpus.listed_words import listed_words
from site_builder.old_english.corpus.names import names
from wordtafl.language.definition import Language
from wordtafl.language.folding import fold, strangers
from wordtafl.lexicon.entries import Name

CORPORA = {
    "echoe": "ECHOE",
    "aspr": "ASPR",
    "aelfric": "Ælfric",
    "sweet": "Sweet",
    "smith": "Smith",
}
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
    names: Mapping[str, list[Name]] = field(default_factory=dict)
    articles: Articles = field(default_factory=dict)


@dataclass(frozen=True)
class Corpus:
    """The corpora, with a verdict on every key."""

    documents: list[Document]
    occurrences: list[list[Occurrence]]
    """For each document, one for each token."""
    verdicts: dict[str, Identity]
    homographs: frozenset[str]
    running_words: Counter[str]
    names: dict[str, list[Name]]

    def __iter__(self) -> Iterator[tuple[Document, list[Occurrence]]]:
        return zip(self.documents, self.occurrences, strict=True)


def read_corpus(
    language: Language,
    corpora: Path,
    tables: Path,
    track: Track,
    without: Collection[str] = (),
) -> Corpus:
    """Read the texts, and judge their keys with the dictionaries and the table of exceptions.

    The texts whose ids are in `without` are left out altogether.
    """
    exceptions = read_exceptions(tables, language)
    known = KnownNames.read(tables, language)
    documents = [d for d in read_documents(corpora, track) if d.text.id not in without]
    listed = listed_words(language, corpora)
    found = occurrences(documents, language, listed, known)
    tallies: defaultdict[str, Counter[Occurrence]] = defaultdict(Counter)
    for document, text in zip(documents, found, strict=True):
        tallies[document.text.corpus].update(text)
    marked = sum((tallies[corpus] for corpus in MARKED), Counter[Occurrence]())
    whole = sum((tallies[corpus] for corpus in tallies if corpus not in MARKED), marked)
    # The dice rest on ECHOE, whatever the printed prose adds to the evidence for a key.
    running = _running_words(
        tallies["echoe"], verdicts(marked, listed, exceptions, language), language
    )
    judged = verdicts(whole, listed, exceptions, language)
    homographs = frozenset(
        key
        for key in listed.common & judged.keys() - exceptions.keys()
        if judged[key].status in ("name", "foreign") and not strangers(key, language)
    )
    return Corpus(
        documents, found, judged, homographs, running, names(whole, judged, listed, known)
    )


def read_documents(corpora: Path, track: Track) -> Iterator[Document]:
    yield from read_echoe(corpora / "echoe", track)
    yield from read_aspr(corpora / "aspr", track)
    yield from read_aelfric(corpora / "aelfric")
    yield from read_sweet(corpora / "sweet")
    yield from read_smith(corpora / "smith")


def attest(
    language: Language, corpora: Path, tables: Path, track: Track = untracked
) -> Attestation:
    """Count the words, names and foreign words of the corpora."""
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
    articles = count_articles((key for key, _ in text) for text in corpus.occurrences)
    return Attestation(
        forms, texts, corpus.running_words, corpus.homographs, figures, corpus.names, articles
    )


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


def _running_words(
    tally: Counter[Occurrence], judged: Mapping[str, Identity], language: Language
) -> Counter[str]:
    words: Counter[str] = Counter()
    for (key, clue), count in tally.items():
        native = judged[key].status in ("word", "name") and not strangers(key, language)
        if native and clue not in FOREIGN | {"numeral", "damaged", "sign"}:
            words[key] += count
    return words


def _totals(forms: Mapping[str, AttestedForm]) -> dict[str, str]:
    statuses = Counter(form.status for form in forms.values())
    words = [form for form in forms.values() if form.status == "word"]
    return {
        **{
            f"Words in {name}": f"{sum(form.counts[corpus] for form in words):,}"
            for corpus, name in CORPORA.items()
        },
        "Forms attested as words": f"{statuses['word']:,}",
        "Forms left out as names": f"{statuses['name']:,}",
        "Forms left out as foreign": f"{statuses['foreign']:,}",
    }
