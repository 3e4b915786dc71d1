"""The words of a language, however they are stored."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property

from wordtafl.language.definition import WORD_LIST, Language
from wordtafl.language.folding import fold
from wordtafl.lexicon.entries import Entry, Lemma, Reading
from wordtafl.lexicon.prefixes import Prefix

_LISTED = (Reading("", (), frozenset(WORD_LIST.modes)),)


class Lexicon:
    """Sorted keys, whose entries and lemmas are decoded when they are first asked for."""

    def __init__(
        self,
        language: Language,
        keys: Sequence[str],
        entry_at: Callable[[int], Entry],
        links: Callable[[], Iterable[tuple[str, str]]] = tuple,
        lemmas: Iterable[Lemma] = (),
        redirects: Mapping[str, str] | None = None,
    ) -> None:
        """`links` yields a (key, lemma id) for every reading, without decoding the entries."""
        self.language = language
        self.keys = keys
        self.root = Prefix.root(keys)
        self.redirects = redirects or {}
        self._entry_at = cache(entry_at)
        self._links = links
        self._lemmas = lemmas

    @classmethod
    def from_words(cls, words: Iterable[str]) -> "Lexicon":
        """A lexicon in which every word is a group of its own. It folds case only."""
        keys = sorted({fold(word, WORD_LIST) for word in words} - {""})
        return cls(WORD_LIST, keys, lambda index: Entry(keys[index], readings=_LISTED))

    @cached_property
    def lemmas(self) -> Mapping[str, Lemma]:
        return {lemma.id: lemma for lemma in self._lemmas}

    def entry(self, key: str) -> Entry | None:
        index = bisect_left(self.keys, key)
        listed = index < len(self.keys) and self.keys[index] == key
        return self._entry_at(index) if listed else None

    def has_prefix(self, letters: str) -> bool:
        index = bisect_left(self.keys, letters)
        return index < len(self.keys) and self.keys[index].startswith(letters)

    def lemma(self, lemma_id: str) -> Lemma | None:
        """The lemma that has this id, or that it was merged into."""
        return self.lemmas.get(self.redirects.get(lemma_id, lemma_id))

    def forms_of(self, lemma_id: str) -> list[tuple[str, Reading]]:
        """Every key that can be read as this lemma, with that reading."""
        return [
            (entry.key, reading)
            for entry in map(self.entry, self._keys_by_lemma.get(lemma_id, ()))
            if entry
            for reading in entry.readings
            if reading.lemma == lemma_id
        ]

    @cached_property
    def headwords(self) -> Mapping[str, list[Lemma]]:
        """The lemmas by their folded headwords, commonest first."""
        index = defaultdict(list)
        for lemma in sorted(self.lemmas.values(), key=lambda lemma: -lemma.occurrences):
            index[fold(lemma.headword, self.language)].append(lemma)
        return dict(index)

    @cached_property
    def _keys_by_lemma(self) -> Mapping[str, Iterable[str]]:
        index: dict[str, dict[str, None]] = defaultdict(dict)
        for key, lemma_id in self._links():
            index[lemma_id][key] = None
        index.pop("", None)
        return index
