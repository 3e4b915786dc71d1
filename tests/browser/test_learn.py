"""A beginner's journeys through the Learn page."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from site_builder.courses.built_in import built_in_course
from site_builder.site.shards import data_file
from tests.support.browsing import PHONE, faults
from wordtafl.bridge.wire import to_json
from wordtafl.course.records import Course, Unit, UnitWord

MONDAY = datetime(2027, 1, 4, 8, 10, tzinfo=UTC)
NO_PYTHON = "**/workers/python.js"


def follow(page, name):
    page.locator("main").get_by_role("link", name=name, exact=True).click()


def press(page, name):
    """By key, since a second tap on one spot within a moment is taken for a slip."""
    page.get_by_role("button", name=name, exact=True).press("Enter")


def clues(page):
    return page.get_by_role("list", name="Clues").get_by_role("listitem")


def find_first_open_clue(page, unit):
    clue = page.locator(".clues li:not([data-grade]) .clue").first
    gloss = clue.evaluate("clue => clue.firstChild.textContent")
    found = page.locator(".clues li[data-grade]").count()
    page.get_by_label("Word", exact=True).fill(next(w.key for w in unit.words if w.gloss == gloss))
    page.keyboard.press("Enter")
    expect(page.locator(".clues li[data-grade]")).to_have_count(found + 1)


def play_boards(page, unit):
    boards = int(page.get_by_role("heading", name=re.compile("^Board 1")).inner_text()[-1])
    for board in range(1, boards + 1):
        expect(page.get_by_role("heading", name=f"Board {board} of")).to_be_visible()
        while page.locator(".clues li:not([data-grade])").count():
            find_first_open_clue(page, unit)
        if board < boards:
            press(page, "Next board")


def give_up_every_form(page):
    press(page, "Practise these")
    onward = page.get_by_role("link", name="Read the sentences")
    while onward.or_(page.get_by_role("button", name="I don’t know")).inner_text().startswith("I"):
        press(page, "I don’t know")
        press(page, "Next")


def test_a_beginner_goes_through_the_first_unit_on_a_phone(new_context):
    first, second, *_ = built_in_course("ang").units
    context, held = new_context(**PHONE, timezone_id="UTC"), []
    context.route(NO_PYTHON, lambda route: held.append(route))
    page = context.new_page()
    page.clock.set_system_time(MONDAY)
    page.goto("learn.html")
    expect(page.get_by_text("model-written")).to_be_visible()
    follow(page, "Start unit 1")
    expect(page.locator("[data-own-shapes] i").first).to_have_attribute("lang", "ang")
    follow(page, "Meet the words")
    for word in first.words[:3]:
        expect(page.locator(".introduction .meaning")).to_have_text(word.gloss)
        press(page, "Next word")
    page.go_back()
    expect(page.locator(".notes")).to_be_visible()
    page.go_forward()
    expect(page.locator(".introduction .meaning")).to_have_text(first.words[3].gloss)

    context.unroute(NO_PYTHON)
    page.reload()
    for word in first.words[3:]:
        expect(page.locator(".introduction .meaning")).to_have_text(word.gloss)
        press(page, "Play the board" if word is first.words[-1] else "Next word")

    expect(page.get_by_text("dice that touch")).to_be_visible()
    find_first_open_clue(page, first)
    dice = page.locator(".die").all_inner_texts()
    page.reload()
    expect(clues(page).first).to_contain_text("unaided")
    assert page.locator(".die").all_inner_texts() == dice
    assert page.evaluate("sessionStorage.getItem('wordtafl.drill-board')") is None
    press(page, "See the words")
    expect(page.get_by_role("dialog").get_by_role("row")).to_have_count(len(first.words))
    press(page, "Close")
    expect(clues(page).nth(1).get_by_role("button", name="Show")).to_be_visible()
    find_first_open_clue(page, first)
    expect(clues(page).nth(1)).to_contain_text("with help")
    play_boards(page, first)

    follow(page, "Practise the forms")
    give_up_every_form(page)
    follow(page, "Read the sentences")

    opening = first.sentences[0]
    wrong = page.locator(".offers button").filter(has_not_text=opening.translation).first
    wrong.click()
    expect(page.get_by_text("No, that would be")).to_be_visible()
    page.locator(".example button").first.click()
    expect(page.locator(".word-help")).to_contain_text(f"‘{opening.words[0].gloss}’")
    expect(page.locator(".word-help")).to_contain_text("nominative")
    assert faults(page) == []
    for sentence in first.sentences:
        press(page, sentence.translation)
        expect(page.locator("#translation")).to_have_text(f"Yes. {sentence.translation}")
        page.keyboard.press("Enter")

    expect(page.get_by_role("heading", name="Unit 1 is finished")).to_be_visible()
    expect(page.get_by_text(f"{len(first.words)} words from this unit")).to_be_visible()
    expect(page.locator(".next-step")).to_contain_text(second.title)
    assert faults(page) == []

    page.clock.set_system_time(MONDAY + timedelta(days=1))
    follow(page, "All units")
    expect(page.locator(".units li").first).to_contain_text("Finished")
    expect(page.get_by_role("link", name="start unit 2")).to_be_visible()
    follow(page, "Review now")
    expect(page).to_have_url(re.compile(r"drill\.html.*then=learn"))


def test_skipping_ahead_in_runes_is_told_truly_in_both_tabs(new_context):
    units = built_in_course("runic").units
    at, unit = next((at, unit) for at, unit in enumerate(units) if unit.text)
    context = new_context()
    home, page = context.new_page(), context.new_page()
    home.goto("learn.html#v=1&lang=runic&unit=<b>none")
    expect(home.get_by_role("alert")).to_contain_text("has no unit “<b>none”")

    page.goto(f"learn.html#v=1&lang=runic&unit={unit.id}&step=sentences-999")
    sentence = unit.sentences[-1]
    expect(page.locator(".example [aria-hidden]").first).to_have_text(re.compile("^[ᚠ-ᛸ]+$"))
    press(page, sentence.translation)
    expect(page.locator("#translation")).to_contain_text(sentence.normalised)
    assert faults(page) == []
    expect(home.get_by_role("link", name=f"Go on with unit {at + 1}")).to_be_visible()

    follow(page, "Finish the unit")
    expect(page.get_by_role("heading", name="is not yet finished")).to_be_visible()
    press(page, "Count it as finished")
    expect(page.get_by_role("heading", name="counts as finished")).to_be_focused()
    expect(page.get_by_text("Not done: the board.")).to_be_visible()
    expect(home.get_by_role("link", name=f"Start unit {at + 2}")).to_be_visible()
    page.get_by_role("link", name=re.compile("^Read “")).click()
    expect(page).to_have_url(re.compile(r"read\.html.*text="))


def serve_course(context, course):
    body = data_file(course and to_json(course, Course))
    context.route("**/data/runic/course.bin", lambda route: route.fulfill(body=body))


def test_any_part_of_a_unit_may_be_empty_and_its_words_stay_text(new_context):
    markup = "<b>a long word</b>"
    long = UnitWord("own-n", "stain" * 4, "noun", markup, "stain" * 4)
    empty = Unit("empty", "Nothing", [], "", [], [], [], [], "no-such-text")
    context = new_context()
    units = [empty, empty._replace(id="long", words=[long], text="")]
    serve_course(context, Course("own", "Own", "runic", "", units))
    page = context.new_page()
    page.goto("learn.html#v=1&lang=runic")
    follow(page, "Start unit 1")
    expect(page.get_by_role("heading", name="Unit 1 is finished")).to_be_visible()
    expect(page.get_by_text("this site cannot show it")).to_be_visible()
    follow(page, "Start unit 2")
    expect(page.locator(".introduction .meaning")).to_have_text(markup)
    for label in ("Play the board", "Turn over", "Knew it"):
        press(page, label)
    follow(page, "Finish the unit")
    expect(page.get_by_role("link", name="Choose a text")).to_be_visible()

    serve_course(context, None)
    page.reload()
    expect(page.get_by_text("There are no lessons in Younger Futhark")).to_be_visible()
