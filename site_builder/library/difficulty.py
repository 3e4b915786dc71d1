"""How hard a text is for a learner who has the core vocabulary, in the spelling that is taught."""

from bisect import bisect_right
from functools import cache

from site_builder.files.resources import start_rules
from site_builder.library.contents import Scale
from wordtafl.language.folding import fold, respelt
from wordtafl.language.pasting import cleaned
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.reading.passages import Passage, sentences_of, words_of

_COUNTED = ("word", "unknown")
"""Names, figures and foreign words are no vocabulary."""
_LONGEST_SENTENCE = 40
"""Beyond this mean, an edition only lacks its stops."""


class Gauge:
    def __init__(self, lexicon: Lexicon, scale: Scale) -> None:
        self._lexicon, self._scale = lexicon, scale
        language = lexicon.language
        self._mode = start_rules(language.code).get("mode", language.default_mode)
        self._taught_as = cache(self._lemmas_of)

    def score(self, passage: Passage) -> float:
        """Strange words count most, and then long sentences and the word order of verse."""
        lengths = [len(sentence) for sentence in sentences_of(passage)] or [0]
        length = min(sum(lengths) / len(lengths), _LONGEST_SENTENCE)
        syntax = self._scale.sentence_word * length + self._scale.verse * passage.verse
        return self._strange_share(passage) + syntax

    def _strange_share(self, passage: Passage) -> float:
        """Of running words that are no core word in a spelling of the starting mode, per cent."""
        words = ((word.text, passage.meanings[word.meanings[0]]) for word in words_of(passage))
        familiar = [
            meaning.level == "core" and meaning.lemma in self._taught_as(text)
            for text, meaning in words
            if meaning.kind in _COUNTED
        ]
        return 100 * familiar.count(False) / len(familiar) if familiar else 100

    def grade(self, score: float) -> int:
        return 1 + bisect_right(self._scale.grades, score)

    def _lemmas_of(self, text: str) -> set[str]:
        language = self._lexicon.language
        entry = self._lexicon.entry(respelt(fold(cleaned(text, language), language), language))
        return {r.lemma for r in (entry.readings if entry else ()) if self._mode in r.modes}
