"""Passages of our own to study, and corrections of their words."""

from site_builder.lexicons.stored import load_lexicon
from wordtafl.reading.corrections import ChosenReading, amend, correction_of, meaning_as
from wordtafl.reading.excerpts import Excerpt
from wordtafl.reading.glossing import gloss
from wordtafl.reading.passages import Meaning, words_of

STORY = (
    "Se cyning com to þære byrig. Se biscop sealde þam cyninge gold. "
    "Þa geseah Ælfred þone stan and þa scipu. Qzxv wæs god."
)
NAME = Meaning("name", headword="Someone")


def passage_of(text, lang="ang", verse=None):
    return gloss(text, load_lexicon(lang), verse=verse)


def excerpt_of(text, first=0, last=None, lang="ang"):
    passage = passage_of(text, lang)
    return Excerpt("Story", passage, first, len(passage.lines) - 1 if last is None else last)


def place_of(passage, spelling, nth=0):
    return [at for at, word in enumerate(words_of(passage)) if word.text == spelling][nth]


def corrected(passage, spelling, nth=0, *, to=None, parse=None, gloss="", scope="here"):
    """`to` is a lemma's id or a meaning. Without it, the word keeps its reading."""
    lexicon, at = load_lexicon("ang"), place_of(passage, spelling, nth)
    word = [*words_of(passage)][at]
    meaning = meaning_as(lexicon.lemmas[to], spelling, lexicon) if isinstance(to, str) else to
    parse = ("" if to else word.parse) if parse is None else parse
    choice = ChosenReading(meaning or passage.meanings[word.meanings[0]], parse, gloss, scope)
    return correction_of(passage, at, choice, lexicon)


def amendments(passage, *corrections):
    return {each.at: each for each in amend(passage, corrections, load_lexicon("ang")).words}
