"""Fingers and keys reach the word, and the dice stay where they are."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE, enlarge_text, overflowing
from tests.support.playing import button, cells, enter, place, stop_time, swipe, without_python

BOARD = "index.html#v=1&lang=ang&board=stanþætebeonlifs"
BLOCK_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException() }"
UNCOVERED = """control => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


@pytest.mark.parametrize(
    ("width", "height", "text", "scroll"),
    [(390, 780, 100, 0), (375, 553, 100, 0), (390, 990, 100, 999), (320, 640, 200, None)],
)
def test_nothing_in_a_round_moves_the_board(new_context, width, height, text, scroll):
    page = without_python(new_context(**PHONE | {"viewport": {"width": width, "height": height}}))
    page.add_init_script(BLOCK_STORAGE)
    enlarge_text(page, text).goto(BOARD)
    board, field = page.locator("#board"), page.get_by_label("Word")
    assert overflowing(page) == []
    if scroll is None:  # until the board is just under the part of the screen that notices may take
        scroll = board.bounding_box()["y"] - 0.3 * height
        assert scroll > 0
    page.evaluate("top => new Promise(done => { scrollTo({top}); setTimeout(done, 50) })", scroll)
    if text == 100:
        expect(field).to_be_in_viewport(ratio=0.99)
    before = board.bounding_box()

    for point in [place(page, column, 1) for column in (0, 1, 2)]:
        page.touchscreen.tap(**point)
    expect(field).to_have_value("þæt")
    expect(page.get_by_role("alert")).to_contain_text("full or blocked")
    assert board.bounding_box() == before
    if text == 100:
        for control in (field, button(page, "Enter"), *board.locator(".die").all()[::5]):
            assert control.evaluate(UNCOVERED)
    field.evaluate("field => field.value = 'stan'.repeat(16)")
    for name in ("Enter", "Hint", "Dismiss", "Pause", "Resume"):
        button(page, name).dispatch_event("click")
        assert (name, board.bounding_box(), overflowing(page)) == (name, before, [])


def test_a_drag_begins_the_round_and_spells_its_word(new_context):
    page = without_python(new_context(**PHONE))
    page.goto(BOARD)
    swipe(page, (0, 0), (0, 0.5), (1, 1), (0, 2), (1, 2))
    expect(button(page, "Pause")).to_be_visible()
    expect(page.locator("#log")).to_contain_text("sæbe")


def test_keys_reach_the_word_wherever_the_focus_is(new_context):
    page = without_python(new_context())
    page.goto(BOARD)
    field, log = page.get_by_label("Word"), page.locator("#log li")
    expect(field).to_be_focused()
    page.keyboard.press("Space")
    expect(button(page, "Start")).to_be_visible()
    page.get_by_text("Options").click()
    page.get_by_label("Time").press("u")
    expect(page.get_by_role("timer")).to_have_text("0:00")
    expect(field).to_be_empty()

    page.locator("#board .die").first.focus()
    for key in ["Space", "ArrowRight", "Space", "ArrowRight", "Space", "Backspace"]:
        page.keyboard.press(key)
    assert cells(page, "on") == [0, 1]
    page.keyboard.press("Enter")
    page.keyboard.type("stan\n")
    page.reload()
    expect(log).to_have_count(2)
    page.keyboard.type("beon\n")
    page.get_by_label("Insular letters").check()
    page.keyboard.type("lif\n")
    expect(log.locator("b")).to_have_text(["lif", "beon", "stan", "st"])

    for name, successor in (("Pause", "Resume"), ("Resume", "Pause")):
        button(page, name).dblclick()
        expect(button(page, successor)).to_be_visible()


def test_the_word_in_hand_counts_when_time_is_up(new_context):
    page = without_python(new_context(**PHONE))
    stop_time(page)
    page.goto(BOARD)
    enter(page, "beon")
    for column in range(4):
        page.touchscreen.tap(**place(page, column, 0))
    page.clock.fast_forward(90_000)
    verdict = page.locator("#verdict")
    expect(verdict).to_contain_text("Time is up. stan")
    expect(verdict).to_be_in_viewport(ratio=0.99)
    page.reload()
    expect(verdict).to_have_text("Time is up.")
    expect(page.locator("#log b")).to_have_text(["stan", "beon"])


def test_a_round_begun_from_far_down_the_options_brings_the_field_to_the_board(new_context):
    page = without_python(new_context())
    page.goto(BOARD)
    page.get_by_text("Options").click()
    page.evaluate("new Promise(done => { scrollTo({top: 500}); setTimeout(done, 50) })")
    before = page.locator("#board").bounding_box()
    page.mouse.click(**place(page, 0, 0))
    expect(page.get_by_label("Word")).to_be_in_viewport()
    assert page.locator("#board").bounding_box() == pytest.approx(before, abs=1)
