"""The words of a language, however they are stored."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property

from wordtafl.language.aliases import without_aliases
from wordtafl.language.definition import WORD_LIST, Language
from wordtafl.language.folding import decomposed, fold
from wordtafl.language.pasting import cleaned
from wordtafl.lexicon.annex import Annex, no_annex
from wordtafl.lexicon.entries import Entry, Lemma, Name, PrintedForm, Reading
from wordtafl.lexicon.prefixes import Prefix
from wordtafl.lexicon.shelves import keys_near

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
        other_headwords: Iterable[tuple[str, str]] = (),
        printed_forms: Iterable[PrintedForm] = (),
        names: Iterable[tuple[str, Name]] = (),
        joins: Mapping[str, Sequence[str]] | None = None,
        keys_of: Callable[[str], Iterable[str]] | None = None,
    ) -> None:
        """`links` yields a (key, lemma id) for every reading, without decoding the entries.

        Where the keys of one lemma can be found without all those, `keys_of` takes its place.
        """
        self.language = language
        self.keys = keys
        self.keys_of = keys_of or (lambda lemma_id: self._keys_by_lemma.get(lemma_id, ()))
        self.root = Prefix.root(keys)
        self.redirects = redirects or {}
        self.joins = joins or {}
        """The keys of the words in each string that the corpora have written as one."""
        self.on_demand: dict[str, Callable[[], Lexicon]] = {}
        """For a mode whose own forms are kept apart, how to get the lexicon that has them too."""
        self.annex: Annex = no_annex
        self._entry_at = cache(entry_at)
        self._links = links
        self._lemmas = lemmas
        self._other_headwords = other_headwords
        self._printed_forms = printed_forms
        self._names = names

    @classmethod
    def from_words(cls, words: Iterable[str]) -> "Lexicon":
        """A lexicon in which every word is a group of its own. It folds case only."""
        keys = sorted({fold(word, WORD_LIST) for word in words} - {""})
        return cls(WORD_LIST, keys, lambda index: Entry(keys[index], readings=_LISTED))

    def for_mode(self, mode: str) -> "Lexicon":
        """The lexicon that has every form which a mode accepts."""
        return self.on_demand[mode]() if mode in self.on_demand else self

    @cached_property
    def lemmas(self) -> Mapping[str, Lemma]:
        return {lemma.id: lemma for lemma in self._lemmas}

    @cached_property
    def other_headwords(self) -> Mapping[str, str]:
        """By lemma id, the headword that other dictionaries use: `steinn` for `stæinn`."""
        return dict(self._other_headwords)

    @cached_property
    def printed_forms(self) -> Sequence[PrintedForm]:
        """The normalised forms whose letters do not lead to their keys, even by stand-ins."""
        return [*self._printed_forms]

    @cached_property
    def names(self) -> Mapping[str, Sequence[Name]]:
        """Those of the entries, by key."""
        index = defaultdict(list)
        for key, name in self._names:
            index[key].append(name)
        return dict(index)

    def named(self, text: str) -> list[tuple[str, Name]]:
        """The names that have typed text as their normalised form, each with its keys."""
        keys = self._headword_keys(cleaned(text, self.language).lower())
        return [pair for key in keys for pair in self._names_by_form.get(key, ())]

    def printed(self, text: str) -> list[PrintedForm]:
        """Those of `printed_forms` that typed or pasted text names."""
        key = self._headword_key(cleaned(text, self.language).lower())
        return self._forms_by_letters.get(key, [])

    def entry(self, key: str) -> Entry | None:
        start, keys = keys_near(self.keys, key)
        index = bisect_left(keys, key)
        listed = index < len(keys) and keys[index] == key
        return self._entry_at(start + index) if listed else None

    def entries(self) -> list[Entry]:
        """That of every key, in order."""
        return [*map(self._entry_at, range(len(self.keys)))]

    def has_prefix(self, letters: str) -> bool:
        _, keys = keys_near(self.keys, letters)
        index = bisect_left(keys, letters)
        return index < len(keys) and keys[index].startswith(letters)

    def lemma(self, lemma_id: str) -> Lemma | None:
        """The lemma that has this id, or that it was merged into."""
        return self.lemmas.get(self.redirects.get(lemma_id, lemma_id))

    def forms_of(self, lemma_id: str) -> list[tuple[str, Reading]]:
        """Every key that can be read as this lemma, with that reading."""
        return [
            (entry.key, reading)
            for entry in map(self.entry, sorted(set(self.keys_of(lemma_id))))
            if entry
            for reading in entry.readings
            if reading.lemma == lemma_id
        ]

    def cited(self, text: str) -> list[Lemma]:
        """The lemmas that have typed or pasted text as a headword, those so marked first.

        Headwords are not always keys: a runic lexicon's are in the Latin alphabet.
        """
        written = cleaned(text, self.language).lower()
        keys = self._headword_keys(written)
        lemmas = dict.fromkeys(lemma for key in keys for lemma in self.headwords.get(key, ()))
        return sorted(lemmas, key=lambda lemma: not self.is_headword(written, lemma))

    def is_headword(self, text: str, lemma: Lemma) -> bool:
        """Whether text is a lemma's headword with just its length marks."""
        return _lengths(text) in map(_lengths, self._headwords_of(lemma))

    @cached_property
    def headwords(self) -> Mapping[str, list[Lemma]]:
        """The lemmas by their folded headwords, commonest first."""
        index = defaultdict(list)
        for lemma in sorted(self.lemmas.values(), key=lambda lemma: -lemma.occurrences):
            for key in dict.fromkeys(map(self._headword_key, self._headwords_of(lemma))):
                index[key].append(lemma)
        return dict(index)

    def _headwords_of(self, lemma: Lemma) -> list[str]:
        return [*filter(None, (lemma.headword, self.other_headwords.get(lemma.id)))]

    def _headword_keys(self, written: str) -> list[str]:
        texts = written, without_aliases(written, self.language)
        return [*dict.fromkeys(map(self._headword_key, texts))]

    def _headword_key(self, headword: str) -> str:
        """Textbooks differ in whether they print capitals such as runic R."""
        key = fold(headword.replace("-", ""), self.language)
        return key if key.islower() else fold(key.lower(), self.language)

    @cached_property
    def _forms_by_letters(self) -> Mapping[str, list[PrintedForm]]:
        index = defaultdict(list)
        for printed in self.printed_forms:
            index[self._headword_key(printed.form)].append(printed)
        return index

    @cached_property
    def _names_by_form(self) -> Mapping[str, list[tuple[str, Name]]]:
        index, key_of = defaultdict(list), cache(self._headword_key)
        for key, names in self.names.items():
            for name in names:
                index[key_of(name.form.lower())].append((key, name))
        return index

    @cached_property
    def _keys_by_lemma(self) -> Mapping[str, Iterable[str]]:
        index: dict[str, dict[str, None]] = defaultdict(dict)
        for key, lemma_id in self._links():
            index[lemma_id][key] = None
        index.pop("", None)
        return index


def _lengths(word: str) -> str:
    """Older dictionaries print an acute for the macron, and most leave ċ and ġ undotted."""
    return decomposed(word.lower()).replace("\u0301", "\u0304").replace("\u0307", "")
