"""Studying a passage: own texts, corrections, links, the handout and the exercises."""

import csv
import io
import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browsing import PHONE, axe_violations, overflowing_when_cramped
from tests.support.studying import STORY

TESTS = Path(__file__).parents[1]
SAVED = json.loads((TESTS / "browser" / "saved" / "study-v1.json").read_text("utf-8"))
NOTES = json.loads((TESTS / "reading" / "samples" / "notes-v1.json").read_text("utf-8"))
READ = "read.html#v=1&lang=ang"
TITLE = "<img src=x onerror=alert(1)>"
STORE = """saved => Object.entries(saved).forEach(([area, records]) => Object.entries(records)
    .forEach(([key, record]) => window[area].setItem(key, JSON.stringify(record))))"""
FILL_STORAGE = """() => { for (let size = 1 << 22; size >= 1; size >>= 1)
    try { localStorage.setItem(`ballast${size}`, "x".repeat(size)); } catch {} }"""


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def tap(page, word, nth=0):
    page.locator(f".token:text-is('{word}')").nth(nth).click()
    return page.get_by_role("region", name="Word")


def give_gloss(page, word, gloss, save="Save"):
    panel = tap(page, word)
    press(page, "Correct")
    page.get_by_label("Your gloss").fill(gloss)
    press(page, save)
    expect(panel).to_contain_text("Corrected by you")
    press(page, "Close the word")


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.path().read_bytes()


def upload(page, label, name, data):
    page.get_by_label(label).set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": data}
    )


def faults(page):
    return axe_violations(page) + overflowing_when_cramped(page)


def without_python(page):
    page.context.route("**/pyodide*/**", lambda route: route.abort())
    page.reload()


def shared_link(page):
    press(page, "Share")
    link = page.get_by_label("Link", exact=True).input_value()
    press(page, "Close")
    return link


def test_a_text_is_kept_corrected_edited_printed_and_shared(new_context):
    page = new_context(**PHONE).new_page()
    page.goto(READ)
    page.evaluate(STORE, SAVED)
    press(page, "Paste a text", "link")
    expect(page.get_by_label("Title")).to_have_value("Begun")
    upload(page, "Open a file", "story.txt", STORY.encode("utf-16"))
    press(page, "Replace it")
    page.get_by_label("Title").fill(TITLE)
    page.get_by_label("Set as").select_option("prose")
    assert faults(page) == []
    press(page, "Keep and read")
    expect(page.get_by_role("heading", level=1)).to_have_text(TITLE)

    give_gloss(page, "cyninge", "=war lord")
    panel = tap(page, "Qzxv")
    press(page, "Correct")
    page.get_by_label("Or find another word").fill("hund")
    page.get_by_role("radio", name="dog").first.check()
    page.get_by_label("Parse").select_option("nom sg")
    assert faults(page) == []
    press(page, "Save")
    expect(panel).to_contain_text("dog")
    press(page, "Close the word")

    press(page, "Edit", "link")
    page.get_by_label("Text, in Old English").fill(f"He geaf his cyninge land. {STORY}")
    press(page, "Save and read")
    expect(page.locator(".token.corrected")).to_have_text(["cyninge", "Qzxv"])
    expect(page.locator("[data-line='2'] .corrected")).to_have_text("cyninge")

    press(page, "Choose lines")
    press(page, "Sentence 3")
    press(page, "Sentence 4")
    assert faults(page) == []
    link = shared_link(page)
    press(page, "Handout")
    expect(page.locator(".headwords")).to_contain_text("=war lord")
    expect(page.locator(".headwords")).not_to_contain_text("stone")
    page.get_by_label("The glossary leaves out").select_option("Nothing")
    rows = [*csv.reader(io.StringIO(downloaded(page, "Glossary as CSV").decode("utf-8-sig")))]
    assert ["cyning", "noun", "'=war lord", "cyninge (dat sg) 3", "3", "corrected"] in rows
    assert "stān" in [row[0] for row in rows]
    assert faults(page) == []
    page.go_back()
    press(page, "Delete")
    expect(page.locator(".own-shelf li")).to_have_count(0)
    press(page, "Undo")
    expect(page.locator(".token.corrected")).to_have_count(2)
    without_python(page)
    expect(tap(page, "cyninge", 1)).to_contain_text("=war lord")

    other = new_context().new_page()
    other.goto(link[:-6])
    expect(other.locator("#notices")).to_contain_text("damaged or cut short")
    other.goto(link)
    expect(tap(other, "cyninge")).to_contain_text("Corrected by the sender")
    expect(other.locator(".line .number")).to_have_text(["3", "4"])
    assert other.evaluate("Object.keys(localStorage)") == []
    press(other, "Keep it")
    expect(tap(other, "cyninge")).to_contain_text("Corrected by you")
    press(other, "Undo the correction")
    expect(other.locator(".corrected")).to_have_count(0)


def test_words_reach_the_drill_with_their_sentences_also_by_a_backup(new_context):
    page = new_context(**PHONE).new_page()
    page.goto(f"{READ}&paste={STORY}&lines=3-4")
    give_gloss(page, "stan", "boulder", "Keep the text and save")
    press(page, "Fill gaps")
    field = page.get_by_label("Missing word")
    field.fill("qqq")
    assert faults(page) == []
    field.press("Enter")
    expect(page.locator("#verdict")).to_contain_text("The text has “Þa”")
    press(page, "Undo")
    field.fill("tha")
    field.press("Enter")
    expect(page.locator("#verdict")).to_contain_text("Yes")
    press(page, "Back to the text", "link")
    press(page, "Play a board")
    expect(page.get_by_role("button", name="Play it")).to_be_focused()
    press(page, "Close")
    press(page, "Learn words")
    expect(page.locator(".left-out")).to_contain_text("NamesÆlfred")
    assert faults(page) == []
    press(page, "Add to my deck and drill")
    press(page, "Drill a board")
    expect(page.locator(".clues .sentence .blank").first).to_be_visible()
    assert faults(page) == []
    page.goto("progress.html#v=1&lang=ang")
    backup = downloaded(page, "Back up to a file")

    other = new_context().new_page()
    other.goto("progress.html#v=1&lang=ang")
    upload(other, "Restore from a file", "backup.json", backup)
    expect(other.locator("#done")).to_contain_text("1 text and 1 correction")
    expect(other.locator("#deck li", has_text="boulder").first).to_contain_text(
        "geseah Ælfred þone stan"
    )
    press(other, "Undo the restore")
    assert not any("notebook" in key for key in other.evaluate("Object.keys(localStorage)"))


def test_a_saved_board_and_a_saved_restore_open(page):
    board = json.loads((TESTS / "drill" / "samples" / "board-v3.json").read_text("utf-8"))
    page.clock.set_system_time(
        SAVED["localStorage"]["wordtafl.revisions"]["data"][0]["time"] / 1000
    )
    page.goto("about.html")
    page.evaluate(
        STORE, SAVED | {"sessionStorage": {"wordtafl.drill-board": board | {"aside": False}}}
    )
    page.goto("drill.html")
    expect(page.locator(".clues .sentence")).to_contain_text("Story, 3")
    page.goto("progress.html")
    expect(page.locator("#restored")).to_contain_text("old.json")


def test_a_corrected_library_text_shows_without_python(page):
    page.goto(f"{READ}&text=first-the-kings-dog")
    word = page.locator(".token").nth(1).inner_text()
    give_gloss(page, word, "my own gloss")
    assert "text=first-the-kings-dog" in (link := shared_link(page)) and "shared=" in link
    without_python(page)
    expect(tap(page, word)).to_contain_text("my own gloss")


def test_two_tabs_and_full_storage_lose_no_text(new_context):
    context = new_context()
    one, two = context.new_page(), context.new_page()
    one.goto(READ)
    notes = {f"wordtafl.notebook.{note['id']}": note for note in NOTES}
    one.evaluate(STORE, {"localStorage": notes | {"wordtafl.notebook.later": {"v": 99}}})
    for tab, title in (one, "One"), (two, "Two"):
        tab.goto(f"{READ}&edit=t1")
        tab.get_by_label("Title").fill(title)
    for tab in one, two:
        tab.reload()
        press(tab, "Save and read")
        expect(tab.locator(".corrected")).to_have_text("cyning")
    expect(two.locator("#notices")).to_contain_text("both versions")
    two.goto(READ)
    expect(two.locator(".own-shelf li a")).to_have_text(["Two", "One"])
    expect(two.locator(".own-shelf")).to_contain_text("newer version")

    two.evaluate(FILL_STORAGE)
    two.goto("read.html#v=1&lang=runic&edit=new")
    two.get_by_label("Text, in Younger Futhark").fill("ᛏᚢᚴᛁ ᛬ ᚱᛅᛁᛋᛏᛁ ᛬ ᛋᛏᛅᛁᚾ")
    press(two, "Keep and read")
    expect(two.locator("#notices")).to_contain_text("lasts only until you leave this page")
    expect(tap(two, "ᛋᛏᛅᛁᚾ")).to_contain_text("stone")
