"""A beginner's journeys through the Learn page."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from site_builder.courses.built_in import built_in_course
from site_builder.site.shards import data_file
from tests.support.browsing import PHONE, faults
from tests.support.learning import follow, give_up_every_form, press
from tests.support.playing import meet_new_words
from wordtafl.bridge.wire import to_json
from wordtafl.course.records import Course, NoteBlock, NoteSpan, Unit, UnitWord

MONDAY = datetime(2027, 1, 4, 8, 10, tzinfo=UTC)
WORDS = [
    UnitWord("staeinn-n", "stæinn", "noun", "rock", "stain"),
    UnitWord("run-n", "rūn", "noun", "rune", "run"),
]
NO_PYTHON = "**/workers/python.js"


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


def test_a_beginner_goes_through_the_first_unit_on_a_phone(new_context):
    first, second, *_ = built_in_course("ang").units
    context, held = new_context(**PHONE, timezone_id="UTC"), []
    context.route(NO_PYTHON, lambda route: held.append(route))
    page = context.new_page()
    page.clock.set_system_time(MONDAY)
    page.goto("learn.html")
    expect(page.get_by_text("model-written")).to_be_visible()
    follow(page, "Start the first lesson")
    expect(page.locator(".notes i").first).to_have_attribute("lang", "ang")
    page.get_by_role("link", name="Meet the words").click()
    expect(page.locator(".introduction cite")).to_contain_text("from lesson 1")
    page.get_by_role("button", name="Next word").dispatch_event("click", {"detail": 2})  # a slip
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
    page.get_by_label("Word", exact=True).fill("half")
    press(page, "Hint: see the words")
    expect(page.get_by_role("dialog").get_by_role("row")).to_have_count(len(first.words))
    press(page, "Close")
    expect(page.get_by_label("Word", exact=True)).to_have_value("half")
    expect(clues(page).nth(1).get_by_role("button", name="Show")).to_be_visible()
    find_first_open_clue(page, first)
    expect(clues(page).nth(1)).to_contain_text("with help")
    play_boards(page, first)

    follow(page, "Practise the forms")
    give_up_every_form(page, "Read the sentences")
    follow(page, "Read the sentences")

    opening = first.sentences[0]
    wrong = page.locator(".offers button").filter(has_not_text=opening.translation).first
    page.keyboard.press(wrong.get_attribute("aria-keyshortcuts"))
    expect(page.get_by_text("No, that would be")).to_be_visible()
    page.locator(".example button").first.click()
    expect(page.locator(".word-help")).to_contain_text(f"‘{opening.words[0].gloss}’")
    expect(page.locator(".word-help")).not_to_contain_text("nominative")  # no note has it yet
    assert faults(page) == []
    for sentence in first.sentences:
        press(page, sentence.translation)
        expect(page.locator("#translation")).to_have_text(f"Yes. {sentence.translation}")
        page.keyboard.press("Enter")

    expect(page.get_by_role("heading", name="Lesson 1 is finished")).to_be_visible()
    expect(page.get_by_text(f"{len(first.words)} words from this lesson")).to_be_visible()
    expect(page.locator(".next-step")).to_contain_text(second.title)
    assert faults(page) == []

    page.clock.set_system_time(MONDAY + timedelta(days=1))
    follow(page, "All lessons")
    expect(page.locator(".units li").first).to_contain_text("Finished")
    expect(page.get_by_role("link", name="start lesson 2")).to_be_visible()
    follow(page, "Review now")
    expect(page.locator("#sitting header")).to_be_visible()
    page.go_back()
    expect(page.locator("#actions a")).to_have_text("Back to your lesson")


def test_skipping_ahead_in_runes_is_told_truly_in_both_tabs(new_context):
    units = built_in_course("runic").units
    at, unit = next((at, unit) for at, unit in enumerate(units) if unit.text)
    context = new_context()
    home, page = context.new_page(), context.new_page()
    home.goto("learn.html#v=1&lang=runic&unit=<b>none")
    expect(home.get_by_role("alert")).to_contain_text("has no lesson “<b>none”")

    page.goto(f"learn.html#v=1&lang=runic&unit={unit.id}&step=sentences-999")
    sentence, told = unit.sentences[-1], ""
    expect(page.locator(".example [aria-hidden]").first).to_have_text(re.compile("^[ᚠ-ᛸ]+$"))
    for word in page.locator(".example button").all():
        word.press("Enter")
        told += page.locator(".word-help").inner_text()
    assert "nominative" in told
    press(page, sentence.translation)
    expect(page.locator("#translation")).to_contain_text(sentence.normalised)
    assert faults(page) == []
    expect(home.get_by_role("link", name=f"Go on with lesson {at + 1}")).to_be_visible()

    follow(page, "Finish the lesson")
    expect(page.get_by_role("heading", name="is not yet finished")).to_be_visible()
    expect(page.locator(".account")).not_to_contain_text("You read")
    rest = page.get_by_role("link", name=f"{len(unit.sentences) - 1} of the sentences")
    expect(rest).to_have_attribute("href", re.compile("step=sentences$"))
    press(page, "Count it as finished")
    expect(page.get_by_role("heading", name="counts as finished")).to_be_focused()
    expect(page.get_by_text("Not done: the board.")).to_be_visible()
    expect(home.get_by_role("link", name=f"Start lesson {at + 2}")).to_be_visible()
    page.get_by_role("link", name=re.compile("^Read “")).click()
    expect(page).to_have_url(re.compile(r"read\.html.*text="))


def test_notes_follow_the_short_twigs_unless_they_show_both_shapes(new_context):
    page = new_context(viewport={"width": 320, "height": 640}).new_page()
    page.goto("runes.html")
    page.get_by_label("Short-twig runes").first.check()
    first = built_in_course("runic").units[0]
    page.goto(f"learn.html#v=1&lang=runic&unit={first.id}")
    expect(page.locator(".notes table").first).to_contain_text("ᛌ")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.locator(".notes .scrolls").first.evaluate("t => t.scrollWidth <= t.clientWidth")
    both = first._replace(notes=[NoteBlock("paragraph", [[[NoteSpan("ᛋ or ᛌ")]]])])
    serve_course(page.context, Course("own", "Own", "runic", "", [both]))
    page.reload()
    expect(page.locator(".notes")).to_have_text("ᛋ or ᛌ")


def test_a_board_teaches_skipped_words_survives_a_failure_and_can_be_undone(new_context):
    unit = Unit("few", "Few", [], "", WORDS, [], [], [], "")
    context = new_context()
    serve_course(context, Course("own", "Own", "runic", "", [unit]))
    page, other = context.new_page(), context.new_page()
    page.route("**/dice.bin", lambda route: route.abort(), times=1)
    page.goto("learn.html#v=1&lang=runic&unit=few&step=board")
    press(page, "Try again")
    assert meet_new_words(page) == ["run-n", "staeinn-n"]
    other.goto(page.url)
    meet_new_words(other)
    find_first_open_clue(page, unit)
    expect(clues(other).first).to_contain_text("unaided")
    page.close()

    press(other, "Show answers")
    expect(other.get_by_role("link", name="Finish the lesson")).to_be_focused()
    press(other, "Undo")
    expect(other.get_by_role("button", name="Show answers")).to_be_visible()
    follow(other, "End")
    expect(other.get_by_role("heading", name="is not yet finished")).to_be_visible()
    follow(other, "Play the board")
    press(other, "Show answers")
    follow(other, "Finish the lesson")
    expect(other.get_by_role("heading", name="Lesson 1 is finished")).to_be_visible()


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
    follow(page, "Start the first lesson")
    expect(page.get_by_role("heading", name="Lesson 1 is finished")).to_be_visible()
    expect(page.get_by_text("this site cannot show it")).to_be_visible()
    follow(page, "Start lesson 2")
    expect(page.locator(".introduction .meaning")).to_have_text(markup)
    for label in ("Play the board", "Turn over", "Knew it"):
        press(page, label)
    follow(page, "Finish the lesson")
    expect(page.get_by_role("link", name="Choose a text")).to_be_visible()

    serve_course(context, None)
    page.reload()
    expect(page.get_by_text("There are no lessons in Younger Futhark")).to_be_visible()
