"""How often a word's gloss, lemma and parse are those of its label."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from site_builder.library.labels import UNLISTED
from site_builder.old_english.evaluation.shares import Share
from wordtafl.language.folding import fold
from wordtafl.lexicon.glossary import share_a_sense
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.reading.glossing import gloss
from wordtafl.reading.passages import Meaning, words_of

_CONTENT = ("noun", "verb", "adjective")
_NOT_FINITE = ("inf", "part")


class Expected(NamedTuple):
    lemma: str
    """An id, a kind such as `name`, or `?headword/pos` for a word that had no id."""
    parse: str = ""

    def names(self, meaning: Meaning, lexicon: Lexicon) -> bool:
        if unlisted := UNLISTED.fullmatch(self.lemma):
            keys = {fold(word, lexicon.language) for word in (unlisted[1], meaning.headword)}
            return len(keys) == 1 and unlisted[2] == meaning.pos
        lemma = lexicon.lemma(self.lemma)
        if lemma is None:
            return self.lemma == meaning.kind
        # A past participle has ge- whether or not its verb has, so twins of one sense both do.
        twins = f"ge{lemma.id}" == meaning.lemma or lemma.id == f"ge{meaning.lemma}"
        either = twins and self.parse.startswith("past part")
        return lemma.id == meaning.lemma or (either and share_a_sense(lemma.gloss, meaning.gloss))

    def pos(self, lexicon: Lexicon) -> str:
        lemma, unlisted = lexicon.lemma(self.lemma), UNLISTED.fullmatch(self.lemma)
        return lemma.pos if lemma else unlisted[2] if unlisted else ""


class Sample(NamedTuple):
    """A text, and the labels of its words by where they start."""

    name: str
    text: str
    verse: bool
    labels: Mapping[int, Expected]


class Judged(NamedTuple):
    """What was made of a labelled word."""

    sample: Sample
    start: int
    word: str
    label: Expected
    meaning: Meaning
    parse: str


def answers(samples: Iterable[Sample], lexicon: Lexicon) -> Iterator[Judged]:
    """A labelled word that was not found as a word is answered as unknown."""
    for sample in samples:
        passage = gloss(sample.text, lexicon, verse=sample.verse)
        found = {
            w.start: (w.text, passage.meanings[w.meanings[0]], w.parse) for w in words_of(passage)
        }
        for start, label in sample.labels.items():
            word, meaning, parse = found.get(start, ("", Meaning("unknown"), ""))
            yield Judged(sample, start, word, label, meaning, parse)


def scores(answered: Iterable[Judged], lexicon: Lexicon) -> dict[str, Share]:
    """For each measure, the share of the running words that pass. `lexicon` has the labels' ids."""
    right, counted = Counter[str](), Counter[str]()
    for answer in answered:
        for measure, passes in _verdicts(answer, lexicon):
            right[measure] += passes
            counted[measure] += 1
    return {measure: Share(right[measure], counted[measure]) for measure in sorted(counted)}


def _verdicts(answer: Judged, lexicon: Lexicon) -> Iterator[tuple[str, bool]]:
    label, meaning = answer.label, answer.meaning
    pos, has_lemma = label.pos(lexicon), label.names(meaning, lexicon)
    has_parse = has_lemma and (label.parse == answer.parse or meaning.kind != "word")
    if pos in _CONTENT:
        yield "nouns, verbs and adjectives: glossed", meaning.kind == "word" and bool(meaning.gloss)
        yield "nouns, verbs and adjectives: lemma", has_lemma
    if pos == "noun" or (pos == "verb" and not {*label.parse.split()} & {*_NOT_FINITE}):
        yield "nouns and finite verbs: lemma and parse", has_parse
    if label.lemma == "name":
        yield "names: told from words", has_lemma
    yield "all words: lemma", has_lemma
    yield "all words: lemma and parse", has_parse
