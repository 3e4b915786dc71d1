"""Studying a passage: own texts, corrections, links, the handout and the exercises."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE, faults
from tests.support.classes import downloaded, rows, upload
from tests.support.playing import meet_new_words, without_python
from tests.support.studying import STORY

TESTS = Path(__file__).parents[1]
SAVED = json.loads((TESTS / "browser" / "saved" / "study-v1.json").read_text("utf-8"))
NOTES = json.loads((TESTS / "reading" / "samples" / "notes-v1.json").read_text("utf-8"))
READ = "read.html#v=1&lang=ang"
TITLE = "<img src=x onerror=alert(1)>"
STORE = """saved => Object.entries(saved).forEach(([area, records]) => Object.entries(records)
    .forEach(([key, record]) => window[area].setItem(key, JSON.stringify(record))))"""
SUBMIT_AND_SEE_IF_LOCKED = "field => { field.form.requestSubmit(); return field.readOnly; }"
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


def study(page, name):
    """A phone keeps these buttons folded away."""
    expect(page.locator(".token").first).to_be_visible()
    if not page.get_by_role("button", name=name, exact=True).is_visible():
        press(page, "Study")
    press(page, name)


def reopened_without_python(page):
    other = without_python(page.context)
    other.goto(page.url)
    return other


def shared_link(page):
    study(page, "Share")
    link = page.get_by_label("Link", exact=True).input_value()
    press(page, "Close")
    return link


@pytest.mark.first_visit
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
    page.get_by_label("Text, in Old English").fill("Se biscop com.")
    press(page, "Save and read")
    expect(page.locator(".upkeep")).to_contain_text("2 not applied")
    press(page, "Undo the edit")
    expect(page.locator(".token.corrected")).to_have_text(["cyninge", "Qzxv"])
    press(page, "Edit", "link")
    page.get_by_label("Text, in Old English").fill(f"He geaf his cyninge land. {STORY}")
    press(page, "Save and read")
    expect(page.locator(".token.corrected")).to_have_text(["cyninge", "Qzxv"])
    expect(page.locator("[data-line='2'] .corrected")).to_have_text("cyninge")

    study(page, "Choose lines")
    press(page, "Sentence 3")
    press(page, "Sentence 4")
    assert faults(page) == []
    link = shared_link(page)
    study(page, "Handout")
    expect(page.locator(".headwords")).to_contain_text("=war lord")
    expect(page.locator(".headwords")).not_to_contain_text("stone")
    page.get_by_label("The glossary leaves out").select_option("Nothing")
    page.get_by_role("checkbox", name=re.compile("^gold")).uncheck()
    page.get_by_label("Parses").uncheck()
    page.reload()
    expect(page.locator(".headwords .struck")).to_contain_text("gold")
    expect(page.locator(".with-parses").first).to_be_hidden()
    glossary = rows(downloaded(page, "Glossary as CSV"))
    assert ["cyning", "noun m.", "'=war lord", "cyninge (dat sg) 3", "3", "corrected"] in glossary
    assert {"stān", "gold"} & {row[0] for row in glossary} == {"stān"}
    assert faults(page) == []
    page.go_back()
    press(page, "Delete")
    expect(page.locator(".own-shelf li")).to_have_count(0)
    press(page, "Undo")
    expect(page.locator(".token.corrected")).to_have_count(2)
    expect(tap(reopened_without_python(page), "cyninge", 1)).to_contain_text("=war lord")

    other = new_context().new_page()
    other.goto(link[:-6])
    expect(other.locator("#notices")).to_contain_text("damaged or cut short")
    other.goto(f"{link}.")
    expect(tap(other, "cyninge")).to_contain_text("Corrected by the sender")
    expect(other.locator(".line .number")).to_have_text(["3", "4"])
    assert other.evaluate("Object.keys(localStorage)") == []
    press(other, "Keep it")
    expect(tap(other, "cyninge")).to_contain_text("Corrected by you")
    press(other, "Undo the correction")
    expect(other.locator(".corrected")).to_have_count(0)
    press(other, "Redo")
    expect(other.locator(".corrected")).to_have_count(1)


def test_words_reach_the_drill_with_their_sentences_also_by_a_backup(new_context):
    page = new_context(**PHONE).new_page()
    page.goto(f"{READ}&paste={STORY}&lines=3-4")
    give_gloss(page, "stan", "boulder", "Keep the text and save")
    study(page, "Fill gaps")
    expect(page.locator(".introduction")).not_to_contain_text("geseah Ælfred")
    assert "stan-n" in meet_new_words(page)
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
    study(page, "Play a board")
    meet = page.get_by_role("button", name=re.compile(r"Meet \d+ new word"))
    expect(meet).to_be_focused()
    meaning = page.locator("dialog .word-list li").first.inner_text()
    meet.click()
    expect(page.locator("dialog .introduction")).to_be_visible()
    assert faults(page) == []
    # An empty answer leaves the page as Back would find it, and its buttons must still work.
    page.route("**/index.html", lambda route: route.fulfill(status=204), times=1)
    with page.expect_response("**/index.html"):
        meet_new_words(page)
    page.get_by_role("button", name="Play it").press("Enter")
    expect(page.locator("#sought")).to_contain_text(meaning[:20])
    page.reload()
    expect(page.locator("#sought")).to_contain_text("sentences 3–4")
    page.go_back()
    study(page, "Learn words")
    expect(page.locator(".left-out")).to_contain_text("NamesÆlfred")
    assert faults(page) == []
    press(page, "Add to my deck and drill")
    press(page, "Drill a board")
    expect(page.locator(".introduction cite")).to_contain_text("Se cyning")
    meet_new_words(page)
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


def test_a_library_text_keeps_its_readers_corrections_and_shows_without_python(page):
    page.goto(f"{READ}&text=first-the-kings-dog")
    word = page.locator(".token").nth(1).inner_text()
    give_gloss(page, word, "my own gloss")
    link = shared_link(page)
    assert "text=first-the-kings-dog" in link and "shared=" in link
    give_gloss(page, word, "my later gloss")
    page.goto(link)
    expect(page.get_by_text("Someone has shared")).to_be_visible()
    tap(page, page.locator(".token").nth(2).inner_text())
    press(page, "Correct")
    expect(page.get_by_role("dialog")).to_contain_text("the sender’s 1 correction")
    press(page, "Keep the corrections and save")
    expect(page.locator("#notices")).to_contain_text("go before yours in 1 word")
    expect(page.locator(".corrected")).to_have_count(2)
    press(page, "Undo")
    expect(tap(page, word)).to_contain_text("my later gloss")
    expect(tap(reopened_without_python(page), word)).to_contain_text("my later gloss")


def test_two_tabs_and_full_storage_lose_no_text(new_context):
    context = new_context()
    one, two = context.new_page(), context.new_page()
    one.goto(READ)
    notes = {f"wordtafl.notebook.{note['id']}": note for note in NOTES}
    one.evaluate(STORE, {"localStorage": notes | {"wordtafl.notebook.later": {"v": 99}}})
    rewritten = "On þam dagum wæs hunger, and se cyning com to þære byrig mid his werode."
    for tab, title, body in (one, "One", STORY), (two, "Two", rewritten):
        tab.goto(f"{READ}&edit=t2")
        tab.get_by_label("Title").fill(title)
        tab.get_by_label("Text, in").fill(body)
    for tab in one, two:
        tab.reload()
        assert tab.get_by_label("Text, in").evaluate(SUBMIT_AND_SEE_IF_LOCKED)
        expect(tab.locator(".corrected")).to_have_text("cyning")
    expect(two.locator("#notices")).to_contain_text("both versions")
    expect(one.locator(".upkeep button").first).to_have_text("1 correction")
    two.goto(READ)
    expect(two.locator(".own-shelf li a")).to_have_text(["Two", "One"])
    expect(two.locator(".own-shelf")).to_contain_text("newer version")

    press(one, "Edit", "link")
    one.get_by_label("Title").fill("A draft of one")
    form, twin = one.url, two.get_by_role("link", name="Two", exact=True).get_attribute("href")
    one.goto(f"read.html{twin}".replace("own=", "edit="))
    expect(one.get_by_label("Text, in")).to_have_value(rewritten)
    press(two, "Delete One")
    one.goto(form)
    expect(one.get_by_role("heading", level=1)).to_have_text("Paste a text")
    expect(one.get_by_label("Title")).to_have_value("A draft of one")

    two.evaluate(FILL_STORAGE)
    two.goto("read.html#v=1&lang=runic&edit=new")
    two.get_by_label("Text, in Younger Futhark").fill("ᛏᚢᚴᛁ ᛬ ᚱᛅᛁᛋᛏᛁ ᛬ ᛋᛏᛅᛁᚾ")
    press(two, "Keep and read")
    expect(two.locator("#notices")).to_contain_text("lasts only until you leave this page")
    expect(tap(two, "ᛋᛏᛅᛁᚾ")).to_contain_text("stone")
