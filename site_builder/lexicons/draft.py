"""What a language's builder hands to the pipeline, which ranks it, checks it and writes it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, Protocol, runtime_checkable

from site_builder.corpora.editions import Edition
from site_builder.corpora.tokens import Text
from site_builder.files.progress import Track
from site_builder.lexicons.paradigm_file import Inflection
from wordtafl.language.definition import Language
from wordtafl.lexicon.entries import Name, Reading, Status

PartOfSpeech = Literal[
    "noun",
    "verb",
    "adjective",
    "adverb",
    "pronoun",
    "determiner",
    "numeral",
    "preposition",
    "conjunction",
    "interjection",
]


@dataclass
class AttestedForm:
    """A key that the corpora attest, or a name or foreign word that only a table knows."""

    status: Status = "word"
    counts: Counter[str] = field(default_factory=Counter)
    """Occurrences by corpus."""
    spellings: Counter[str] = field(default_factory=Counter)
    """Occurrences by original spelling, in NFC and fit to show."""
    texts: Counter[str] = field(default_factory=Counter)
    """Occurrences by `Text.id`."""


@dataclass(frozen=True)
class Headword:
    """A lemma before it is ranked."""

    id: str
    """Permanent. ASCII letters, digits and hyphens."""
    headword: str
    pos: str
    gloss: str = ""
    grammar: str = ""
    """Gender and declension, or verb class, in a learner's words: `masculine, a-stem`."""
    principal_parts: str = ""
    also: str = ""
    """The headword that other dictionaries use, where it differs."""
    source: str = ""
    """The dictionary headword or the text that vouches for the lemma."""
    link: str = ""
    """A page about the word in a public dictionary or database."""


class Analysis(NamedTuple):
    """A reading of a key, with the normalised form that the key spells."""

    reading: Reading
    form: str = ""
    """As an edition prints it, with length marks: `stānas`, `stæina`. Empty without a lemma."""
    occurrences: int = 0
    """Its part of the key's. Where no reading of a key has any, the first has them all."""


def occurrences_by_lemma(analyses: Sequence[Analysis], form: AttestedForm) -> Counter[str]:
    """How a key's occurrences are shared among the lemmas that it can be."""
    counts: Counter[str] = Counter()
    for analysis in analyses:
        counts[analysis.reading.lemma] += analysis.occurrences
    if analyses and not counts.total():
        counts[analyses[0].reading.lemma] = form.counts.total()
    del counts[""]
    return +counts


@dataclass
class Draft:
    """A whole lexicon."""

    forms: Mapping[str, AttestedForm]
    analyses: Mapping[str, list[Analysis]]
    """By key, likeliest first, for every word: attested or not, explained or not."""
    headwords: Iterable[Headword]
    texts: Iterable[Text]
    running_words: Counter[str]
    """The keys whose letters the dice are derived from, with their occurrences."""
    redirects: Mapping[str, str] = field(default_factory=dict)
    """From the id of a lemma that was merged away to the id that took its place."""
    figures: Mapping[str, str] = field(default_factory=dict)
    """What the builder measured on the way, for the command to print."""
    names: Mapping[str, Sequence[Name]] = field(default_factory=dict)
    """By key, whether or not that is a word too."""
    joins: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The keys of the words in each string that the corpora have written as one."""
    paradigms: Mapping[str, Inflection] = field(default_factory=dict)
    """Whole tables by lemma id, commonest first. With none, a lemma's readings make its table."""


class Quotation(NamedTuple):
    """A form in its context. Other people's text: shown on the site, never committed."""

    before: str
    word: str
    after: str
    citation: str
    text: str = ""
    line: int = 0
    """Its place in the library, if that has the text."""


def as_lemma(key: str, lemma: str) -> str:
    """Where a builder's quotations have one in which a key is known to be this lemma."""
    return f"{key} {lemma}"


class Builder(Protocol):
    """The module that a `language.toml` names as its `builder`."""

    def draft(self, language: Language, corpora: Path, tables: Path, track: Track) -> Draft:
        """Read the corpora and the project's tables. Bad files raise `InputError`."""

    def quotations(self, language: Language, corpora: Path) -> Mapping[str, Quotation]:
        """One good context for each attested key, and any that it can give `as_lemma`."""

    def dictionary_entries(
        self, corpora: Path, headwords: Iterable[Headword]
    ) -> Mapping[str, Quotation]:
        """By lemma id, a dictionary's entry as plain text: headword in `word`, rest in `after`."""


@runtime_checkable
class Librarian(Protocol):
    """A builder whose corpora have texts to read."""

    def editions(self, language: Language, corpora: Path) -> Iterable[Edition]:
        """Every text for the library."""
