"""This week's vocabulary, from a list or a passage."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from wordtafl.errors import InputError
from wordtafl.language.folding import composed
from wordtafl.lexicon.entries import Lemma
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.vocabulary.list_layouts import Item, read_layout
from wordtafl.vocabulary.recognition import WORD, Recogniser
from wordtafl.vocabulary.word_lists import MAX_ENTRIES, MAX_GLOSS, MAX_TITLE

MAX_TEXT_BYTES = 2_000_000
MAX_PASSAGE_SPELLINGS = 20_000
ENTRIES_WITH_SUGGESTIONS = 100
_SAMPLE_CHARACTERS = 3000
_ALTERNATIVES = 5

InputKind = Literal["list", "passage"]


class Known(NamedTuple):
    text: str
    lemma: Lemma
    gloss: str
    """The instructor's own, if any."""
    others: list[Lemma]
    """What else the text may be."""


class Unknown(NamedTuple):
    line: int
    text: str
    gloss: str
    suggestions: list[Lemma]


class Vocabulary(NamedTuple):
    kind: InputKind
    title: str
    known: list[Known]
    """One for each lemma, in the order of the text."""
    unknown: list[Unknown]
    skipped: list[str]
    """Title, header and comment rows."""


def read_vocabulary(text: str, lexicon: Lexicon, kind: InputKind | None = None) -> Vocabulary:
    """Without a `kind`, running text in the lexicon's language is taken for a passage."""
    if len(text) > MAX_TEXT_BYTES:
        raise InputError(f"A list or passage has at most {MAX_TEXT_BYTES:,} characters.")
    text, recogniser = composed(text.replace("\0", "")), Recogniser(lexicon)
    if (kind or _kind_of(text, recogniser)) == "passage":
        return Vocabulary("passage", "", *_sort(_passage_items(text), recogniser, True), [])
    items, titles, header = read_layout(text, recogniser)
    if len(items) > MAX_ENTRIES:
        raise InputError(f"A list has at most {MAX_ENTRIES:,} entries.")
    skipped = [row[:MAX_TITLE] for row in (*titles, header) if row]
    title = titles[0][:MAX_TITLE] if titles else ""
    return Vocabulary("list", title, *_sort(items, recogniser, False), skipped)


def _kind_of(text: str, recogniser: Recogniser) -> InputKind:
    """A passage has several words between one comma or line end and the next, and few English."""
    sample = text[:_SAMPLE_CHARACTERS]
    stretches = sample.translate(dict.fromkeys(map(ord, ",;\t|/=–("), "\n")).splitlines()
    words = WORD.findall(sample)
    known = sum(bool(recogniser.lemmas_of_word(word)) for word in words)
    english = sum(map(recogniser.is_english, words))
    run = len(words) / max(1, sum(bool(WORD.search(stretch)) for stretch in stretches))
    prose = run > 6 or (run > 2.2 and english < 0.4 * len(words))
    return "passage" if prose and known >= 0.6 * len(words) else "list"


def _passage_items(text: str) -> Iterable[Item]:
    items: dict[str, Item] = {}
    for number, line in enumerate(text.splitlines(), 1):
        for word in dict.fromkeys(WORD.findall(line)):
            items.setdefault(word.lower(), Item(number, word))
        if len(items) > MAX_PASSAGE_SPELLINGS:
            raise InputError(f"A passage has at most {MAX_PASSAGE_SPELLINGS:,} different words.")
    return items.values()


def _sort(
    items: Iterable[Item], recogniser: Recogniser, running: bool
) -> tuple[list[Known], list[Unknown]]:
    """A list cites dictionary forms. In running text, a spelling is what it most often is."""
    known: dict[str, Known] = {}
    unknown: list[Unknown] = []
    for line, text, gloss, grammar in items:
        if len(gloss) > MAX_GLOSS:
            raise InputError(f"The gloss on line {line} is over {MAX_GLOSS} characters long.")
        lemmas = recogniser.in_passage(text) if running else recogniser.lemmas(text, gloss, grammar)
        text = text[:MAX_GLOSS]
        if not lemmas:
            helped = len(unknown) < ENTRIES_WITH_SUGGESTIONS
            suggestions = recogniser.suggestions(text, gloss) if helped else []
            unknown.append(Unknown(line, text, gloss, suggestions))
            continue
        lemma, *others = lemmas
        first = known.setdefault(lemma.id, Known(text, lemma, gloss, others[:_ALTERNATIVES]))
        if gloss and gloss not in first.gloss:
            both = "; ".join(filter(None, (first.gloss, gloss)))
            known[lemma.id] = first._replace(gloss=both[:MAX_GLOSS])
    if len(known) > MAX_ENTRIES:
        raise InputError(
            f"This passage has {len(known):,} lemmas, and {MAX_ENTRIES:,} is the most."
        )
    return list(known.values()), unknown
