"""What a first visit is told, and who is not told it."""

from playwright.sync_api import expect

from site_builder.courses.built_in import built_in_course
from tests.support.browsing import PHONE, faults
from tests.support.playing import button, place, stop_time, without_python

SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}


def welcome(page):
    expect(page.locator("#board .die").first).not_to_be_empty()
    return page.get_by_role("region", name="Welcome")


def test_a_newcomer_is_offered_a_lesson_above_a_board_that_waits_and_stays_put(new_context):
    page = without_python(new_context(**SMALL_PHONE))
    page.goto("index.html")
    assert faults(page) == []
    stop_time(page)
    lesson, board = welcome(page).get_by_role("link"), page.locator("#board")
    for lang, name in (("runic", "Younger Futhark"), ("ang", "Old English")):
        page.get_by_label(name).check()
        link = f"learn.html#v=1&lang={lang}&unit={built_in_course(lang).units[0].id}"
        expect(lesson).to_have_attribute("href", link)
    page.reload()
    page.clock.run_for(20_000)
    expect(page.get_by_role("timer")).to_have_text("1:30")
    for part in (lesson, board):
        expect(part).to_be_in_viewport(ratio=1)

    before = board.bounding_box()
    page.touchscreen.tap(**place(page, 0, 0))
    expect(button(page, "Pause")).to_be_visible()
    assert board.bounding_box() == before
    page.clock.fast_forward(90_000)
    expect(welcome(page)).to_be_hidden()
    page.goto("index.html")
    expect(welcome(page)).to_be_hidden()


def test_a_link_stored_data_and_a_dismissal_each_keep_the_welcome_away(new_context):
    page = without_python(new_context())
    for link in ("v=1&lang=ang&board=stanþætebeonlifs", "v=1&lang=runic", "v=9"):
        page.goto("about:blank")
        page.goto(f"index.html#{link}")
        page.reload()
        expect(welcome(page)).to_be_hidden()

    other = page.context.new_page()
    for tab in (other, page):
        tab.goto("index.html")
        expect(welcome(tab)).to_be_visible()
    button(page, "Dismiss").press("Enter")
    expect(welcome(other)).to_be_hidden()
    for again in (page.reload, lambda: page.goto("index.html")):
        again()
        expect(welcome(page)).to_be_hidden()

    page.evaluate("localStorage.clear(); localStorage['wordtafl.deck.ang.x'] = ''")
    page.goto("index.html")
    expect(welcome(page)).to_be_hidden()


def test_the_board_waits_for_nothing_that_only_results_need(new_context):
    page = without_python(new_context())
    page.goto("index.html")
    expect(welcome(page)).to_be_visible()
    early = page.evaluate("""() => performance.getEntriesByType("resource")
        .filter(r => r.startTime < performance.getEntriesByName("board-ready")[0].startTime - 1)
        .map(r => r.name.split("/").at(-1))""")
    later = {"words.css", "results.js", "banking.js", "daily.js", "inflection.js", "clipboard.js"}
    assert "table.js" in early and later.isdisjoint(early)


def test_a_learner_who_comes_back_is_told_the_next_step_and_nothing_moves(page):
    unit = built_in_course("ang").units[1].id
    page.goto(f"learn.html#v=1&lang=ang&unit={unit}&step=words")
    page.wait_for_function("Object.keys(localStorage).some(key => key.includes('.deck.ang.'))")
    page.goto("index.html")
    expect(welcome(page)).to_be_hidden()
    before = page.get_by_label("Word", exact=True).bounding_box()
    link = page.locator("#verdict").get_by_role("link", name="Go on with lesson 2")
    expect(link).to_be_visible()
    assert page.get_by_label("Word", exact=True).bounding_box() == before and faults(page) == []
    link.click()
    page.wait_for_url(f"**/learn.html#*unit={unit}*")
