"""From a key to its guesses."""

from functools import lru_cache

from wordtafl.guessing.guesses import Guess
from wordtafl.lexicon.lexicon import Lexicon


class Guesser:
    def __init__(self, lexicon: Lexicon) -> None:
        self._tables = lexicon.annex("guessing")

    def guesses(self, key: str) -> tuple[Guess, ...]:
        """The credible readings of a key that has no lemma, likeliest first."""
        return ()

    def further(self, key: str) -> tuple[Guess, ...]:
        """The regular readings of a listed key that the lexicon leaves out."""
        return ()


@lru_cache(maxsize=4)
def guesser_of(lexicon: Lexicon) -> Guesser:
    return Guesser(lexicon)
