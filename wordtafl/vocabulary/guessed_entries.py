"""Which guesses at an unknown entry are sure enough to put their lemma on the list."""

from collections.abc import Sequence

from wordtafl.guessing.guesses import Guess
from wordtafl.guessing.respelling import PLAIN_COST
from wordtafl.lexicon.entries import Lemma
from wordtafl.vocabulary.recognition import Recogniser, shares_a_sense

SURE_COST = 2
"""A dearer guess is as often a slip of the finger, which the instructor should settle."""
IN_PASSAGE_COST = 3
"""A passage has its scribe's spellings, and few slips."""


def listed_lemmas(guesses: Sequence[Guess], recogniser: Recogniser) -> list[Lemma]:
    """Those that the lexicon has. No other can be played or drilled."""
    return [lemma for guess in guesses if (lemma := recogniser.lexicon.lemma(guess.lemma))]


def taken_lemmas(
    text: str, gloss: str, guesses: Sequence[Guess], recogniser: Recogniser, *, running: bool
) -> list[Lemma]:
    """Likeliest first, or none. A gloss vouches for a guess, or tells against it."""
    lemmas = listed_lemmas(guesses, recogniser)
    if meant := [lemma for lemma in lemmas if shares_a_sense(gloss, lemma)]:
        return [*dict.fromkeys([*meant, *lemmas])]
    if not lemmas or lemmas[0].id != guesses[0].lemma or recogniser.is_english(text):
        return []
    may_be_a_name = running and text[0].isupper()
    if may_be_a_name or (gloss and recogniser.is_english(gloss)):
        return lemmas if guesses[0].cost <= PLAIN_COST else []
    return lemmas if guesses[0].cost <= (IN_PASSAGE_COST if running else SURE_COST) else []
