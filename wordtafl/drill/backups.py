"""A backup file: the deck of every language, and the learner's options, texts and corrections."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple
from zlib import crc32

from wordtafl.drill.clocks import DAY, impossible
from wordtafl.drill.deck import Deck
from wordtafl.drill.formats import Json, deck_json, is_time, read_deck, with_memories
from wordtafl.drill.memory import Day
from wordtafl.errors import InputError
from wordtafl.formats.typed_files import decode
from wordtafl.formats.versions import check_version, damaged, read_object
from wordtafl.reading.notebook import MAX_NOTES, NotebookEntry, note_json, read_note

FORMAT = "wordtafl-backup"
VERSION = 4
MAX_BACKUP_BYTES = 20_000_000

_SUBJECT = "This file"
_LANGUAGE = re.compile(r"[\w-]{1,20}")


class Backup(NamedTuple):
    decks: Mapping[str, Deck]
    """By language."""
    options: Mapping[str, str]
    """The JSON of each record of options, by its name. Only the pages understand these."""
    made: int
    """Milliseconds since 1970. Version 1 does not say, and has 0."""
    notes: Sequence[NotebookEntry] = ()


def write_backup(backup: Backup) -> str:
    """Only what happened is written: the schedule follows from it."""
    decks = {lang: deck_json(deck, memory=False) for lang, deck in sorted(backup.decks.items())}
    options = {name: json.loads(record) for name, record in backup.options.items()}
    data = {"format": FORMAT, "version": VERSION, "made": backup.made}
    data |= {"options": options, "decks": decks, "notes": [*map(note_json, backup.notes)]}
    return _compact(data | {"checksum": _checksum(data)}) + "\n"


def read_backup(file: bytes) -> Backup:
    """All of a backup, or a refusal."""
    data = _read_json(file)
    check_version(data.get("version"), VERSION, _SUBJECT)
    checksum = data.pop("checksum", None)
    if (checksum or data["version"] > 1) and checksum != _checksum(data):
        raise damaged(_SUBJECT, "it has changed since it was made, as its checksum shows")
    decks, options, made = data.get("decks"), data.get("options", {}), data.get("made", 0)
    if not isinstance(decks, dict) or not all(map(_LANGUAGE.fullmatch, decks)):
        raise damaged(_SUBJECT, "it has no decks by language")
    if not isinstance(options, dict) or not is_time(made):
        raise damaged(_SUBJECT)
    notes = data.get("notes", [])
    if not isinstance(notes, list) or len(notes) > MAX_NOTES:
        raise damaged(_SUBJECT, f"its notes are no list of at most {MAX_NOTES:,}")
    notes = tuple(read_note(note, _SUBJECT) for note in notes)
    decks = {lang: read_deck(deck, _SUBJECT, memory=False) for lang, deck in decks.items()}
    for deck in decks.values():
        _check_days(deck)
    return Backup(
        {lang: with_memories(deck) for lang, deck in decks.items()},
        {name: _compact(record) for name, record in options.items()},
        made,
        notes,
    )


def _read_json(file: bytes) -> Json:
    if len(file) > MAX_BACKUP_BYTES:
        raise InputError(f"{_SUBJECT} is over {MAX_BACKUP_BYTES // 10**6} MB: it is not a backup.")
    not_ours = InputError(f"{_SUBJECT} is not a Wordtafl backup.")
    try:
        text = decode(file, _SUBJECT)
    except InputError as error:
        raise not_ours from error
    # Mail breaks a long line anywhere, and a line break never means anything in JSON.
    unbroken = text.replace("\r", "").replace("\n", "")
    if FORMAT not in unbroken:
        raise not_ours
    data = None
    with suppress(InputError):
        data = read_object(unbroken, _SUBJECT)
    data = data or read_object(text, _SUBJECT)  # whose refusal gives the file's own line
    if data.get("format") != FORMAT:
        raise not_ours
    return data


def _checksum(data: Json) -> str:
    """Of the values, so that it outlasts any change of layout, order or encoding."""
    return f"{crc32(_compact(data, sort_keys=True).encode()):08x}"


def _compact(value: object, *, sort_keys: bool = False) -> str:
    return json.dumps(value, separators=(",", ":"), sort_keys=sort_keys)


def _check_days(deck: Deck) -> None:
    """Each review is dated twice, which shows damage even where there is no checksum."""
    for lemma, card in deck.cards.items():
        for time, day, _ in impossible(card.reviews):
            dates = f"{_in_words(time // DAY)} and {_in_words(day)}"
            raise damaged(_SUBJECT, f"one review is dated both {dates}", at=lemma)


def _in_words(day: Day) -> str:
    when = date(1970, 1, 1) + timedelta(days=day)
    return f"{when.day} {when:%B %Y}"
