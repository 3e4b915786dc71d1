"""A reader's own texts and corrections, as the browser stores them and a backup holds them.

A note never changes. An edit is a new note that names those it replaces, so notebooks merge by
pooling their notes, and a text that was edited in two places is kept in both its versions.
An edit writes the text's corrections anew for that version, so each version has its own.
"""

import re
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Literal, NamedTuple

from wordtafl.errors import InputError
from wordtafl.formats.records import Longest, read_record, record_json
from wordtafl.formats.typed_files import refuse_documents
from wordtafl.formats.versions import check_version, damaged, read_object
from wordtafl.reading.anchors import Anchor
from wordtafl.reading.passages import WordKind

VERSION = 1
MAX_TEXT = 150_000
"""In characters: all of Beowulf."""
MAX_KEPT = 2_000_000
"""In all texts. A browser stores some five million characters, and the decks need their share."""
MAX_TEXT_BYTES = 1_000_000
MAX_TITLE = 120
MAX_GLOSS = 300
MAX_NOTES = 50_000

_ID = re.compile(r"[0-9a-z]{1,20}")
_LANGUAGE = re.compile(r"[\w-]{1,20}")

Scope = Literal["here", "spelling", "lemma"]
"""One word, every word that is spelt so, or for a gloss every form of its lemma."""


class Correction(NamedTuple):
    anchor: Anchor
    scope: Scope
    kind: WordKind
    lemma: str
    """Only a permanent id. A guess is known again by its headword and part of speech."""
    headword: str
    pos: str
    usual: str
    """The gloss that it had, for a release that no longer has the word."""
    parse: str
    """If empty, each word keeps its own."""
    gloss: Annotated[str, Longest(MAX_GLOSS)]
    """The reader's own, if any."""


class OwnText(NamedTuple):
    title: Annotated[str, Longest(MAX_TITLE)]
    body: Annotated[str, Longest(MAX_TEXT)]
    verse: bool
    numbers: tuple[int, ...] = ()
    """Those of its lines, where it was cut from a longer text."""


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
    """The text of a correction: `text:ID`, or `own:ID` for a version and those made from it."""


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
