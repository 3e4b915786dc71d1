"""The one normaliser, for corpora, typed words and boards alike."""

import re
import sys
from functools import cache
from itertools import groupby

from wordtafl.errors import InputError
from wordtafl.language.definition import Language

if sys.version_info >= (3, 14):  # as in Pyodide, whose own tables are Unicode 16
    import unicodedata
else:
    import unicodedata2 as unicodedata

MAX_STACKED_MARKS = 250
"""Normalising sorts the marks on a letter, in a time that grows with their number squared."""
_FIRST_MARK = "\u0300"
"""No character before this one combines with its neighbour, so each can be folded by itself."""

# `str.lower` follows the interpreter's Unicode, and Python 3.11's lacks these capitals.
_NEWER_CAPITALS = {
    **dict(zip("\u1c89\ua7cb\ua7cc\ua7da\ua7dc", "\u1c8a\u0264\ua7cd\ua7db\u019b", strict=True)),
    **{chr(garay): chr(garay + 0x20) for garay in range(0x10D50, 0x10D66)},
}


def fold(text: str, language: Language, *, keep: str = "") -> str:
    """The key of a spelling: no case, no marks, and one letter for each set of letter forms.

    A mark stays where it makes a letter of the alphabet or the table: ǭ is ǫ if that is one.
    Letters outside the alphabet pass through, so that a caller can name them. Those in `keep`
    escape the language's table.
    """
    if text.isascii() and not (
        language.foldings or language.keep_case or language.single_geminates
    ):
        return text.lower()  # what follows comes to the same, but a long word list would wait
    if max(text, default="") < _FIRST_MARK:
        letters = text.translate(_table(language, keep))
    else:
        letters = _folded_letters(text, language, keep)
    if language.single_geminates:
        return "".join(letter for letter, _ in groupby(letters))
    return letters


def _table(language: Language, keep: str) -> list[str]:
    tables = language.folding_tables
    if keep not in tables:
        tables[keep] = [_folded_letters(chr(n), language, keep) for n in range(ord(_FIRST_MARK))]
    return tables[keep]


def _folded_letters(text: str, language: Language, keep: str) -> str:
    letters = "".join(c if c in language.keep_case else small(c) for c in text)
    if language.strip_marks:
        apart = decomposed(letters)
        for parts, letter in _marked_letters(language.known_letters):
            apart = apart.replace(parts, letter)
        letters = "".join(c for c in apart if category(c) not in ("Mn", "Cf"))
    table = language.foldings
    return "".join(c if c in keep else table.get(c, c) for c in composed(letters))


@cache
def _marked_letters(letters: str) -> list[tuple[str, str]]:
    """The decomposition of each letter that has one, with the letter, longest first."""
    pairs = ((decomposed(letter), letter) for letter in letters)
    return sorted((pair for pair in pairs if pair[0] != pair[1]), key=lambda pair: -len(pair[0]))


def small(letter: str) -> str:
    return _NEWER_CAPITALS.get(letter) or letter.lower()


def composed(text: str) -> str:
    """Text in NFC, so that a letter with a mark is one character wherever Unicode has one."""
    return str(unicodedata.normalize("NFC", _bounded(text)))


def decomposed(text: str) -> str:
    """Text in NFD, with every mark apart from its letter."""
    return str(unicodedata.normalize("NFD", _bounded(text)))


def undotted(word: str) -> str:
    """A headword as the tables of forms spell it, without the dots of ċ and ġ."""
    return composed(decomposed(word).replace("\u0307", ""))


def compatible(text: str) -> str:
    """Text in NFKC, without ligatures or the letter forms of typography and mathematics."""
    return str(unicodedata.normalize("NFKC", _bounded(text)))


def category(character: str) -> str:
    return str(unicodedata.category(character))


def _bounded(text: str) -> str:
    if len(text) > MAX_STACKED_MARKS and not text.isascii():
        marks = "".join(c for c in set(text) if category(c)[0] == "M")
        if marks and re.search(f"(?<![{marks}])[{marks}]{{{MAX_STACKED_MARKS + 1}}}", text):
            raise InputError(f"The text has over {MAX_STACKED_MARKS} accents on one letter.")
    return text


def respelt(key: str, language: Language) -> str:
    """A key with the letters that stand in for those on no die."""
    return fold("".join(language.stand_ins.get(letter, letter) for letter in key), language)


def strangers(key: str, language: Language) -> list[str]:
    """The characters of a key that are on none of the language's dice, in order."""
    if language.alphabet:
        return list(dict.fromkeys(c for c in key if c not in language.alphabet))
    return list(dict.fromkeys(c for c in key if category(c)[0] not in "LM"))
