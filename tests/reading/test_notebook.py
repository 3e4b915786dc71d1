"""Kept texts and shared passages as they are stored and sent. The samples must open for good."""

import json
from pathlib import Path

import pytest

from tests.support.studying import NAME, STORY, amendments, corrected, excerpt_of, lexicon_of
from wordtafl.errors import InputError
from wordtafl.formats.link_text import compress
from wordtafl.reading.notebook import (
    MAX_TEXT,
    NotebookEntry,
    OwnText,
    news,
    note_json,
    read_note,
    standing,
)
from wordtafl.reading.own_texts import analysed, text_of_file
from wordtafl.reading.sharing import read_shared, shared_of, write_shared

SAMPLES = Path(__file__).parent / "samples"
NOTES = json.loads((SAMPLES / "notes-v1.json").read_text("utf-8"))
LINK = (SAMPLES / "shared-v1.txt").read_text("utf-8").strip()
TEXT = OwnText("Story", STORY, verse=False)


def test_version_1_of_notes_opens_whole_and_still_corrects():
    text, correction, withdrawal = notes = [read_note(note, "It") for note in NOTES]
    assert json.loads(json.dumps([*map(note_json, notes)])) == NOTES
    [changed] = amendments(analysed(text.text, lexicon_of("ang")), correction.correction).values()
    assert (changed.at, changed.meaning.gloss) == (1, "war lord")
    assert withdrawal.replaces and not withdrawal.correction


def test_version_1_of_a_link_opens_whole():
    text, corrections = read_shared(LINK)
    assert text == TEXT
    assert [*amendments(analysed(text, lexicon_of("ang")), *corrections)] == [1]


def test_a_backup_undoes_no_edit_and_loses_no_text():
    first = NotebookEntry("a", "ang", 1, text=TEXT)
    here, there = (
        NotebookEntry(name, "ang", 2, ("a",), TEXT._replace(title=name)) for name in "bc"
    )
    assert news([here], [first]) == []
    assert news([], [first]) == [first]
    assert standing([first, here, *news([here], [there])]) == [here, there]


def test_sharing_some_lines_gives_away_no_others_and_keeps_their_numbers():
    excerpt, lexicon = excerpt_of(STORY, 1, 2), lexicon_of("ang")
    corrections = [corrected(excerpt.passage, "Se", n, to=NAME, gloss=f"{n}") for n in (0, 1)]
    text, kept = shared = read_shared(write_shared(shared_of(excerpt, TEXT, corrections, lexicon)))
    assert "byrig" not in repr(shared)
    passage = analysed(text, lexicon)
    assert (text.title, [line.number for line in passage.lines]) == ("Story, 2–3", [2, 3])
    assert {at: each.meaning.gloss for at, each in amendments(passage, *kept).items()} == {0: "1"}


@pytest.mark.parametrize(
    ("packed", "cause"),
    [
        (LINK[:-9], "damaged or cut short"),
        (compress(b'{"v": 2}'), "newer version"),
        (compress(b"[" * 5000), "nested too deeply"),
        (compress(b'{"v": 1, "text": {"title": 3}, "corrections": []}'), "wrong kind"),
        (compress(b'{"v": 1, "text": null, "corrections": [[]]}'), "wrong kind"),
        (compress(b" " * 2_000_000), "too large"),
    ],
    ids=range(6),
)
def test_a_damaged_or_newer_link_is_refused_with_its_cause(packed, cause):
    with pytest.raises(InputError, match=cause):
        read_shared(packed)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_file_is_read_however_it_was_saved(encoding, end):
    text = STORY.replace(". ", ".\n")
    assert text_of_file(text.replace("\n", end).encode(encoding), "It") == text


@pytest.mark.parametrize(
    ("body", "cause"), [("a" * (MAX_TEXT + 1), "limit is 150,000"), ("… !", "no words")], ids="ab"
)
def test_a_text_is_refused_with_its_cause(body, cause):
    with pytest.raises(InputError, match=cause):
        analysed(TEXT._replace(body=body), lexicon_of("ang"))
