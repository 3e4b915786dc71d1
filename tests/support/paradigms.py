"""Marking and dealing paradigm practice on the real lexicons."""

from functools import cache
from random import Random

from site_builder.lexicons.stored import load_lexicon
from wordtafl.drill.cells.rounds import CellRounds
from wordtafl.drill.deck import Deck
from wordtafl.drill.memory import Now
from wordtafl.drill.study import Study
from wordtafl.game.referee import Referee
from wordtafl.paradigms.inflections import inflections_of
from wordtafl.paradigms.marking import FormMarker

LANGUAGES = ("ang", "runic")
DAY = 86_400_000
MONDAY = Now(20_822 * DAY + DAY // 2)


def after(days):
    return Now(MONDAY.time + days * DAY)


def tables(lang="ang"):
    return inflections_of(load_lexicon(lang))


@cache
def marker(mode, lang="ang"):
    return FormMarker(
        tables(lang), Referee(load_lexicon(lang), {"mode": mode}), other_dialects=True
    )


def rounds(deck=None, now=MONDAY, lang="ang", seed=0):
    return CellRounds(Study(deck or Deck(), load_lexicon(lang), now.day), Random(seed))


@cache
def many_words(lang, others=40):
    """Those of every set, and others at random."""
    inflections = tables(lang)
    named = [lemma for paradigm in inflections.sets.values() for lemma in paradigm.words]
    drawn = Random(1).sample(sorted(inflections.lexicon.lemmas), others)
    return [m for m in dict.fromkeys([*named, *drawn]) if len(inflections.table(m)) > 1]
