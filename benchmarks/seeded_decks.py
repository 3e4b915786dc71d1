"""Seeded decks, for the tests and the benchmark of drills."""

from collections.abc import Iterator
from random import Random

from site_builder.lexicons.stored import StoredLexicon
from wordtafl.drill.clues import deal_drill
from wordtafl.drill.deck import Card, Deck
from wordtafl.drill.memory import Now, Review, remember
from wordtafl.drill.study import Study
from wordtafl.lexicon.lexicon import Lexicon

DAY = 86_400_000


def card_with(*reviews: tuple[int, int]) -> Card:
    """A card with these (day, grade) reviews."""
    rows = tuple(Review(day * DAY + at, day, grade) for at, (day, grade) in enumerate(reviews))
    return Card(reviews=rows, memory=remember(None, rows))


def clue_counts(stored: StoredLexicon, rng: Random, boards: int, *, parses: bool) -> Iterator[int]:
    """The clues on the first board of each random deck of 30 core words, all new.

    That is harder than 30 reviews, since only 20 new words are due in a day.
    """
    lexicon, dice = stored.lexicon, stored.dice()
    core = [lemma.id for lemma in lexicon.lemmas.values() if lemma.level == "core"]
    for _ in range(boards):
        study = Study(Deck(dict.fromkeys(rng.sample(core, 30), Card("found"))), lexicon, today=0)
        yield len(deal_drill(study.queue(), lexicon, dice, rng, parses=parses)[1])


def seasoned_deck(lexicon: Lexicon, rng: Random, size: int, time: int) -> Deck:
    """The commonest words, each reviewed up to nine times in the past year, many overdue.

    A lexicon with too few lemmas is made up with ids that it does not know.
    """
    lemmas = sorted(lexicon.lemmas.values(), key=lambda m: (not m.gloss, -m.occurrences, m.id))
    names = [*(lemma.id for lemma in lemmas), *(f"unknown-{n}" for n in range(size))][:size]
    year = range(Now(time).day - 365, Now(time).day)
    deck = Deck()
    for name in names:
        days = sorted(rng.sample(year, rng.randint(1, 9)))
        deck.cards[name] = card_with(*((day, rng.choice((1, 2, 3, 3, 3))) for day in days))
    return deck
