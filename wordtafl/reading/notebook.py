"""A reader's own texts and corrections, as the browser stores them and a backup holds them.

A note never changes. An edit is a new note that names those it replaces, so notebooks merge by
pooling their notes, and a text that was edited in two places is kept in both its versions.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeVar, get_args, get_type_hints

from wordtafl.errors import InputError
from wordtafl.formats.typed_files import refuse_documents
from wordtafl.formats.versions import check_version, damaged, read_object
from wordtafl.reading.corrections import MAX_GLOSS, Correction

VERSION = 1
MAX_TEXT = 150_000
"""In characters: all of Beowulf."""
MAX_TEXT_BYTES = 1_000_000
MAX_TITLE = 120
MAX_NOTES = 50_000

_ID = re.compile(r"[0-9a-z]{1,20}")
_LANGUAGE = re.compile(r"[\w-]{1,20}")
_LONGEST_FIELD = 1000
_LAST_NUMBER = 10**13
_Record = TypeVar("_Record")


class OwnText(NamedTuple):
    title: str
    body: str
    verse: bool
    first: int = 0
    """The number of its first line, where it was cut from a longer text."""


class NotebookEntry(NamedTuple):
    """A text, a correction, or with neither the withdrawal of what it replaces."""

    id: str
    lang: str
    time: int
    replaces: tuple[str, ...] = ()
    """Oldest first, so that the first names a text through all its edits."""
    text: OwnText | None = None
    correction: Correction | None = None
    about: str = ""
    """The text that a correction belongs to: `own:ID` or `text:ID`."""


def check_text(text: OwnText) -> None:
    if len(text.body) > MAX_TEXT:
        raise InputError(
            f"This text has {len(text.body):,} characters, and the limit is {MAX_TEXT:,}. "
            "Divide it into parts."
        )
    if len(text.title) > MAX_TITLE:
        raise InputError(f"A title has at most {MAX_TITLE} characters.")
    refuse_documents(text.body, "This text")


def standing(notes: Iterable[NotebookEntry]) -> list[NotebookEntry]:
    """Those that no other replaces, oldest first."""
    by_id = {note.id: note for note in notes}
    replaced = {name for note in by_id.values() for name in note.replaces}
    kept = (note for name, note in by_id.items() if name not in replaced)
    return sorted(kept, key=lambda note: (note.time, note.id))


def news(held: Sequence[NotebookEntry], backup: Sequence[NotebookEntry]) -> list[NotebookEntry]:
    """What a backup adds to a notebook. It brings back a deleted text, and undoes no edit."""
    known = {note.id for note in held}
    return [note for note in standing([*backup, *held]) if note.id not in known]


def note_json(note: NotebookEntry) -> dict[str, Any]:
    return {"v": VERSION, **record_json(note)}


def read_stored_note(text: str) -> NotebookEntry:
    subject = "One of your texts or corrections"
    return read_note(read_object(text, subject), subject)


def read_note(data: Any, subject: str) -> NotebookEntry:
    if not isinstance(data, dict):
        raise damaged(subject, "a text or correction has the wrong shape")
    check_version(data.get("v"), VERSION, subject)
    note = read_record(NotebookEntry, data, subject)
    named = all(map(_ID.fullmatch, (note.id, *note.replaces))) and _LANGUAGE.fullmatch(note.lang)
    if not named or note.id in note.replaces or (note.text and note.correction):
        raise damaged(subject, "a text or correction has no proper name")
    return note


def record_json(record: Any) -> dict[str, Any]:
    fields = record._asdict().items()
    return {name: record_json(v) if hasattr(v, "_fields") else v for name, v in fields}


def read_record(kind: type[_Record], data: Any, subject: str) -> _Record:
    """One of this module's records from JSON that anyone may have written."""
    try:
        record: _Record = _checked(kind, data, "")
    except (KeyError, TypeError) as error:
        raise damaged(subject, "a value is missing, too long or of the wrong kind") from error
    return record


def _checked(kind: Any, value: Any, field: str) -> Any:
    options = get_args(kind)
    if hasattr(kind, "_fields"):
        return kind(*(_checked(part, value[name], name) for name, part in _fields(kind)))
    if type(None) in options:
        return None if value is None else _checked(options[0], value, field)
    if ... in options and type(value) is list:
        return tuple(_checked(options[0], item, field) for item in value)
    longest = {"body": MAX_TEXT, "title": MAX_TITLE, "gloss": MAX_GLOSS}.get(field, _LONGEST_FIELD)
    if (
        (kind is str and type(value) is str and len(value) <= longest)
        or (kind is int and type(value) is int and 0 <= value < _LAST_NUMBER)
        or (kind is bool and type(value) is bool)
        or (type(value) is str and value in options)
    ):
        return value
    raise TypeError(field)


@cache
def _fields(kind: Any) -> list[tuple[str, Any]]:
    return list(get_type_hints(kind).items())
