"""Whole rounds, by keyboard, by tap and by drag."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE, ask, axe_violations, overflowing_when_cramped
from tests.support.playing import button, cells, enter, link_keys, place, show_more, swipe

OLD_ENGLISH = "index.html#v=1&lang=ang&board=stan/þæte/beon/.i.[ng]"
RUNIC = "index.html#v=1&lang=runic&board=sfai/ktmn/ruþl/Rano"


@pytest.mark.first_visit
def test_an_old_english_round_from_the_keyboard(page):
    page.goto(OLD_ENGLISH)
    field, verdict, hint = (
        page.get_by_label("Word"),
        page.locator("#verdict"),
        page.locator("#hint"),
    )
    button(page, "Start").press("Enter")
    expect(field).to_be_focused()
    page.keyboard.type("THae")
    assert cells(page, "on") == [4, 5]
    page.keyboard.type("t\n")
    expect(verdict).to_contain_text("+1 for þæt")

    for typed, said in [
        ("beon", "+1 for beon"),
        ("bion", "bion is a spelling of beon"),
        ("ðæt", "already found"),
        ("cyning", "not on the board"),
        ("st", "too short"),
        ("<i>x</i>", "“/” is on no Old English die"),
    ]:
        enter(page, typed)
        expect(verdict).to_contain_text(said)

    button(page, "thorn").last.click()
    expect(field).to_have_value("þ")
    page.keyboard.press("Escape")
    page.locator("#board .die").first.focus()
    right = ["ArrowRight", "Space"]
    for key in ["Space", *right, "ArrowDown", "Space", "Backspace", "ArrowUp", *right, *right]:
        page.keyboard.press(key)
    expect(field).to_have_value("stan")
    page.keyboard.press("Enter")
    expect(verdict).to_contain_text("stān")
    expect(page.locator("#score")).to_contain_text("3 points")

    for step, marked in [(1, 0), (2, 1)]:
        button(page, "Hint").click()
        expect(hint).to_contain_text(f"Hint {step} of 3")
        assert len(cells(page, "hinted")) == marked
    button(page, "Hint").click()
    expect(hint).to_contain_text("Hint 3 of 3")
    assert axe_violations(page) == overflowing_when_cramped(page) == []
    enter(page, hint.locator("b").inner_text())
    expect(hint).to_be_empty()

    button(page, "Show solutions").click()
    expect(page.get_by_role("heading", name="Found: 4 words")).to_be_visible()
    expect(page.locator("#results")).to_contain_text("joined your deck")
    listed = page.locator("[data-word]").evaluate_all("all => all.map(b => b.dataset.word)")
    solution = ask(page, "words.solve", lang="ang", board=link_keys(page)["board"])
    assert sorted(listed) == sorted(found["word"] for found in solution["words"])
    expect(page.locator("#found [data-word=bion]")).to_be_visible()
    page.get_by_text("Also missed").click()
    page.locator("#missed [data-word=stane]").focus()
    assert cells(page, "on") == [0, 1, 2, 3, 7]
    assert axe_violations(page) == overflowing_when_cramped(page) == []

    page.get_by_text("Options", exact=False).first.click()
    show_more(page)
    page.get_by_label("Size").select_option("5")
    page.get_by_label("Level").select_option("core")
    page.get_by_label("Minimum length").select_option("5")
    page.get_by_label("Bonus tiles").check()
    expect(page.locator("#board .die")).to_have_count(16)
    button(page, "Shake").click()
    expect(page.locator("#board .tile")).to_have_count(5)
    keys = link_keys(page)
    rules = {k: v for k, v in keys.items() if k not in ("v", "lang", "board", "level")}
    words = ask(page, "words.solve", lang="ang", board=keys["board"], rules=rules)["words"]
    core = [found for found in words if found["level"] == "core" and found["points"]]
    assert len(keys["board"]) == 25 and len(core) >= 10
    enter(page, core[0]["word"])
    expect(verdict).to_contain_text(f"+{core[0]['points']} for")

    page.go_back()
    expect(page.get_by_role("heading", name="Found: 4 words")).to_be_visible()


def test_a_runic_round_on_a_phone_by_tap_and_drag(new_context):
    page = new_context(**PHONE).new_page()
    page.goto(RUNIC + "&time=untimed&tiles=5-tw&letter-values=2-st")
    field, verdict = page.get_by_label("Word"), page.locator("#verdict")
    expect(button(page, "týr, t, 2 points, whole score times 3, row 2, column 2")).to_be_visible()
    transliteration = page.locator("#board .transliteration").first
    expect(transliteration).to_have_text("s")
    page.get_by_label("Transliteration").uncheck()
    expect(transliteration).to_be_hidden()
    button(page, "Start").tap()

    # Two diagonals that sway towards the dice between, then a wrong die and back again.
    swipe(page, (0, 0), (0.7, 0.3), (1, 1), (1.7, 0.7), (2, 0), (3, 0), (2, 1), (3, 0), (3, 1))
    expect(verdict).to_contain_text("+21 for ᛋᛏᛅᛁᚾ stain")
    expect(verdict).to_contain_text("stone")
    for position in [(0, 2), (1, 2), (2, 2), (2, 2), (2, 3), (1, 3), (0, 3)]:
        page.touchscreen.tap(**place(page, *position))
    expect(field).to_have_value("ᚱᚢᚾᛅᛦ")
    expect(field).not_to_be_focused()
    button(page, "Enter").tap()
    expect(verdict).to_contain_text("+5 for ᚱᚢᚾᛅᛦ runaR")

    field.fill("Runnaz")
    assert cells(page, "on") == [8, 9, 12, 13, 14]
    page.set_viewport_size({"width": 390, "height": 380})  # what a keyboard leaves
    expect(page.locator("#board")).to_be_in_viewport(ratio=0.99)
    above_keyboard = page.locator("#board").bounding_box()
    button(page, "Hint").tap()
    expect(page.locator("#hint")).to_contain_text("Hint 1")
    assert page.locator("#board").bounding_box() == above_keyboard
    for part in ("#clock", "#board", "#verdict", "#word"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    page.set_viewport_size(PHONE["viewport"])

    button(page, "Show solutions").tap()
    page.get_by_text("Also missed").tap()
    page.locator("#missed [data-word]").last.tap()
    expect(page.get_by_role("dialog").locator(".die.first")).to_be_visible()
    button(page, "Close").tap()
    expect(page.locator("#board .die.first")).to_be_in_viewport()
    assert overflowing_when_cramped(page) == []


def test_a_norm_says_what_it_has_instead_and_what_a_word_counts_as(page):
    page.goto("index.html#v=1&lang=ang&board=siea/wa.m/s.../....&mode=lws")
    button(page, "Start").click()
    for typed, said in [
        ("sie", "late West Saxon has sy"),
        ("was", "late West Saxon has wæs"),
        ("eam", "counts here only as ēam"),
    ]:
        enter(page, typed)
        expect(page.locator("#verdict")).to_contain_text(said)
