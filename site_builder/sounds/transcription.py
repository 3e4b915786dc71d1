"""A headword in the International Phonetic Alphabet."""

import re
from collections.abc import Iterable

from site_builder.sounds.letters import LetterSounds, UnreadableError
from site_builder.sounds.stock import Stock
from site_builder.sounds.stress import Stress
from site_builder.sounds.table import MAIN, SEAM, SECONDARY, SoundsFile

_ELEMENT = re.compile(f"[{MAIN}{SECONDARY}{SEAM}][^{MAIN}{SECONDARY}{SEAM}]+")


class Transcriber:
    """A language's table, with the headwords and parts of speech of its lexicon."""

    def __init__(self, table: SoundsFile, words: Iterable[tuple[str, str]]) -> None:
        stock = Stock(table.shapes, ((_uncapitalised(word), pos) for word, pos in words))
        self.stress, self.letters = Stress(table, stock), LetterSounds(table)

    def ipa(self, headword: str, pos: str) -> str:
        """Empty for a word with a letter that the table lacks, as a foreign name may have."""
        try:
            return " ".join(
                "".join(map(self._said, self.elements(word, pos))) for word in headword.split()
            )
        except UnreadableError:
            return ""

    def elements(self, word: str, pos: str) -> list[str]:
        """Each after its mark. A hyphen in the word is the seam of a compound."""
        members = (self.stress.marked(_uncapitalised(m), pos) for m in word.split("-") if m)
        marked = next(members, "") + "".join(m.replace(MAIN, SECONDARY) for m in members)
        return _ELEMENT.findall(marked)

    def _said(self, element: str) -> str:
        return element[0].strip(SEAM) + self.letters.of(element)


def _uncapitalised(word: str) -> str:
    """A later capital is a letter of its own: RāðulfR."""
    return word[:1].lower() + word[1:]
