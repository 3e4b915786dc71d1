"""Gaps in the sentences of a passage, and what a learner fills them with."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from wordtafl.drill.deck import Card, Deck, Sentence, merged, reviewed
from wordtafl.drill.memory import Grade, Now
from wordtafl.drill.passage_words import PassageWords
from wordtafl.errors import InputError, quoted
from wordtafl.language.aliases import meanings
from wordtafl.language.folding import fold, respelt
from wordtafl.language.grammar import terms_of
from wordtafl.language.pasting import cleaned
from wordtafl.lexicon.entries import MAX_WORD_LETTERS, Lemma
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.reading.excerpts import Use

GAPS_A_HAND = 10
_PARSES_NAMED = 3
_SLIGHT = 2
"""In letters. Such a word, like an uninflected one, makes a dull gap."""


class Gap(NamedTuple):
    lemma: Lemma
    word: str
    """As the text has it."""
    parse: str
    sentence: Sentence
    piece: int
    """Its place among the pieces of the sentence."""
    start: str
    """What a hint shows."""
    new: bool = False
    """Whether the word has never been reviewed, and so is to be taught first."""


class Filling(NamedTuple):
    grade: Grade
    right: bool
    message: str


def deal_gaps(words: PassageWords, rng: Random) -> list[Gap]:
    """One for a word, in the order of the text. Words that are due go first, then new ones."""
    study = words.study

    def ease(lemma: Lemma) -> tuple[object, ...]:
        card = study.cards.get(lemma.id, Card())
        done_today = bool(card.memory and card.memory.day == study.today)
        standing = 1 if not card.memory else 0 if card.due(study.today) == study.today else 2
        word = words.uses[lemma][0].word
        is_slight = not word.parse or len(word.text) <= _SLIGHT
        return done_today, standing, is_slight, rng.random()

    whole = [m for m in words.uses if not _is_broken(words.use_of(m).word.text, study.lexicon)]
    chosen = [words.quoted(lemma) for lemma in sorted(whole, key=ease)[:GAPS_A_HAND]]

    def gap(lemma: Lemma, use: Use, sentence: Sentence) -> Gap:
        piece = min(2 * words.quoter.rank(use.at) + 1, len(sentence.pieces) - 2)
        start = cleaned(use.word.text, study.lexicon.language)[:1]
        is_new = study.is_new(lemma)
        return Gap(lemma, use.word.text, use.word.parse, sentence, piece, start, is_new)

    return [gap(*each) for each in sorted(chosen, key=lambda each: each.use.at)]


def fill_gap(gap: Gap, typed: str, lexicon: Lexicon, *, hinted: bool) -> Filling:
    """Any spelling of the form will do. Another form shows that the word is known, with help."""
    typed = typed.strip()
    if len(typed) > MAX_WORD_LETTERS:
        raise InputError(f"An answer has at most {MAX_WORD_LETTERS} letters.")
    answer = f"The text has {quoted(gap.word)}."
    if not typed:
        return Filling(Grade.MISSED, False, answer)
    language, earned = lexicon.language, Grade.HINTED if hinted else Grade.UNAIDED
    key = fold(cleaned(gap.word, language), language)
    if key in (fold(each, language) for each in meanings(typed, language, key.startswith)):
        return Filling(earned, True, f"Yes: {quoted(gap.word)}.")
    others: list[tuple[Lemma, tuple[str, ...]]] = []
    lemma = lexicon.redirects.get(gap.lemma.id, gap.lemma.id)
    for mode in (language.default_mode, *language.on_demand):
        others += _readings(typed, lexicon.for_mode(mode))
        if any(other.id == lemma and _fits(gap.parse, parses) for other, parses in others):
            return Filling(earned, True, f"Yes. This text spells it {quoted(gap.word)}.")
    if not others:
        return Filling(Grade.MISSED, False, f"{quoted(typed)} is not in the lexicon. {answer}")
    other, parses = min(others, key=lambda reading: reading[0].id != lemma)
    names = language.grammar.names
    form = " or ".join(" ".join(names[t] for t in terms_of(p)) for p in parses[:_PARSES_NAMED])
    if other.id == lemma:
        said = (
            f"{quoted(typed)} is the right word, but {f'its {form}' if form else 'not this form'}."
        )
        return Filling(Grade.HINTED, False, f"{said} {answer}")
    what = f"{other.headword}{other.gloss and f', ‘{other.gloss}’'}{form and f' ({form})'}"
    return Filling(Grade.MISSED, False, f"{quoted(typed)} is {what}. {answer}")


def reviewed_gap(gap: Gap, grade: Grade, now: Now) -> Deck:
    """The change that records a review, and keeps the word's sentence."""
    sentence = Deck({gap.lemma.id: Card(sentence=gap.sentence)})
    return merged([reviewed({gap.lemma.id: grade}, now), sentence])


def _readings(typed: str, lexicon: Lexicon) -> Iterator[tuple[Lemma, tuple[str, ...]]]:
    """Those of a spelling, and of a normalised form that is not written as it was carved."""
    language = lexicon.language
    keys = [(fold(each, language), "") for each in meanings(typed, language, lexicon.has_prefix)]
    if language.glyphs:
        keys.append((respelt(fold(cleaned(typed, language), language), language), ""))
    for key, only in [*keys, *((form.key, form.lemma) for form in lexicon.printed(typed))]:
        entry = lexicon.entry(key)
        for reading in entry.readings if entry else ():
            if only in ("", reading.lemma) and (lemma := lexicon.lemma(reading.lemma)):
                yield lemma, reading.parses


def _fits(asked: str, parses: tuple[str, ...]) -> bool:
    """A checked text may give a parse with fewer terms than the lexicon does."""
    terms = set(terms_of(asked))
    return any(terms <= set(terms_of(parse)) for parse in parses) if terms else not parses


def _is_broken(word: str, lexicon: Lexicon) -> bool:
    return any(letter in lexicon.language.lacunae for letter in word)
