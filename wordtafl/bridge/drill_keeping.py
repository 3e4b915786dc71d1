"""Messages that keep a deck safe: backups, and the mending of dates."""

from base64 import b64decode
from contextlib import suppress
from typing import TypedDict

from wordtafl.bridge.desk import Desk
from wordtafl.bridge.drill_deck import DeckChange, Parts, changed, deck_of
from wordtafl.bridge.messages import message
from wordtafl.drill.backups import Backup, read_backup, write_backup
from wordtafl.drill.clocks import redated
from wordtafl.drill.deck import Deck
from wordtafl.drill.memory import Now
from wordtafl.drill.restoring import gain
from wordtafl.drill.risks import Risks, risks_of
from wordtafl.errors import InputError
from wordtafl.reading.notebook import NotebookEntry, news, read_stored_note, standing


class RestoredDeck(DeckChange):
    lang: str
    words: int
    removed: int
    reviews: int
    dropped: int
    sentences: int
    cells: int
    letters: int
    lessons: int
    places: int
    dailies: int


class Restored(TypedDict):
    decks: list[RestoredDeck]
    options: dict[str, str]
    made: int
    notes: list[NotebookEntry]
    """The texts and corrections that are new here."""


class BackupFile(TypedDict):
    text: str
    unread: int
    """How many of the notes it lacks, because they cannot be read."""


@message
def back_up(
    _desk: Desk, stored: dict[str, Parts], options: dict[str, str], notes: list[str], now: Now
) -> BackupFile:
    """A backup of the parts of each language, each record of options, and the notebook."""
    decks = {lang: deck_of(parts) for lang, parts in stored.items()}
    read = _readable(notes)
    text = write_backup(Backup(decks, options, now.time, standing(read)))
    return {"text": text, "unread": len(notes) - len(read)}


@message
def restore(
    _desk: Desk, stored: dict[str, Parts], notes: list[str], file: str, now: Now
) -> Restored:
    """What a backup, given in Base64, brings to the stored decks and notebook."""

    def restored(lang: str, deck: Deck) -> RestoredDeck:
        gained = gain(deck_of(stored.get(lang, ())), deck, now)
        return RestoredDeck(
            lang=lang,
            words=gained.words,
            removed=gained.removed,
            reviews=gained.reviews,
            dropped=gained.dropped,
            sentences=gained.sentences,
            cells=gained.cells,
            letters=gained.letters,
            lessons=gained.lessons,
            places=gained.places,
            dailies=gained.dailies,
            **changed(gained.change),
        )

    decks, options, made, brought = read_backup(b64decode(file))
    return {
        "decks": [restored(*item) for item in decks.items()],
        "options": dict(options),
        "made": made,
        "notes": news(_readable(notes), brought),
    }


@message
def risks(_desk: Desk, parts: Parts, now: Now, backed_up: int) -> Risks:
    """`backed_up` is the time of the last backup, or 0."""
    return risks_of(deck_of(parts), now, backed_up)


@message
def redate(_desk: Desk, parts: Parts, now: Now) -> DeckChange:
    """Move back the reviews that are dated after today."""
    return changed(redated(deck_of(parts), now))


def _readable(notes: list[str]) -> list[NotebookEntry]:
    read = []
    for note in notes:
        with suppress(InputError):
            read.append(read_stored_note(note))
    return read
