"""What a deck holds beside words: cells, lessons and boards of the day."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordtafl.drill.backups import read_backup, write_backup
from wordtafl.drill.deck import Deck, LessonMark, merged, reviewed
from wordtafl.drill.formats import read_stored, write_stored
from wordtafl.drill.memory import Grade, Now
from wordtafl.drill.restoring import gain
from wordtafl.errors import InputError

SAMPLES = Path(__file__).parent / "samples"
BACKUP = (SAMPLES / "backup-v4.json").read_text("utf-8")
STORED = (SAMPLES / "deck-v4.json").read_text("utf-8")
NOW = Now(1_798_000_000_000)

marks = st.builds(LessonMark, st.integers(0, 3), st.sampled_from(["", "board"]), st.integers(0, 3))
decks = st.builds(
    Deck,
    lessons=st.dictionaries(st.sampled_from(["a/1", "a/2"]), marks),
    dailies=st.sets(st.integers(0, 5)),
)


def test_version_4_opens_whole_and_is_what_is_written():
    backup, deck = read_backup(BACKUP.encode()), read_stored(STORED)
    assert backup.decks["ang"] == deck
    assert sorted(deck.skills()) == ["se-det:fem-dat-sg", "se-det:masc-acc-sg"]
    assert deck.lessons["old-english/first"].finished == 20801
    assert deck.lessons["old-english/second"].step == "board"
    assert deck.dailies == {20800, 20801}
    assert (write_backup(backup), write_stored(deck)) == (BACKUP, STORED.strip())


def test_a_restore_brings_all_three_and_an_older_backup_takes_none_away():
    deck, older = read_stored(STORED), read_backup((SAMPLES / "backup-v3.json").read_bytes())
    assert gain(Deck(), deck, NOW).change == deck
    assert gain(deck, older.decks["ang"], NOW).change == Deck()


def test_a_cell_is_no_word_of_the_deck_and_follows_its_lemma():
    deck = reviewed({"rock:gen-sg": Grade.UNAIDED}, NOW).redirected({"rock": "stone"})
    assert (deck.members(), [*deck.skills()]) == ({}, ["stone:gen-sg"])


def test_a_unit_stays_finished_when_it_is_begun_again():
    finished, again = LessonMark(1, "", 20801), LessonMark(2, "notes")
    deck = merged(Deck(lessons={"a/1": mark}) for mark in (finished, again))
    assert deck.lessons == {"a/1": LessonMark(2, "notes", 20801)}


@given(decks, decks, decks)
def test_parts_merge_alike_in_any_order_and_however_often(a, b, c):
    whole = merged([a, b, c])
    assert merged([c, merged([b, a]), b]) == whole
    assert merged([a, whole.beyond(a)]) == read_stored(write_stored(whole)) == whole


@pytest.mark.parametrize(
    "damage",
    [
        {"lessons": {"a/1": [1, "board"]}},
        {"lessons": {"a/1": [1, 2, 3]}},
        {"lessons": {"a/1": [1, "", -1]}},
        {"lessons": ["a/1"]},
        {"dailies": ["20800"]},
        {"dailies": 20800},
        {"cards": {"se-det:": {}}},
    ],
)
def test_a_damaged_part_is_refused(damage):
    with pytest.raises(InputError, match="is damaged"):
        read_stored(json.dumps(json.loads(STORED) | damage))
