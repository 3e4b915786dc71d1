"""Paradigm practice on a phone: from the list of sets to a review, a board and a runic word."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support.browsing import PHONE, faults
from tests.support.playing import button, enter
from wordtafl.drill.deck import merged
from wordtafl.drill.formats import read_stored

MONDAY = datetime(2027, 1, 4, 9, tzinfo=UTC)


def grades(page, lang="ang"):
    """Those of each stored card, in order."""
    stored = page.evaluate("({...localStorage})")
    parts = (text for key, text in stored.items() if key.startswith(f"wordtafl.deck.{lang}."))
    cards = merged(map(read_stored, parts)).skills()
    return {name: [review.grade for review in card.reviews] for name, card in cards.items()}


def fill_in(page, *forms):
    expect(page.locator("table input").first).to_be_focused()
    for form in forms:
        page.keyboard.type(f"{form}\n")


def test_a_table_is_shown_then_filled_in_and_its_cells_come_back(new_context):
    page = new_context(**PHONE, timezone_id="UTC").new_page()
    page.clock.set_system_time(MONDAY)
    page.goto("practice.html#v=1&lang=ang")
    expect(page.locator(".today .primary")).to_contain_text("Start: sē")
    page.get_by_role("link", name="Weak masculines").click()
    expect(page.get_by_role("table")).to_contain_text("namena")
    assert faults(page) == []

    button(page, "Fill in the table").click()
    expect(page.get_by_text("Spellings: West Saxon").last).to_be_visible()
    fill_in(page, "naman", "NAMAN ", "naman", "naman", "namum", "naman", "namum")
    verdict = page.locator(".verdict")
    expect(verdict).to_contain_text("6 of 7 right.")
    expect(verdict).to_contain_text("genitive plural: “namum” is the dative plural.")
    assert faults(page) == []

    page.keyboard.press("Enter")
    expect(page.locator(".asked")).to_contain_text("Give the genitive plural of nama")
    page.keyboard.type("namena\n")
    expect(verdict).to_contain_text("Right: namena")
    page.reload()
    first = grades(page)
    assert first.pop("weak-masculines:gen-pl") == [1] and [*first.values()] == [[3]] * 6

    button(page, "Fill in the table").click()
    button(page, "Look at the table").click()
    page.context.route("**/lexicon-anglian.bin", lambda route: route.abort())
    fill_in(page, *"abcdefg")
    expect(verdict).to_contain_text("0 of 7 right.")
    expect(page.locator("#notices")).to_be_empty()
    assert sum(map(len, grades(page).values())) == 7
    page.go_back()
    page.get_by_role("link", name="All paradigms").click()

    page.clock.set_system_time(MONDAY + timedelta(days=1))
    button(page, "Review 1 form").click()
    button(page, "I don’t know").click()
    expect(verdict).to_contain_text(re.compile(r"answer is \S+ena\b|\S+ena” is genitive plural"))
    assert grades(page)["weak-masculines:gen-pl"] == [1, 1]


def test_phrases_dialects_boards_and_runes(new_context):
    page = new_context(**PHONE).new_page()
    page.goto("practice.html#v=1&lang=ang&paradigm=<b>stan</b>")
    expect(page.locator("#content")).to_contain_text("has no paradigm “<b>stan</b>”")

    page.goto("practice.html#v=1&lang=ang&paradigm=cwen-n:gen/dat+sg")
    button(page, "Parse a form").click()
    verdict = page.locator(".verdict")
    expect(page.locator(".phrase")).to_have_text("þǣre cwēne")
    page.get_by_role("radio", name="dative").check()
    button(page, "Check").click()
    expect(verdict).to_have_text("Choose the number too.")
    page.get_by_role("radio", name="singular").check()
    button(page, "Check").click()
    expect(verdict).to_contain_text("It could also be genitive singular.")
    assert faults(page) == []
    button(page, "Next").click()
    for term in ("accusative", "singular"):
        page.get_by_role("radio", name=term).check()
    button(page, "Check").click()
    expect(page.locator("label.wrong")).to_have_text("accusative")
    expect(page.locator("label.right").first).to_have_text(re.compile("genitive|dative"))

    page.goto("practice.html#v=1&lang=ang&paradigm=ic-pron:acc")
    button(page, "Give a form").click()
    page.get_by_role("textbox").fill("mec")
    button(page, "Check").click()
    expect(verdict).to_contain_text("“mec” is Anglian")
    page.locator("#sitting summary").click()
    page.locator("#sitting select").select_option("anglian")
    button(page, "Next").click()
    page.keyboard.type("mec\n")
    expect(verdict).to_contain_text("Right: mē")
    button(page, "Next").click()
    expect(page.locator(".score")).to_have_text("0 of 1 right the first time.")

    page.goto("practice.html#v=1&lang=ang&paradigm=wesan-v:pres+1+sg")
    expect(page.get_by_role("rowheader")).to_have_text("iċ 1st singular")
    button(page, "Give a form").click()
    expect(page.locator(".asked")).to_contain_text("that goes with iċ, in the present.")
    page.keyboard.type("eart\n")
    expect(verdict).to_contain_text("“eart” goes with þū")

    page.goto("practice.html#v=1&lang=runic&paradigm=staeinn-n:dat")
    button(page, "Give a form").click()
    page.get_by_role("button", name="sól").click()
    expect(page.get_by_role("textbox")).to_have_value("ᛋ")
    assert faults(page) == []
    page.go_back()
    button(page, "Play a board").click()
    enter(page, "ᛋᛏᛅᛁᚾᚢᛘ")
    expect(page.locator(".said")).to_contain_text("is the dative plural")
    button(page, "Show answers").click()
    expect(page.locator(".said")).to_have_text("1 unaided, 1 missed.")
    button(page, "Undo").click()
    expect(page.locator(".said")).to_have_text("Undone.")
    assert grades(page, "runic") == {"strong-masculines:dat-pl": [3]}
