"""The drill of runes, and the switch of their shapes."""

import json
from pathlib import Path

from playwright.sync_api import expect

from site_builder.files.resources import load_language
from site_builder.lexicons.primer_file import load_primer
from tests.support.browsing import PHONE, faults
from tests.support.playing import button, link_keys, without_python

RUNIC, FACTS = load_language("runic"), load_primer("runic").letters
SAVED = Path(__file__).with_name("saved")
LONG, SHORT = set("ᚬᚼᚾᛅᛋᛏᛒᛘᛦ"), set("ᚭᚽᚿᛆᛌᛐᛓᛙᛧ")
BOARD = "v=1&lang=runic&board=staihnRmbofuþrkl"
SHOWN = """() => {
    const copy = document.body.cloneNode(true);
    copy.querySelectorAll("[data-own-shapes]").forEach((own) => own.remove());
    return copy.textContent;
}"""
WATCH_FOR_A_FLASH = """const look = () => {
    const isShown = document.body && getComputedStyle(document.body).opacity !== "0";
    if (isShown && document.querySelector("main")?.textContent.includes("ᛋ")) window.flashed = true;
    requestAnimationFrame(look);
};
requestAnimationFrame(look);"""


def shapes(page):
    shown = set(page.evaluate(SHOWN))
    return {name for name, runes in (("long", LONG), ("short", SHORT)) if runes & shown}


def switch(page):
    return page.get_by_role("checkbox", name="Short-twig runes")


def with_sample(context, name):
    record = json.loads((SAVED / name).read_text("utf-8"))["wordtafl.preferences"]
    text = json.dumps(json.dumps(record))
    context.add_init_script(f"if (location.host) localStorage['wordtafl.preferences'] ??= {text}")
    return context


def asked(page):
    """The letter of the open question, found as a screen reader's user would, and its way."""
    question = page.locator(".letter-question:not(:has([data-outcome]))")
    way, heard = question.get_attribute("data-way"), question.locator(".subject")
    if way == "write":
        text = heard.text_content()
        return next(c for c, facts in FACTS.items() if text in (c, *facts.cues)), way
    looks = heard.locator(".unseen").inner_text()
    return next(letter for letter, facts in FACTS.items() if facts.looks == looks), way


def test_a_beginner_is_shown_four_runes_and_answers_by_keyboard(page):
    page.goto("runes.html#drill")
    button(page, "Learn the first runes").press("Enter")
    lesson = page.get_by_role("region", name="New runes")
    expect(lesson.get_by_role("listitem")).to_contain_text(["fé", "úr", "þurs", "óss"])
    expect(page.get_by_role("heading", name="Stung runes")).to_be_hidden()
    page.keyboard.press("Enter")

    missed, _ = asked(page)
    told = page.locator(".prompt").aria_snapshot()
    assert RUNIC.glyphs[missed] not in told and page.locator("#sitting [title]").count() == 0
    page.keyboard.type("q\n")
    expect(page.get_by_role("status")).to_contain_text("“q” is not one of the letters")
    page.keyboard.type("R\n")
    expect(page.get_by_role("status")).to_contain_text("No, R is written ᛦ.")
    assert faults(page) == []
    page.keyboard.press("Enter")

    answered = []
    for count in range(1, 9):
        letter, way = asked(page)
        answered.append((letter, way))
        if way == "read":
            page.keyboard.type(f"{letter.replace('þ', 'th')}\n")
        else:
            choices = page.locator(".choices .glyph").all_text_contents()
            assert page.locator(".choices small, .choices b").count() == 0
            page.keyboard.press(str(choices.index(RUNIC.glyphs[letter]) + 1))
        expect(page.get_by_role("progressbar")).to_have_js_property("value", count)
    assert answered[3] == (missed, "read") and len(set(answered)) == 8
    expect(page.get_by_text("7 of 8 right the first time.")).to_be_visible()

    button(page, "Learn more runes").click()
    expect(lesson).to_contain_text("reið")
    page.go_back()
    expect(page.get_by_text("3 known")).to_be_visible()
    page.reload()
    expect(page.get_by_text("3 known")).to_be_visible()


def test_short_twigs_hold_in_a_round_and_leave_its_records_and_links_alone(new_context):
    context = new_context(**PHONE)
    other, page = context.new_page(), context.new_page()  # a tab behind draws few frames
    other.goto("rules.html")
    page.goto(f"index.html#{BOARD}")
    button(page, "Start").tap()
    key = page.get_by_role("button", name="sól, s", exact=True)
    assert key.aria_snapshot().endswith(": ᛋ s")
    key.tap()
    assert shapes(page) == {"long"}
    assert not page.evaluate("performance.getEntries().some(e => e.name.endsWith('/shapes.js'))")

    switch(page).check()
    expect(key).to_have_text("ᛌ")
    page.get_by_role("button", name="týr, t", exact=True).tap()
    expect(page.get_by_label("Word")).to_have_value("ᛌᛐ")
    button(page, "Clear").tap()
    for cell in (0, 1, 2, 5):
        page.locator(f"#board [data-cell='{cell}']").tap()
    expect(page.get_by_label("Word")).to_have_value("ᛌᛐᛆᚿ")
    button(page, "Enter").tap()
    button(page, "Show solutions").tap()
    page.locator("[data-word=stan]").first.tap()
    expect(page.get_by_role("dialog").get_by_role("heading", level=2)).to_have_text("ᛌᛐᛆᚿ stan")
    assert shapes(page) == {"short"}
    assert SHORT.isdisjoint(page.evaluate("JSON.stringify(localStorage) + decodeURI(location)"))

    other.bring_to_front()
    expect(switch(other)).to_be_checked()
    expect(other.get_by_text("ᛌᛐᛆᛁᚿ").first).to_be_visible()
    switch(other).uncheck()
    expect(page.get_by_role("dialog").get_by_role("heading", level=2)).to_have_text("ᛋᛏᛅᚾ stan")
    assert shapes(page) == shapes(other) == {"long"}


def test_every_page_with_runes_has_the_switch_and_never_shows_the_other_shapes(new_context):
    context = with_sample(new_context(), "preferences-v2.json")
    context.add_init_script(WATCH_FOR_A_FLASH)
    page = without_python(context)
    for address in ("rules.html", "about.html", "dictionary.html#v=1&lang=runic&q=ᛋᛏᛅᛁᚾ"):
        page.goto(address)
        expect(switch(page)).to_be_checked()
        expect(page.locator("body")).to_have_css("opacity", "1")
        assert shapes(page) == {"short"}
        assert not page.evaluate("window.flashed")
    expect(page.get_by_role("searchbox")).to_have_value("ᛌᛐᛆᛁᚿ")
    assert link_keys(page)["q"] == "ᛋᛏᛅᛁᚾ"
    page.get_by_label("Old English").check()
    expect(switch(page)).to_have_count(0)

    page.goto("runes.html")
    expect(page.locator("ol .rune").nth(10)).to_have_text("ᛌ")
    expect(page.locator(".shape-tables tr", has_text="ᛌ").get_by_role("cell")).to_have_text([*"ᛋᛌ"])
    page.evaluate("""document.querySelector("main").insertAdjacentHTML(
        "beforeend", "<p class=late title=ᛋᛐ>ᛋᛐ</p><p class=late lang=ang>ᛋ</p>")""")
    late = page.locator(".late")
    expect(late).to_have_text(["ᛌᛐ", "ᛋ"])
    expect(late.first).to_have_attribute("title", "ᛌᛐ")
    switch(page).uncheck()  # a text in both shapes, as a user's may be, comes back as it was
    expect(late).to_have_text(["ᛋᛐ", "ᛋ"])
    expect(late.first).to_have_attribute("title", "ᛋᛐ")


def test_preferences_from_before_the_switch_keep_their_choices(new_context):
    page = without_python(with_sample(new_context(), "play-v1.json"))
    page.goto("solve.html#v=1&lang=runic")
    expect(page.get_by_label("Transliteration")).not_to_be_checked()
    switch(page).check()
    kept = {"language": "ang", "insular": True, "transliteration": False, "other_shapes": True}
    stored = page.evaluate("JSON.parse(localStorage['wordtafl.preferences'])")
    assert stored == {"v": 2, "data": kept}


def test_the_shapes_go_into_a_backup_and_take_effect_as_it_is_restored(new_context):
    old = with_sample(new_context(), "preferences-v2.json").new_page()
    old.goto("progress.html#v=1&lang=runic")
    with old.expect_download() as download:
        old.locator("#back-up").click()
    new = new_context().new_page()
    new.goto("progress.html#v=1&lang=runic")
    new.get_by_label("Restore from a file").set_input_files(download.value.path())
    expect(new.locator("html")).to_contain_class("with-other-shapes")
    button(new, "Undo the restore").click()
    expect(new.locator("html")).not_to_contain_class("with-other-shapes")
