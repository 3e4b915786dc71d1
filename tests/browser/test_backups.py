"""Backups, their undoing, and what the pages say of a deck's safety."""

import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

from playwright.sync_api import expect

from benchmarks.seeded_decks import card_with
from tests.support.browsing import PHONE, axe_violations, overflowing_when_cramped
from wordtafl.drill.backups import read_backup
from wordtafl.drill.deck import Card, Deck
from wordtafl.drill.formats import write_stored

BACKUP = (Path(__file__).parents[1] / "drill" / "samples" / "backup-v2.json").read_bytes()
SAVED = json.loads((Path(__file__).parent / "saved" / "keeping-v1.json").read_text("utf-8"))
MONDAY = datetime(2027, 1, 4, 8, 10, tzinfo=UTC)
TODAY = 20_822
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
COUNT_REQUESTS = """const persist = navigator.storage.persist.bind(navigator.storage);
navigator.storage.persist = () => {
  sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
  return persist();
};"""


def store(page, records):
    page.evaluate("records => void Object.assign(localStorage, records)", records)


def restore(page, data):
    name = "wordtafl-backup-2026-12-15_from_the_old_phone.json"
    file = {"name": name, "mimeType": "application/json", "buffer": data}
    page.get_by_label("Restore from a file").set_input_files(file)


def backed_up(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return read_backup(download.value.path().read_bytes())


def test_a_restore_brings_options_and_is_undone_after_a_reload_and_more_work(new_context):
    page = new_context(**PHONE, timezone_id="UTC").new_page()
    page.clock.set_system_time(MONDAY)
    page.goto("progress.html#v=1&lang=runic")
    own = '{"v":1,"data":{"pace":"fast"}}'
    store(page, {"wordtafl.drill-options": own})
    restore(page, BACKUP.replace(b"20801,3]", b"30801,3]"))
    expect(page.locator("#done")).to_contain_text("changed since it was made")
    expect(page.get_by_role("button", name="Undo the restore")).to_be_hidden()

    restore(page, BACKUP)
    expect(page.locator("#done")).to_contain_text("Its options have replaced yours.")
    expect(page.locator("#last-backup")).to_have_text("Last backup: 15 December 2026.")
    assert '"slow"' in page.evaluate("localStorage['wordtafl.drill-options']")
    assert axe_violations(page) == overflowing_when_cramped(page) == []

    later = write_stored(Deck({"staeinn-n": card_with((TODAY, 1))}))
    store(page, {f"wordtafl.deck.runic.{number}": later for number in range(40)})
    page.reload()
    expect(page.locator("figcaption").last).to_have_text("1 review due")
    assert "wordtafl.deck.runic.0" not in page.evaluate("Object.keys(localStorage)")
    options = json.loads(page.evaluate("localStorage['wordtafl.drill-options']"))
    store(page, {"wordtafl.drill-options": json.dumps(dict(reversed(options.items())))})
    restore(page, BACKUP)
    expect(page.locator("#done")).to_have_text("Everything in this backup is here already.")
    store(page, {"wordtafl.drill-options": own})
    restore(page, BACKUP)  # which brings only its options this time
    expect(page.locator("#done")).to_have_text("Its options have replaced yours.")
    for name in "Undo the restore", "Undo the restore", "Restore it again":
        page.get_by_role("button", name=name).press("Enter")
    expect(page.locator("#last-backup")).to_have_text("Last backup: 15 December 2026.")
    assert "wordtafl.deck.ang." in page.evaluate("Object.keys(localStorage).join()")
    page.get_by_role("button", name="Undo the restore").press("Enter")
    expect(page.locator("#last-backup")).to_contain_text("No backup")
    backup = backed_up(page, "Back up to a file")
    assert backup.decks == {"runic": Deck({"staeinn-n": card_with((TODAY, 1))})}
    assert backup.options == {"drill-options": own}
    expect(page.locator("#last-backup")).to_have_text("Last backup: 4 January 2027.")


def test_drill_tells_of_safaris_rule_a_backup_that_is_due_and_a_wrong_clock(new_context):
    page = new_context(**PHONE, timezone_id="UTC", user_agent=IPHONE).new_page()
    page.add_init_script(COUNT_REQUESTS)
    page.clock.set_system_time(MONDAY)
    page.goto("rules.html")
    cards = {
        "run-n": card_with(*[(TODAY - 1, 3)] * 60),
        "staeinn-n": card_with((TODAY + 365, 3)),
        "fadhir-n": Card("found"),
    }
    records = {key: json.dumps(record) for key, record in SAVED.items()}
    store(page, records | {"wordtafl.deck.runic.a": write_stored(Deck(cards))})
    page.goto("drill.html#v=1&lang=runic")
    risks = page.locator("#risks")
    expect(risks).to_contain_text("last backup, of 15 December 2026, may lack 61 reviews")
    expect(risks).to_contain_text("deletes your deck")
    expect(risks).to_contain_text("and not counted. Is today really 4 January 2027?")
    expect(page.locator("#today")).to_contain_text("2 new words")
    assert axe_violations(page) == overflowing_when_cramped(page) == []

    for name, new in ("Yes, correct", 1), ("Undo the correction", 2), ("Yes, correct", 1):
        page.get_by_role("button", name=name).press("Enter")
        expect(page.locator("#today")).to_contain_text(f"{new} new word")
    [review] = backed_up(page, "Back up now").decks["runic"].cards["staeinn-n"].reviews
    assert review.day == TODAY
    expect(risks).not_to_contain_text("may lack")
    expect(risks).to_contain_text("Your backup is wordtafl-backup-2027-01-04.json.")
    assert page.evaluate("sessionStorage.asked") == "1"

    page.clock.set_system_time(MONDAY - timedelta(days=18))
    store(page, records)
    page.goto("progress.html")
    expect(page.locator("#storage-rule")).to_contain_text("Home Screen")
    expect(page.locator("#last-restore")).to_contain_text("old.json on 16 December 2026")
