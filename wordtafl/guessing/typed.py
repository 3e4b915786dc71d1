"""The guesses at a word as a person types or pastes it."""

from wordtafl.guessing.guesser import guesser_of
from wordtafl.guessing.guesses import Guess
from wordtafl.language.aliases import without_aliases
from wordtafl.language.folding import fold, respelt
from wordtafl.language.lengths import lengths_of, misfit
from wordtafl.language.pasting import cleaned
from wordtafl.lexicon.entries import MAX_WORD_LETTERS
from wordtafl.lexicon.lexicon import Lexicon


def guesses_at(text: str, lexicon: Lexicon) -> list[Guess]:
    """None where the lexicon says what the word is. Length marks put those that fit them first."""
    if len(text) > MAX_WORD_LETTERS:
        return []
    language = lexicon.language
    word = cleaned(text, language).replace("-", "")
    spellings = without_aliases(word.lower(), language), word
    keys = [*dict.fromkeys(respelt(fold(spelling, language), language) for spelling in spellings)]
    if len(word.split()) != 1 or any(_is_explained(key, lexicon) for key in keys):
        return []
    guesses = [guess for key in keys for guess in guesser_of(lexicon).guesses(key)]
    marks, by_lemma = lengths_of(word), dict[str, Guess]()
    for guess in sorted(guesses, key=lambda g: (misfit(marks, lengths_of(g.form)), -g.weight)):
        by_lemma.setdefault(guess.lemma, guess)
    return [*by_lemma.values()]


def _is_explained(key: str, lexicon: Lexicon) -> bool:
    entry = lexicon.entry(key)
    return bool(entry and (entry.status != "word" or any(r.lemma for r in entry.readings)))
