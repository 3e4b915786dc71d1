import pytest
from playwright.sync_api import expect

from site_builder.files.resources import WEB, language_codes
from site_builder.lexicons.stored import load_stored
from site_builder.site.accuracy import accuracy_of
from tests.support.browsing import NARROW_PHONE, axe_violations, enlarge_text, overflowing
from tests.support.playing import without_python

PAGES = sorted(path.name for path in (WEB / "templates" / "pages").glob("*.html"))
IN_RUNES = [f"{name}.html#v=1&lang=runic" for name in ("learn", "practice", "sounds")]


@pytest.mark.parametrize("name", PAGES + IN_RUNES)
def test_a_page_is_accessible_and_fits_a_narrow_phone_before_python_starts(new_context, name):
    context = new_context(**NARROW_PHONE)
    context.route("**/workers/python.js", lambda route: None)  # a request that is never answered
    page = context.new_page()
    page.goto(name)
    page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")
    page.evaluate("document.fonts.ready")
    assert axe_violations(page) == []
    assert overflowing(page) == []
    assert overflowing(enlarge_text(page)) == []


def test_the_menu_is_one_row_for_thumbs_and_marks_the_section_of_a_page(new_context):
    page = without_python(new_context(**NARROW_PHONE))
    menu = page.get_by_role("navigation", name="Pages")
    for name, section in (("progress", "Drill"), ("practice", "Drill"), ("sounds", "Learn")):
        page.goto(f"{name}.html")
        expect(menu.locator("[aria-current]")).to_have_text(section)
    links = menu.get_by_role("link")
    expect(links).to_have_text(["Learn", "Play", "Drill", "Read", "Dictionary", "Class"])
    page.evaluate("document.fonts.ready")
    boxes = [link.bounding_box() for link in links.all()]
    assert len({box["y"] for box in boxes}) == 1
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44
    reference = page.get_by_role("navigation", name="Reference").get_by_role("link")
    expect(reference).to_have_text(["Sounds", "Runes", "Solve", "Rules", "About"])


def test_what_overflows_is_noticed_at_the_size_of_text_that_the_browser_is_set_to(new_context):
    page = new_context(**NARROW_PHONE).new_page()
    page.set_content("""<meta name="viewport" content="width=device-width">
        <p style="width: 15rem">wide</p>
        <div style="width: 200px; overflow: hidden"><p style="width: 10rem">cut</p></div>
        <div style="overflow: auto"><p style="width: 50rem">scrolled</p></div>""")
    assert overflowing(page) == []
    assert overflowing(enlarge_text(page)) == [
        "p “wide” is off the edge",
        "p “cut” is clipped",
        "the page scrolls sideways, to 488 px",
    ]


def test_about_gives_each_lexicons_accuracy_and_its_unattested_share(page):
    page.goto("about.html")
    accuracies = [accuracy_of(load_stored(code)) for code in language_codes()]
    shares = [measure.share for each in accuracies for measure in each.measures]
    assert shares
    expect(page.locator(".measures b")).to_have_text(shares)
    unattested = page.get_by_text("The share of board words that is unattested")
    expect(unattested).to_contain_text([each.unattested[0] for each in accuracies])


def test_runes_are_drawn_in_the_bundled_font(page):
    page.goto("about.html")
    page.evaluate("document.fonts.ready")
    devtools = page.context.new_cdp_session(page)
    devtools.send("DOM.enable")
    devtools.send("CSS.enable")
    root = devtools.send("DOM.getDocument")["root"]["nodeId"]
    selector = "[aria-label='The Younger Futhark dice'] li"
    dice = devtools.send("DOM.querySelectorAll", {"nodeId": root, "selector": selector})["nodeIds"]
    fonts = [
        f
        for die in dice
        for f in devtools.send("CSS.getPlatformFontsForNode", {"nodeId": die})["fonts"]
    ]
    assert len(dice) == 16
    assert {font["isCustomFont"] for font in fonts} == {True}


def test_the_chosen_theme_outlasts_the_page(page):
    def paper():
        return page.evaluate("getComputedStyle(document.body).backgroundColor")

    page.goto("rules.html")
    light = paper()
    page.get_by_role("button", name="Dark theme").click()
    page.goto("about.html")
    assert paper() != light
    page.get_by_role("button", name="Light theme").click()
    assert paper() == light
