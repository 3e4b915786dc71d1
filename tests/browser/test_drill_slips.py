"""Slips, second thoughts and small screens in Drill and Progress, and the way there from Play."""

from datetime import UTC, datetime
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browsing import PHONE, overflowing_when_cramped
from tests.support.playing import button, enter, meet_new_words

SAMPLES = Path(__file__).parents[1] / "drill" / "samples"
SMALL_PHONE = PHONE | {"viewport": {"width": 375, "height": 553}}
ROUND = "index.html#v=1&lang=ang&board=stanerodhwlicgum"


def double_click(page, name):
    """Slowly enough for something else to have come under the pointer."""
    target = button(page, name)
    target.hover()
    spot = target.element_handle()
    page.mouse.down()
    page.mouse.up()
    spot.wait_for_element_state("hidden")
    page.locator("#sitting .primary:focus, #back:focus").wait_for()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)


def test_slips_cost_nothing_on_a_small_phone(new_context):
    page = new_context(**SMALL_PHONE, timezone_id="UTC").new_page()
    page.clock.install(time=datetime(2027, 1, 4, 22, tzinfo=UTC))
    page.goto("drill.html#v=1&lang=runic")
    button(page, "Add The runestone formulas").click()
    button(page, "Drill a board").click()
    expect(button(page, "Next word")).to_be_in_viewport(ratio=0.99)
    meet_new_words(page)
    clues = page.get_by_role("list", name="Clues")
    for part in clues, page.locator(".board"), page.get_by_label("Word", exact=True):
        expect(part).to_be_in_viewport(ratio=0.99)
    button(page, "Hint").first.click()
    expect(page.locator(".die.hinted")).to_have_count(1)
    board = clues.inner_text()
    assert overflowing_when_cramped(page) == []

    page.go_back()
    expect(button(page, "Go on with your board")).to_be_visible()
    assert overflowing_when_cramped(page) == []
    button(page, "Go on with your board").click()
    assert clues.inner_text() == board
    double_click(page, "Show answers")
    expect(page.locator(".said")).to_contain_text("missed.")
    assert overflowing_when_cramped(page) == []
    button(page, "Undo").click()
    expect(clues).not_to_contain_text("missed")
    page.go_back()
    expect(page.locator("#today .headline")).to_have_text("20 new words")

    button(page, "Flash cards").click()
    meet_new_words(page)
    count = page.locator(".flash-card .label")
    double_click(page, "Turn over")
    for keys in "Control+1", "Alt+2", "Meta+3":
        page.keyboard.press(keys)
    assert overflowing_when_cramped(page) == []
    expect(count).to_contain_text("1 of")
    double_click(page, "Missed it")
    expect(count).to_contain_text("2 of")
    expect(button(page, "Turn over")).to_be_visible()
    page.mouse.click(2, 300)  # the margin
    page.keyboard.press("Control+z")
    expect(count).to_contain_text("1 of")
    page.keyboard.press("3")
    expect(count).to_contain_text("2 of")
    page.go_back()
    expect(page.locator("#today .headline")).to_have_text("19 new words")
    button(page, "Remove The runestone formulas").click()
    expect(page.locator("#today .headline")).not_to_have_text("19 new words")
    button(page, "Undo").click()
    expect(page.locator("#today .headline")).to_have_text("19 new words")

    page.get_by_role("link", name="Progress and backups").click()
    rows = page.locator(".deck-words li")
    expect(rows.first).to_contain_text("learning · due in 2 days")  # it was hinted at today
    assert overflowing_when_cramped(page) == []
    page.clock.fast_forward("06:00:10")
    expect(rows.first).to_contain_text("learning · due tomorrow")
    page.get_by_label("Search").press_sequentially("ᛋᛏᛅᛁᚾ᛫")
    expect(rows).to_have_count(1)
    expect(rows).to_contain_text("stæinn")


def test_a_round_reaches_the_deck_and_says_so_only_if_it_is_stored(page):
    page.goto("about.html")
    left = (SAMPLES / "board-v2.json").read_text("utf-8")
    page.evaluate("board => sessionStorage.setItem('wordtafl.drill-board', board)", left)
    page.goto(ROUND)
    enter(page, "dolg")
    button(page, "Hint").click()
    expect(page.locator("#hint")).to_contain_text("Hint 1")
    progress = page.context.new_page()
    progress.goto("progress.html#v=1&lang=ang")
    rows = progress.locator(".deck-words li")
    expect(rows).to_have_count(1)

    page.bring_to_front()
    button(page, "Show solutions").click()
    results = page.locator("#results")
    expect(results).to_contain_text("6 words joined your deck")
    expect(rows).to_have_count(6)
    button(page, "Add it to your deck").click()
    expect(results).to_contain_text("1 rare word joined your deck")
    expect(rows).to_have_count(7)

    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('Blocked'); }; }")
    page.locator("#again").click()
    button(page, "Hint").click()
    expect(page.locator("#hint")).to_contain_text("Hint 1")
    button(page, "Show solutions").click()
    expect(results).to_contain_text("could not be updated. This browser’s storage is full")
    expect(results).not_to_contain_text("joined")
    page.locator("#missed [data-word]").first.click()
    page.locator(".star").first.click()
    expect(page.locator(".star").first).to_contain_text("not saved")

    page.goto("drill.html#v=1&lang=runic")
    button(page, "Go on with your board").click()
    expect(page.locator(".die.hinted")).to_have_attribute("data-face", "s")
