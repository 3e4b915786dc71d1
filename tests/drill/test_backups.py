"""Backup files, and what restoring one does. The samples must open for good."""

import json
import re
import textwrap
from pathlib import Path

import pytest

from benchmarks.seeded_decks import card_with
from wordtafl.drill.backups import MAX_BACKUP_BYTES, Backup, read_backup, write_backup
from wordtafl.drill.deck import Deck, merged, reviewed
from wordtafl.drill.formats import read_stored, write_stored
from wordtafl.drill.memory import Now
from wordtafl.drill.restoring import gain
from wordtafl.errors import InputError

SAMPLES = Path(__file__).parent / "samples"
BACKUP, BACKUP_2, BACKUP_3, STORED, STORED_2, STORED_3 = (
    (SAMPLES / f"{name}.json").read_text("utf-8")
    for name in ("backup-v1", "backup-v2", "backup-v3", "deck-v1", "deck-v2", "deck-v3")
)
NOW = Now(1_798_000_000_000)
GOOD = read_backup(BACKUP.encode()).decks["ang"]


def restore(held, deck):
    """The deck that is then stored."""
    change = gain(held, deck, NOW).change
    return merged([held, read_stored(write_stored(change))])


def test_version_3_opens_whole():
    backup = read_backup(BACKUP_3.encode())
    assert backup.decks["ang"] == read_stored(STORED_3)
    assert backup.decks["ang"].cards["stan-n"].sentence.source == "Story, 3"
    assert [note.id for note in backup.notes] == ["t2", "c1", "w1"]


def test_an_older_backup_takes_no_sentence_away():
    deck = read_stored(STORED_3)
    assert restore(deck, read_backup(BACKUP_2.encode()).decks["ang"]) == deck


def test_version_2_opens_whole():
    backup = read_backup(BACKUP_2.encode())
    assert backup.decks["ang"] == read_stored(STORED_2)
    assert json.loads(backup.options["drill-options"])["data"]["pace"] == "slow"
    assert backup.made == 1_797_300_000_000
    assert read_backup(write_backup(backup).encode()) == backup


def test_version_1_has_no_options_and_can_be_written_again():
    backup = read_backup(BACKUP.encode())
    assert (backup.options, backup.made) == ({}, 0)
    assert read_backup(write_backup(backup).encode()) == backup


@pytest.mark.parametrize("sample", [BACKUP, BACKUP_2], ids=["1", "2"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_backup_saved_again_by_an_editor_is_the_same(sample, encoding):
    text = json.dumps(json.loads(sample), indent=2, ensure_ascii=False, sort_keys=True)
    saved = read_backup(text.replace("\n", "\r\n").encode(encoding))
    assert saved.decks == read_backup(sample.encode()).decks


@pytest.mark.parametrize("width", [13, 76])
def test_a_backup_whose_line_was_broken_by_mail_is_the_same(width):
    lines = textwrap.wrap(BACKUP_2, width, drop_whitespace=False)
    assert read_backup("\r\n".join(lines).encode()) == read_backup(BACKUP_2.encode())


def test_any_changed_digit_is_refused():
    for digit in re.finditer(r"\d", BACKUP_2):
        for other in set("0123456789") - {digit[0]}:
            with pytest.raises(InputError, match=r"damaged|newer version"):
                read_backup(f"{BACKUP_2[: digit.start()]}{other}{BACKUP_2[digit.end() :]}".encode())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a Wordtafl backup"),
        ("stan\tstone", "not a Wordtafl backup"),
        ("\x00\x01\x02", "not a Wordtafl backup"),
        (BACKUP[:200], "cut short, at line 1"),
        (BACKUP.replace('"version":1', '"version":9'), "newer version"),
        (BACKUP.replace('"version":1', '"version":"1"'), "does not give its version"),
        (BACKUP.replace("20801,3]", "20801,7]"), "“stan-n”: a review has an impossible"),
        (BACKUP.replace("20801,3]", "NaN,3]"), "damaged, at “stan-n”"),
        (BACKUP.replace('"reviews"', '"reveiws"'), "“stan-n”: it has an unknown field"),
        (BACKUP.replace('"runic"', '"ru.nic"'), "no decks by language"),
        (BACKUP.replace("20801,3]", "30801,3]"), "“stan-n”: .* 14 December 2026 and 1 May 2054"),
        (BACKUP.replace("20801,3]", "20803,3]"), "“stan-n”: one review is dated both"),
        (BACKUP.replace("1797206400002", "1897206400002"), "“stan-n”: one review is dated both"),
        (BACKUP_2.replace("20801,3]", "20801,2]"), "changed since it was made"),
        (BACKUP_2.replace('"checksum"', '"sum"'), "changed since it was made"),
        ('["wordtafl-backup",' + "[" * 100_000, "damaged"),
    ],
    ids=range(16),
)
def test_a_bad_backup_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_backup(text.encode())


def test_a_backup_has_a_size_limit():
    with pytest.raises(InputError, match="over 20 MB"):
        read_backup(BACKUP.encode().ljust(MAX_BACKUP_BYTES + 1))


@pytest.mark.parametrize("minutes_east", [-720, 0, 345, 840])
def test_a_review_at_any_hour_in_any_time_zone_makes_sense(minutes_east):
    hours = [NOW.time // 3_600_000 + hour for hour in range(25)]
    moments = [Now(3_600_000 * hour + ms, minutes_east) for hour in hours for ms in (-1, 0)]
    deck = merged(reviewed({"stan-n": 3}, now) for now in moments)
    assert read_backup(write_backup(Backup({"ang": deck}, {}, 0)).encode()).decks == {"ang": deck}


def test_restoring_an_old_backup_keeps_newer_progress():
    newer = Deck({"stan-n": card_with((20810, 3)), "hus-n": card_with((20810, 1))})
    assert gain(newer, GOOD, NOW)[:4] == (4, 0, 4, 0)
    deck = restore(newer, GOOD)
    assert [review.day for review in deck.cards["stan-n"].reviews] == [20800, 20800, 20801, 20810]
    assert "hus-n" in deck.members()
    assert gain(deck, GOOD, NOW).change == Deck()


@pytest.mark.parametrize("had_it", [False, True])
@pytest.mark.parametrize(
    "damage",
    [
        "1797206400002,30801,3",
        "1797206400002,10801,3",
        "1797206400002,20800,3",
        "1797206400002,20801,1",
        "1897206400002,20801,3",
    ],
)
def test_the_good_file_repairs_a_deck_that_took_in_a_damaged_one(damage, had_it):
    part = json.loads(STORED.replace("1797206400002,20801,3", damage))
    del part["cards"]["stan-n"]["memory"]
    held = merged([read_stored(json.dumps(part)), *[GOOD] * had_it])
    assert held.cards["stan-n"].memory.due < 20810
    repaired = restore(held, GOOD)
    assert repaired.reviews() == GOOD.reviews()
    assert repaired.cards["stan-n"].memory == GOOD.cards["stan-n"].memory
    assert read_backup(write_backup(Backup({"ang": repaired}, {}, 0)).encode())


def test_the_good_file_repairs_damage_that_no_check_of_version_1_can_see():
    bad = read_backup(BACKUP.replace("20801,3]", "20801,1]").encode()).decks["ang"]
    assert gain(GOOD, bad, NOW)[2:4] == (1, 1)
    repaired = restore(restore(GOOD, bad), GOOD)
    assert repaired.cards["stan-n"].memory == GOOD.cards["stan-n"].memory
    assert gain(repaired, GOOD, NOW).change == Deck()
