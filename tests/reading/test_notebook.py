"""Kept texts and shared passages as they are stored and sent. The samples must open for good."""

import json
from itertools import combinations_with_replacement
from pathlib import Path

import pytest

from site_builder.lexicons.stored import load_lexicon
from tests.support.studying import NAME, STORY, amendments, corrected, excerpt_of
from wordtafl.bridge.wire import from_json, to_json
from wordtafl.errors import InputError
from wordtafl.formats.link_text import compress
from wordtafl.reading.corrections import Amended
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
from wordtafl.reading.passages import Passage, words_of
from wordtafl.reading.sharing import read_shared, shared_of, write_shared

SAMPLES = Path(__file__).parent / "samples"
NOTES = json.loads((SAMPLES / "notes-v1.json").read_text("utf-8"))
LINK = (SAMPLES / "shared-v1.txt").read_text("utf-8").strip()
TEXT = OwnText("Story", STORY, verse=False)


def test_version_1_of_notes_opens_whole_and_still_corrects():
    text, correction, withdrawal = notes = [read_note(note, "It") for note in NOTES]
    assert json.loads(json.dumps([*map(note_json, notes)])) == NOTES
    [changed] = amendments(analysed(text.text, load_lexicon("ang")), correction.correction).values()
    assert (changed.at, changed.meaning.gloss) == (1, "war lord")
    assert withdrawal.replaces and not withdrawal.correction


def test_version_1_of_a_link_opens_whole():
    text, corrections = read_shared(LINK)
    assert read_shared(f"{LINK}).") == (text, corrections)
    assert text == TEXT
    assert [*amendments(analysed(text, load_lexicon("ang")), *corrections)] == [1]


@pytest.mark.parametrize(("name", "kind"), [("passage", Passage), ("amended", Amended)])
def test_the_answers_that_a_browser_remembers_have_the_fields_of_their_version(name, kind):
    """When a field changes, raise VERSION in web/js/study/remembered.js and save a new sample."""
    saved = json.loads((SAMPLES / "analyses-v1.json").read_text("utf-8"))[name]
    assert json.loads(json.dumps(to_json(from_json(saved, kind), kind))) == saved


def test_a_note_may_lack_a_field_that_has_a_default():
    bare = NOTES[0] | {"text": {"title": "Story", "body": STORY, "verse": False}}
    assert read_note(bare, "It").text == TEXT


def test_a_backup_undoes_no_edit_and_loses_no_text():
    first = NotebookEntry("a", "ang", 1, text=TEXT)
    here, there = (
        NotebookEntry(name, "ang", 2, ("a",), TEXT._replace(title=name)) for name in "bc"
    )
    assert news([here], [first]) == []
    assert news([], [first]) == [first]
    assert standing([first, here, *news([here], [there])]) == [here, there]
    old = read_note(NOTES[1], "It")._replace(about="own:a")
    ours, theirs = (old._replace(id=f"{v}2", replaces=(old.id,), about=f"own:{v}") for v in "bc")
    held = [here, ours]
    assert news(held, [first, old]) == []
    assert standing([*held, *news(held, [there, theirs])]) == [here, there, ours, theirs]


def test_sharing_some_lines_gives_away_no_others_and_keeps_their_numbers():
    excerpt, lexicon = excerpt_of(STORY, 1, 2), load_lexicon("ang")
    corrections = [corrected(excerpt.passage, "Se", n, to=NAME, gloss=f"{n}") for n in (0, 1)]
    text, kept = shared = read_shared(write_shared(shared_of(excerpt, TEXT, corrections, lexicon)))
    assert "byrig" not in repr(shared)
    passage = analysed(text, lexicon)
    assert (text.title, [line.number for line in passage.lines]) == ("Story, 2–3", [2, 3])
    assert {at: each.meaning.gloss for at, each in amendments(passage, *kept).items()} == {0: "1"}


@pytest.mark.parametrize(
    ("body", "word"),
    [
        ("Se cyning com. 7 se biscop com. 12 menn foron ut. Hie comon ham.", "menn"),
        ("871. Her com se here.\n872. Her for se cyning ut.\n873. Her sæt he stille.", "cyning"),
        ("1 Se cyning   com ham\n2 and hæfde   12 hundas\n3 on huse   7 hors.", "hundas"),
        ("Se cyning   com ham 1\nse biscop   sang wel 2\nse hund   slæp 9\nhe   aras 10", "hund"),
    ],
)
def test_any_shared_lines_arrive_with_their_print_numbers_and_corrections(body, word):
    def printed(lines):
        return [(n, "".join(w.before + w.text for w in words) + end) for n, words, end, _ in lines]

    whole, lexicon = excerpt_of(body), load_lexicon("ang")
    own, sent = OwnText("Story", body, whole.passage.verse), whole.passage.lines
    correction = corrected(whole.passage, word, to=NAME)
    for first, last in combinations_with_replacement(range(len(sent)), 2):
        excerpt = whole._replace(first=first, last=last)
        text, kept = shared_of(excerpt, own, [correction], lexicon)
        passage = analysed(text, lexicon)
        words = [each.text for each in words_of(passage)]
        assert printed(passage.lines) == printed(sent[first : last + 1])
        assert [words[at] for at in amendments(passage, *kept)] == [word] * (word in words)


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
        analysed(TEXT._replace(body=body), load_lexicon("ang"))
