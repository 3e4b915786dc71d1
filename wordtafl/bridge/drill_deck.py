"""Messages that read or change a deck.

A page sends the `parts` that it has stored, and `now` as its time and its minutes east of UTC.
It gets back any `change` as one more part to store.
"""

from base64 import b64decode
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from wordtafl.bridge import Desk, Json
from wordtafl.bridge.words import lemma_json
from wordtafl.drill import progress as charting
from wordtafl.drill.anki import anki_text
from wordtafl.drill.deck import Deck, Listing, Wish, merged, name_of
from wordtafl.drill.formats import read_backup, read_stored, write_backup, write_stored
from wordtafl.drill.memory import Now
from wordtafl.drill.study import Study
from wordtafl.errors import InputError
from wordtafl.vocabulary.word_lists import WordList, read_list

Parts = list[str]
Clock = tuple[int, int]

_read_part = lru_cache(maxsize=64)(read_stored)
"""A part never changes once it is stored."""


def study_of(desk: Desk, lang: str, parts: Parts, now: Clock) -> Study:
    return Study(_deck_of(parts), desk.lexicon(lang), Now(*now).day)


def faults(_desk: Desk, parts: Parts) -> list[str]:
    """For each part, why it cannot be read, if it cannot."""

    def fault(part: str) -> str:
        try:
            _read_part(part)
        except InputError as error:
            return str(error)
        return ""

    return [fault(part) for part in parts]


def join(_desk: Desk, parts: Parts) -> str:
    """One part in place of many."""
    return write_stored(merged(map(_read_part, parts)))


def harvest(
    desk: Desk, lang: str, parts: Parts, now: Clock, found: list[str], missed: list[str]
) -> Json:
    change = study_of(desk, lang, parts, now).harvest(found, missed)
    origins = [card.met for card in change.cards.values()]
    return {"found": origins.count("found"), "missed": origins.count("missed"), **changed(change)}


def starred(desk: Desk, lang: str, parts: Parts, now: Clock) -> list[str]:
    cards = study_of(desk, lang, parts, now).cards
    return [name for name, card in cards.items() if card.choice == "starred"]


def choose(desk: Desk, lang: str, parts: Parts, now: Clock, lemma: str, choice: Wish) -> Json:
    return changed(study_of(desk, lang, parts, now).choose(lemma, choice, now[0]))


def set_list(
    desk: Desk, lang: str, parts: Parts, now: Clock, name: str, title: str, lemmas: list[str]
) -> Json:
    """Take up a starter deck or, with no lemmas, put any list down."""
    listing = Listing(now[0], WordList(title, lemmas))
    return changed(study_of(desk, lang, parts, now).set_list(name, listing))


def follow_link(desk: Desk, lang: str, parts: Parts, now: Clock, text: str) -> Json:
    """Take up the list that an instructor's link carries."""
    words, study = read_list(text), study_of(desk, lang, parts, now)
    name = name_of(words)
    held = name in study.deck.lists and study.deck.lists[name].words.lemmas
    change = Deck() if held else study.set_list(name, Listing(now[0], words, assigned=True))
    unknown = sum(study.lexicon.lemma(lemma) is None for lemma in words.lemmas)
    told = {"name": name, "title": words.title, "size": len(words.lemmas), "unknown": unknown}
    return told | changed(change)


def progress(desk: Desk, lang: str, parts: Parts, now: Clock) -> Json:
    """The figures for the charts, and a row for each word, removed ones too."""
    study = study_of(desk, lang, parts, now)
    removed = {name: card for name, card in study.deck.cards.items() if card.choice == "removed"}
    words = [
        {
            "id": name,
            "lemma": lemma and lemma_json(lemma),
            "choice": card.choice,
            "known": bool(card.memory and card.memory.is_known(study.today)),
            "due": card.memory and max(card.memory.due - study.today, 0),
        }
        for name, card in (study.cards | removed).items()
        for lemma in [study.lemmas.get(name) or study.lexicon.lemma(name)]
    ]
    return {
        "history": [standing._asdict() for standing in charting.history(study)],
        "forecast": charting.forecast(study),
        "days_running": charting.days_running(study),
        "words": words,
    }


def anki(desk: Desk, lang: str, parts: Parts, now: Clock) -> Json:
    study = study_of(desk, lang, parts, now)
    notes = len(study.askable)
    return {"text": anki_text(study), "notes": notes, "left_out": len(study.cards) - notes}


def back_up(_desk: Desk, stored: dict[str, Parts]) -> str:
    return write_backup({lang: _deck_of(parts) for lang, parts in stored.items()})


def restore(_desk: Desk, stored: dict[str, Parts], file: str) -> list[Json]:
    """For each language of a backup, given in Base64, what it adds to the stored deck."""
    restored = []
    for lang, backup in read_backup(b64decode(file)).items():
        held = _deck_of(stored.get(lang, ()))
        whole = merged([held, backup])
        before, after = held.members().keys(), whole.members().keys()
        counts = {
            "words": len(after - before),
            "removed": len(before - after),
            "reviews": whole.review_count() - held.review_count(),
        }
        restored.append({"lang": lang, **counts, **changed(whole.beyond(held))})
    return restored


def changed(change: Deck) -> Json:
    return {"change": write_stored(change) if change.cards or change.lists else None}


def _deck_of(parts: Iterable[str]) -> Deck:
    """The deck of the readable parts. `faults` tells of the others."""
    deck = Deck()
    for part in parts:
        with suppress(InputError):
            deck.absorb(_read_part(part))
    return deck
