"""Starter decks: by frequency, by part of speech, and those that `tables/decks.toml` names."""

import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from site_builder.lexicons.stored import StoredLexicon
from site_builder.site import Files
from site_builder.site.shards import data_file
from wordtafl.errors import InputError
from wordtafl.vocabulary.word_lists import MAX_ENTRIES

_BANDS = ((0, 100), (100, 300), (300, 500), (500, 1000), (1000, 2000))
_OPEN_CLASSES = ("noun", "verb", "adjective", "adverb")
_WORDS_OF_A_CLASS = 200


class Starter(NamedTuple):
    name: str
    """Permanent: a learner's deck stores it."""
    title: str
    kind: str
    lemmas: list[str]


def deck_files(stored: StoredLexicon) -> Files:
    """The starter decks, and the running words that a learner's share is a share of."""
    forms = (stored.form(key) for key in stored.lexicon.keys)
    words = sum(form.counts.total() for form in forms if form and form.status == "word")
    decks = [deck._asdict() for deck in starter_decks(stored)]
    return {"decks.bin": data_file({"starters": decks, "running_words": words})}


def starter_decks(stored: StoredLexicon) -> list[Starter]:
    """Only words with a gloss, since a drill asks by meaning."""
    lemmas = stored.lexicon.lemmas
    attested = (lemma for lemma in lemmas.values() if lemma.occurrences and lemma.gloss)
    ranked = [m.id for m in sorted(attested, key=lambda m: (-m.occurrences, m.id))]
    decks = [*_by_frequency(ranked), *_by_class(ranked, stored), *_by_text(stored)]
    return [deck for deck in decks if deck.lemmas]


def _by_frequency(ranked: list[str]) -> Iterator[Starter]:
    for start, stop in _BANDS:
        band = ranked[start:stop]
        title = f"The {len(band)} commonest words"
        if start:
            title = f"Words {start + 1:,} to {start + len(band):,}"
        yield Starter(f"commonest-{stop}", title, "By frequency", band)


def _by_class(ranked: list[str], stored: StoredLexicon) -> Iterator[Starter]:
    classes: dict[str, list[str]] = {pos: [] for pos in (*_OPEN_CLASSES, "other")}
    for lemma in ranked:
        classes.get(stored.lexicon.lemmas[lemma].pos, classes["other"]).append(lemma)
    for pos, lemmas in classes.items():
        title = f"Common {pos}s" if pos in _OPEN_CLASSES else "Pronouns and other small words"
        yield Starter(pos, title, "By part of speech", lemmas[:_WORDS_OF_A_CLASS])


def _by_text(stored: StoredLexicon) -> Iterator[Starter]:
    path = stored.folder / "tables" / "decks.toml"
    decks: list[Mapping[str, Any]] = []
    if path.exists():
        decks = tomllib.loads(path.read_text(encoding="utf-8"))["deck"]
    vocabularies = _vocabularies(stored, {t for deck in decks for t in deck.get("texts", ())})
    for deck in decks:
        texts, listed = deck.get("texts", ()), deck.get("lemmas", ())
        unknown = [t for t in texts if t not in stored.texts]
        unknown += [name for name in listed if not stored.lexicon.lemma(name)]
        if unknown:
            raise InputError(f"{path} names {', '.join(unknown)}, which the lexicon lacks.")
        counts = sum((vocabularies[text] for text in texts), Counter[str]())
        lemmas = map(stored.lexicon.lemma, [*listed, *(name for name, _ in counts.most_common())])
        glossed = dict.fromkeys(lemma.id for lemma in lemmas if lemma and lemma.gloss)
        yield Starter(deck["name"], deck["title"], "By text", list(glossed)[:MAX_ENTRIES])


def _vocabularies(stored: StoredLexicon, texts: Iterable[str]) -> dict[str, Counter[str]]:
    """How often each lemma is the likeliest reading of a word, in each of the texts."""
    counts = {text: Counter[str]() for text in texts}
    for key in stored.lexicon.keys if counts else ():
        form = stored.form(key)
        if form and form.status == "word":
            for text in counts.keys() & form.texts.keys():
                counts[text][stored.analyses(key)[0].reading.lemma] += form.texts[text]
    return counts
