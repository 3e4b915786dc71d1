"""The dictionary words that the lexicon does not publish, and the files that guessing needs."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from site_builder.lexicons.stem_files import ReserveWord, render_stem_files
from site_builder.old_english.dictionaries.classification import PARTICLES
from site_builder.old_english.headwords import headword
from site_builder.old_english.linking.ids import assign_ids
from site_builder.old_english.linking.lemmatisation import Lemmatisation
from site_builder.old_english.morphology.dots import Dots
from site_builder.old_english.morphology.lexeme import Lexeme
from site_builder.old_english.shapes import Shapes

IN_GLOSSES = 0.4
"""How much less likely a text is to have a word that is known only from glossaries."""
_PARTICLE = re.compile("|".join(sorted(PARTICLES, key=len, reverse=True)))


def reserve_of(words: Lemmatisation) -> tuple[list[Lexeme], dict[str, str]]:
    """Copies of the words that have no id yet, each with one, and the rows of those new ids."""
    rest = [x for x in words.lexemes if not x.id and not x.sources[0].startswith("derived ")]
    reserve = [replace(x) for x in sorted(rest, key=lambda x: -round(x.prior, 6))]
    taken = words.register | {x.id: x.sources[0] for x in words.lexemes if x.id}
    return reserve, assign_ids(reserve, taken, words.reserved)


def guessing_files(listed: Sequence[Lexeme], words: Lemmatisation, dots: Dots) -> dict[str, str]:
    """By file name. `listed` are the lexicon's lemmas, commonest first."""
    reserve, _ = reserve_of(words)
    lexemes = [*listed, *reserve]
    parts = _Parts(lexemes)
    shapes = Shapes(lexemes, words.spelling, words.references)
    rows = (_row(lexeme, dots, parts.of(lexeme)) for lexeme in reserve)
    return render_stem_files(shapes, rows, shapes.beginnings())


def _row(lexeme: Lexeme, dots: Dots, parts: Sequence[str]) -> ReserveWord:
    word = headword(lexeme, "", dots)
    expected = f"{lexeme.prior * (IN_GLOSSES if lexeme.gloss_only else 1):.1g}"
    source = "; ".join(dict.fromkeys(lexeme.sources))
    return ReserveWord(
        word.id, word.headword, word.pos, word.grammar, expected, source, " ".join(parts)
    )


class _Parts:
    """Of homonyms, the commonest is taken for a part."""

    def __init__(self, lexemes: Sequence[Lexeme]) -> None:
        self._by_entry = {entry: lexeme for lexeme in lexemes for entry in lexeme.sources}
        self._by_headword = defaultdict(list)
        for lexeme in lexemes:
            self._by_headword[lexeme.headword].append(lexeme)

    def of(self, lexeme: Lexeme) -> list[str]:
        """None unless all are known."""
        entry, _, kind = lexeme.sources[0].rpartition(" ")
        if lexeme.simplex and lexeme.simplex.pos == lexeme.pos:
            simplex = self._by_entry.get(lexeme.simplex.sources[0])
            return ["ge-", simplex.id] if simplex else []
        if kind in ("lice", "adv") and entry in self._by_entry:
            return [self._by_entry[entry].id, "-līce" if lexeme.base.endswith("līce") else "-e"]
        parts = [*self._first(lexeme.prefix), self._word(lexeme.base, lexeme.pos)]
        return parts if lexeme.prefix and all(parts) else []

    def _first(self, letters: str) -> Iterator[str]:
        if letters in PARTICLES:
            yield letters + "-"
        elif (word := self._element(letters)) or (
            letters.endswith("ge") and (word := self._element(letters[:-2]))
        ):
            yield word
        elif particle := _PARTICLE.match(letters):
            yield particle[0] + "-"
            yield from self._first(letters[particle.end() :])
        else:
            yield ""

    def _element(self, letters: str) -> str:
        """A first element may have lost its vowel, or be a genitive."""
        stems = letters, re.sub("(es|an|[ae])$", "", letters)
        words = (stem + vowel for stem in stems for vowel in ("", "e", "u", "a"))
        return next(filter(None, (self._word(word, "noun", "adjective") for word in words)), "")

    def _word(self, letters: str, *kinds: str) -> str:
        return next((x.id for x in self._by_headword.get(letters, ()) if x.pos in kinds), "")
