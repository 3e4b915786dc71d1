"""Messages that read or change a deck. A page sends the `parts` that it has stored."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import TypedDict

from wordtafl.bridge.desk import Desk
from wordtafl.bridge.messages import message
from wordtafl.drill.anki import anki_text
from wordtafl.drill.deck import Card, Deck, Listing, Wish, merged, name_of
from wordtafl.drill.formats import read_stored, write_stored
from wordtafl.drill.memory import Now
from wordtafl.drill.progress import DeckProgress, progress_of
from wordtafl.drill.recognition import Knowledge, knowledge_of
from wordtafl.drill.searching import sought
from wordtafl.drill.study import Study
from wordtafl.errors import InputError
from wordtafl.lexicon.entries import Lemma
from wordtafl.vocabulary.word_lists import WordList, read_list

Parts = list[str]

_read_part = lru_cache(maxsize=64)(read_stored)
"""A part never changes once it is stored."""


class DeckChange(TypedDict):
    change: str | None
    """One more part for the page to store."""


class Harvest(DeckChange):
    joined: int
    """How many words entered the deck."""
    sooner: int
    """How many that were in it have moved up."""


class ListChange(DeckChange):
    undo: str | None
    """The part that would bring back the list as it was."""


class LinkedList(DeckChange):
    name: str
    title: str
    size: int
    unknown: int
    """How many of its words this lexicon lacks."""


class AnkiFile(TypedDict):
    text: str
    notes: int
    left_out: int
    """The words without a gloss."""


@message
def faults(_desk: Desk, parts: Parts) -> list[str]:
    """For each part, why it cannot be read, if it cannot."""

    def fault(part: str) -> str:
        try:
            _read_part(part)
        except InputError as error:
            return str(error)
        return ""

    return [fault(part) for part in parts]


@message
def join(_desk: Desk, parts: Parts) -> str:
    """One part in place of many."""
    return write_stored(merged(map(_read_part, parts)))


@message
def harvest(
    desk: Desk,
    lang: str,
    parts: Parts,
    now: Now,
    found: list[str],
    missed: list[str],
    hinted: list[str],
    offered: list[str] | None = None,
) -> Harvest:
    """Take in the lemmas of a finished round."""
    study = study_of(desk, lang, parts, now)
    change = study.harvest(found, missed, hinted, offered)
    joined = len(study.newcomers(change))
    return {"joined": joined, "sooner": len(change.cards) - joined, **changed(change)}


@message
def call_up(desk: Desk, lang: str, parts: Parts, now: Now, lemma: str) -> DeckChange:
    """Take in a word as soon as it is hinted at, since its round may never be finished."""
    return changed(study_of(desk, lang, parts, now).call_up([lemma]))


@message
def lucky(desk: Desk, lang: str, parts: Parts, now: Now, found: list[str]) -> list[Lemma]:
    """The rare words found that are not in the deck."""
    return study_of(desk, lang, parts, now).lucky(found)


@message
def add(_desk: Desk, found: list[str]) -> DeckChange:
    """Take in words found, however rare."""
    return changed(Deck(dict.fromkeys(found, Card("found"))))


@message
def starred(desk: Desk, lang: str, parts: Parts, now: Now) -> list[str]:
    """The ids of the starred lemmas."""
    cards = study_of(desk, lang, parts, now).cards
    return [name for name, card in cards.items() if card.choice == "starred"]


@message
def choose(desk: Desk, lang: str, parts: Parts, now: Now, lemma: str, choice: Wish) -> DeckChange:
    """Star, remove or reinstate a word."""
    return changed(study_of(desk, lang, parts, now).choose(lemma, choice, now.time))


@message
def set_list(
    desk: Desk, lang: str, parts: Parts, now: Now, name: str, title: str, lemmas: list[str]
) -> ListChange:
    """Take up a starter deck or, with no lemmas, put any list down."""
    study = study_of(desk, lang, parts, now)
    change = study.set_list(name, Listing(now.time, WordList(title, lemmas)))
    return {"undo": changed(study.unset_list(change))["change"], **changed(change)}


@message
def follow_link(desk: Desk, lang: str, parts: Parts, now: Now, text: str) -> LinkedList:
    """Take up the list that an instructor's link carries."""
    words, study = read_list(text), study_of(desk, lang, parts, now)
    return {
        "name": name_of(words),
        "title": words.title,
        "size": len(words.lemmas),
        "unknown": sum(study.lexicon.lemma(lemma) is None for lemma in words.lemmas),
        **changed(study.assign(words, now.time)),
    }


@message
def progress(desk: Desk, lang: str, parts: Parts, now: Now) -> DeckProgress:
    """The figures for the charts, and a row for each word."""
    return progress_of(study_of(desk, lang, parts, now))


@message
def knowledge(desk: Desk, lang: str, parts: Parts, now: Now) -> Knowledge:
    """What the learner would recognise in a text."""
    return knowledge_of(study_of(desk, lang, parts, now))


@message
def search(desk: Desk, lang: str, parts: Parts, now: Now, query: str) -> list[str]:
    """The ids of the deck's words that fit a query."""
    return sought(query, study_of(desk, lang, parts, now), desk.referee(lang))


@message
def anki(desk: Desk, lang: str, parts: Parts, now: Now) -> AnkiFile:
    """The deck as a file for Anki."""
    study = study_of(desk, lang, parts, now)
    notes = len(study.askable)
    return {"text": anki_text(study), "notes": notes, "left_out": len(study.cards) - notes}


def study_of(desk: Desk, lang: str, parts: Parts, now: Now) -> Study:
    return Study(deck_of(parts), desk.lexicon(lang), now.day)


def changed(change: Deck) -> DeckChange:
    return {"change": write_stored(change) if change != Deck() else None}


def deck_of(parts: Iterable[str]) -> Deck:
    """The deck of the readable parts. `faults` tells of the others."""
    deck = Deck()
    for part in parts:
        with suppress(InputError):
            deck.absorb(_read_part(part))
    return deck
