"""A learner's journeys through Drill and Progress. They use runes, whose lexicon loads fastest."""

import json
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browsing import PHONE, axe_violations
from tests.support.playing import meet_new_words
from wordtafl.drill.backups import read_backup
from wordtafl.vocabulary.word_lists import WordList, write_list

SAMPLES = Path(__file__).parents[1] / "drill" / "samples"
MONDAY = datetime(2027, 1, 4, 8, 10, tzinfo=UTC)
MARKUP = "<b>rock</b> & roll"
WEEK = WordList("Week <1>", ["staeinn-n", "fadhir-n", "run-n", "i-prep"], {"staeinn-n": MARKUP})
LINK = f"drill.html#v=1&lang=runic&list={write_list(WEEK)}"


def press(place, name):
    place.get_by_role("button", name=name).click()


def enter(page, word):
    page.get_by_label("Word", exact=True).fill(word)
    page.keyboard.press("Enter")


def clue(page, meaning):
    return page.get_by_role("list", name="Clues").get_by_role("listitem").filter(has_text=meaning)


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.path().read_bytes()


def grades(backup):
    cards = read_backup(backup).decks["runic"].cards
    return {name: [r.grade for r in card.reviews] for name, card in cards.items() if card.reviews}


def restore(page, data):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
    page.get_by_label("Restore from a file").set_input_files(file)


def test_an_instructors_list_is_drilled_charted_and_backed_up(new_context):
    page = new_context(**PHONE, timezone_id="UTC").new_page()
    page.clock.set_system_time(MONDAY)
    page.goto(LINK)
    expect(page.get_by_role("alert")).to_contain_text("“Week <1>” is in your deck: 4 words.")
    expect(page.locator("#today")).to_contain_text("4 new words")
    assert axe_violations(page) == []

    press(page, "Drill a board")
    assert meet_new_words(page) == ["staeinn-n", "fadhir-n", "run-n"]
    enter(page, "stain")
    expect(clue(page, MARKUP)).to_contain_text("unaided")
    press(clue(page, "father"), "Hint")
    expect(page.locator(".die.hinted")).to_have_attribute("data-face", "f")
    assert axe_violations(page) == []

    page.reload()  # keeps the board, the review and the hint
    enter(page, "fathiz")
    expect(clue(page, "father")).to_contain_text("with help")
    press(page, "Show answers")
    expect(page.locator(".said")).to_have_text("1 unaided, 1 with help, 1 missed.")
    expect(page.locator("#left")).to_have_text("3 words to go today. You know 1 word.")
    clue(page, "rune").get_by_role("button").click()
    star = page.get_by_role("button", name="Star rūn")
    star.click()
    expect(star).to_have_attribute("aria-pressed", "true")
    assert axe_violations(page) == []
    page.keyboard.press("Escape")

    press(page, "Next")  # the word that no board holds goes before a second try at the others
    meet_new_words(page)
    expect(page.get_by_role("button", name="Turn over")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#back .meaning-side")).to_have_text("in")
    assert axe_violations(page) == []
    page.keyboard.press("3")
    expect(page.locator("#left")).to_contain_text("You know 2 words.")

    page.clock.set_system_time(MONDAY + timedelta(days=2, minutes=-5))
    page.goto("progress.html")
    expect(page.locator("figcaption").first).to_have_text("2 words known")
    expect(page.locator("figcaption").last).to_have_text("4 reviews due")
    expect(page.get_by_role("listitem").filter(has_text="rūn")).to_contain_text("starred")
    press(page, "Remove faðiR")
    expect(page.locator("figcaption").last).to_have_text("3 reviews due")
    assert axe_violations(page) == []
    backup = downloaded(page, "Back up to a file")
    assert grades(backup) == {"staeinn-n": [3], "fadhir-n": [2], "run-n": [1], "i-prep": [3]}
    assert b"&#60;b&#62;rock" in downloaded(page, "Export for Anki")

    stored = page.evaluate("({...localStorage})")
    for data, cause in (backup[:-30], "cut short"), (backup.replace(b'n":4', b'n":9'), "newer"):
        restore(page, data)
        expect(page.locator("#done")).to_contain_text(cause)
    assert page.evaluate("({...localStorage})") == stored
    restore(page, (SAMPLES / "backup-v1.json").read_bytes())
    expect(page.locator("#done")).to_contain_text("Younger Futhark: 0 words and 1 review added")
    assert grades(downloaded(page, "Back up to a file"))["staeinn-n"] == [3, 3]


def test_two_tabs_keep_each_others_reviews_and_a_part_from_a_newer_release(new_context):
    context = new_context()
    newer = ("wordtafl.deck.runic.newer", json.dumps({"v": 99}))
    tabs = [context.new_page(), context.new_page()]
    for tab in tabs:
        tab.goto(LINK)
    for tab in tabs:
        tab.get_by_role("button", name="Drill a board").wait_for()
    for tab in tabs:
        press(tab, "Drill a board")
        meet_new_words(tab)
        expect(clue(tab, "father")).to_be_visible()
    tabs[0].evaluate(
        """([key, text]) => {
            localStorage.setItem(key, text);
            const part = JSON.stringify({v: 1, cards: {"run-n": {met: "found"}}, lists: {}});
            for (let n = 0; n < 40; n++) localStorage.setItem(`wordtafl.deck.runic.${n}`, part);
        }""",
        newer,
    )
    for tab, word in zip(tabs, ("stain", "run"), strict=True):
        enter(tab, word)
        expect(tab.locator(".said")).to_contain_text("Yes")
    for tab in tabs:  # both now join the parts at once
        press(tab, "Back to deck")
    for tab in tabs:
        expect(tab.locator("#standing")).to_contain_text("You know 2 of the 4 words")
        expect(tab.get_by_role("alert")).to_contain_text("newer version")
    parts = {k: v for k, v in tabs[1].evaluate("({...localStorage})").items() if ".deck." in k}
    assert newer in parts.items()
    assert len(parts) < 10


def test_a_saved_board_and_options_open_and_the_drill_goes_on_with_storage_full(page):
    page.goto("about.html")
    page.evaluate(
        """([options, board]) => {
            localStorage.setItem("wordtafl.drill-options", options);
            sessionStorage.setItem("wordtafl.drill-board", board);
            for (let size = 1 << 22, n = 0; size; ) {
                try { localStorage.setItem(n++, "x".repeat(size)); } catch { size >>= 1; }
            }
        }""",
        [(SAMPLES / name).read_text("utf-8") for name in ("options-v1.json", "board-v1.json")],
    )
    page.goto("drill.html")
    enter(page, "stain")
    expect(page.locator(".said")).to_have_text("1 unaided, 1 with help.")
    expect(page.get_by_role("alert")).to_contain_text("storage is full or blocked")

    page.goto("drill.html#v=1&lang=runic&list=eNqLNtRRUA")
    expect(page.get_by_role("alert")).to_contain_text("damaged or cut short")
    press(page, "Add The runestone formulas")
    expect(page.locator("#today")).to_contain_text("1 to try again and 9 new words")
    page.get_by_text("Options").click()
    expect(page.get_by_label("Drill with")).to_have_value("parse")
    page.get_by_label("New words a day").select_option("40")
    expect(page.locator("#today")).to_contain_text("1 to try again and 39 new words")
    press(page, "Drill a board")
    meet_new_words(page)
    expect(page.get_by_role("list", name="Clues")).to_contain_text(re.compile("singular|plural"))
