"""A reader's journeys through the library."""

import json
import re
import time
from pathlib import Path

from playwright.sync_api import expect

from site_builder.courses.built_in import built_in_course
from site_builder.library.collection import Collection
from site_builder.library.records import (
    FOLDER,
    VERSION,
    Catalogue,
    CatalogueEntry,
    FiledText,
    PackedLine,
    PackedPassage,
    Shelf,
)
from site_builder.site.library import library_files
from tests.support.browsing import NARROW_PHONE, PHONE, faults
from tests.support.playing import button, without_python
from tools.browsing import SubPathHandler, serving
from wordtafl.drill.deck import reviewed
from wordtafl.drill.formats import write_stored
from wordtafl.drill.memory import Grade, Now
from wordtafl.reading.passages import Meaning

SAVED = json.loads((Path(__file__).with_name("saved") / "reading-v1.json").read_text("utf-8"))
DOG = "read.html#v=1&lang=ang&text=first-the-kings-dog"
BEOWULF = "read.html#v=1&lang=ang&text=beowulf"
KEEP = """async (copies) => {
    const site = new URL(".", location).href;
    const cache = await caches.open(`wordtafl-library ${site}`);
    for (const [name, copy] of Object.entries(copies))
        await cache.put(`${site}kept/${encodeURIComponent(name)}`, Response.json(copy));
}"""


def word(page, text):
    return page.get_by_role("group", name="Text").get_by_role("button", name=text, exact=True).first


def panel(page):
    return page.get_by_role("region", name="Word")


def test_a_beginner_on_a_phone_reads_a_first_text_without_python(new_context):
    page = without_python(new_context(**NARROW_PHONE))
    page.goto("read.html")
    menu = page.get_by_role("navigation", name="Pages").get_by_role("link").all()
    assert len({link.bounding_box()["y"] for link in menu}) == 1
    page.get_by_role("link", name="Read “The king’s dog”").tap()
    expect(page.get_by_text("model-labelled, and was read a second time")).to_be_visible()
    expect(page.get_by_text("You know 0%")).to_be_visible()
    assert page.locator(".original").first.get_attribute("lang") == "ang"

    assert word(page, "Hēr").bounding_box()["y"] < NARROW_PHONE["viewport"]["height"] / 2
    expect(page.get_by_text("Tap any word")).to_be_in_viewport()

    good = word(page, "gōdne")
    expect(good).to_have_css("text-decoration-line", "none")
    page.emulate_media(reduced_motion="reduce")
    for edge in ("end", "center", "start"):
        good.evaluate("(word, block) => word.scrollIntoView({ block })", edge)
        good.tap()
        expect(panel(page)).to_contain_text("adjective, strong masculine accusative singular")
        place, sheet = good.bounding_box(), page.locator(".sheet").bounding_box()
        assert -1 < place["y"] < sheet["y"] - 2 * place["height"]
        assert round(sheet["y"] + sheet["height"]) == NARROW_PHONE["viewport"]["height"]
        button(page, "Close the word").click()

    word(page, "hæfþ").tap()
    assert faults(page) == []
    button(page, "Card").click()
    expect(page.get_by_role("dialog").locator("td mark")).to_have_text("hæfþ")
    expect(page.get_by_role("dialog").locator("td mark")).to_be_in_viewport()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    button(page, "Close the word").click()

    page.get_by_label("Translation").check()
    button(page, "Study").click()
    page.get_by_label("Tint unknown words").check()
    page.reload()
    expect(page.locator(".rendering").first).to_contain_text("king")
    expect(good).to_have_css("text-decoration-line", "underline")
    expect(button(page, "Handout")).to_be_visible()
    page.get_by_role("link", name="Next text").tap()
    page.get_by_role("link", name="Library").tap()
    expect(page.locator("section", has_text="Opened before").get_by_role("link")).to_have_count(2)
    assert faults(page) == []


def test_the_text_is_one_tab_stop_with_arrow_keys_within_it(new_context):
    page = without_python(new_context())
    page.goto(DOG)
    expect(page.locator(".text [tabindex='0']")).to_have_text(["Hēr"])
    word(page, "Hēr").focus()
    for key, reached in [("ArrowRight", "is"), ("End", "cyning"), ("ArrowRight", "Hē")]:
        page.keyboard.press(key)
        expect(panel(page).get_by_role("heading")).to_have_text(reached)
    row = page.locator(":focus").bounding_box()["y"]
    page.keyboard.press("ArrowDown")
    assert page.locator(":focus").bounding_box()["y"] > row
    page.keyboard.press("ArrowUp")
    assert page.locator(":focus").bounding_box()["y"] == row
    sound = panel(page).get_by_role("button", name="How to say")
    expect(sound).to_be_visible()
    page.keyboard.press("Tab")
    expect(sound).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Card")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator(".text [tabindex='0']")).to_be_focused()
    expect(panel(page).get_by_role("heading")).to_have_count(0)

    page.get_by_label("Translation").evaluate("box => box.dispatchEvent(new Event('change'))")
    expect(page.locator(".text [tabindex='0']")).to_be_focused()
    expect(panel(page).get_by_role("heading")).to_have_count(0)

    devtools = page.context.new_cdp_session(page)

    def listeners_after_a_return():
        page.get_by_role("link", name="Library").click()
        expect(page.get_by_label("Search the library")).to_be_visible()
        page.go_back()
        expect(word(page, "Hēr")).to_be_visible()
        window = devtools.send("Runtime.evaluate", {"expression": "window"})["result"]["objectId"]
        return len(
            devtools.send("DOMDebugger.getEventListeners", {"objectId": window})["listeners"]
        )

    assert listeners_after_a_return() == listeners_after_a_return()


def test_a_long_text_opens_at_a_line_and_keeps_its_place(new_context, corpora):
    page = without_python(new_context(**PHONE))
    page.goto(BEOWULF + "&line=1402")
    expect(page.locator(".linked")).to_be_in_viewport()
    expect(page.locator(".linked .number")).to_have_text("1402")
    expect(page.get_by_text("Only analysed by rule")).to_be_visible()
    assert page.locator(".token").count() < 2500
    numbers = page.locator(".line:not(.linked) .number:visible").all_inner_texts()
    assert {int(number) % 5 for number in numbers} == {0}

    button(page, "Next: lines").click()
    expect(page.locator(".linked")).to_have_count(0)
    line = page.locator(f"[data-line='{page.locator('.line').nth(60).get_attribute('data-line')}']")
    line.scroll_into_view_if_needed()
    top = line.bounding_box()["y"]
    page.wait_for_function("Object.values(history.state).some((stood) => stood?.top < 0)")
    page.reload()
    expect(line).to_be_in_viewport()
    assert abs(line.bounding_box()["y"] - top) < 2
    page.go_back()
    expect(page.get_by_role("button", name="Next: lines")).to_be_in_viewport()
    expect(page.locator(".linked")).to_have_count(1)

    page.goto(BEOWULF + "&line=61")
    page.wait_for_function("""localStorage["wordtafl.reading"].includes('"line":61}')""")
    page.get_by_role("link", name="Library").tap()
    expect(page.get_by_text("Go on from line 61")).to_be_visible()
    expect(page.get_by_role("link", name="Beowulf 1–114")).to_be_visible()
    page.locator("section", has_text="Opened before").get_by_role("link").tap()
    expect(page.locator(".linked .number")).to_have_text("61")

    page.goto(BEOWULF + "&line=9999")
    expect(page.get_by_role("alert")).to_contain_text("no line of that number")
    page.goto(BEOWULF + "&lines=3000-3004")
    expect(page.locator(".chosen").first).to_be_in_viewport()
    expect(page.locator(".share")).to_have_text(re.compile(r"chosen words: 0 of \d\d\.$"))
    page.goto("read.html#v=1&lang=ang&text=<b>Grendel")
    expect(page.get_by_role("alert")).to_contain_text("no text “<b>Grendel”")

    page.goto("read.html#v=1&lang=ang&text=ch20")
    page.get_by_label("Translation").check()
    original, thorpe = page.locator(".original").first, page.locator(".rendering").first
    assert thorpe.bounding_box()["x"] == original.bounding_box()["x"]
    page.set_viewport_size({"width": 1366, "height": 768})
    assert thorpe.bounding_box()["y"] == original.bounding_box()["y"]


def test_a_stone_is_found_transliterated_revealed_and_learnt(new_context, corpora):
    page = new_context(**PHONE).new_page()
    page.goto("read.html")
    page.get_by_label("Search the library").fill("so179")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Gripsholm")
    expect(page.get_by_text("no facsimile")).to_be_visible()
    expect(page.locator(".sources .credit a").first).to_be_visible()
    assert not re.search("raisa|brother", page.get_by_role("main").inner_text())

    page.get_by_label("Word 1:").tap()
    page.keyboard.type("tula lit raisa stin \n")
    expect(page.get_by_text("3 of 23 right")).to_be_in_viewport()
    expect(page.get_by_label("Word 4:")).to_be_focused()
    expect(page.get_by_label("Word 4:")).to_have_accessible_description("Nearly. ᛅ is left out.")
    assert faults(page) == []
    button(page, "Read on").click()
    assert "brother" not in page.get_by_role("main").inner_text()
    button(page, "Reveal").click()
    expect(page.locator(".rendering")).to_contain_text("brother")
    stone = page.locator(".token", has_text="stain")
    stone.tap()
    button(page, "Add to deck").click()
    expect(panel(page)).to_contain_text("In your deck")
    expect(stone).to_have_class(re.compile("unlearnt"))
    assert faults(page) == []

    other = page.context.new_page()
    other.goto("rules.html")
    learnt = reviewed({"staeinn-n": Grade.UNAIDED}, Now(int(time.time() * 1000)))
    other.evaluate("part => localStorage['wordtafl.deck.runic.other'] = part", write_stored(learnt))
    expect(page.locator(".share")).to_contain_text(": 1 of")
    expect(stone).not_to_have_class(re.compile("unlearnt"))
    expect(page.get_by_label("Tint unknown words")).to_be_checked()

    page.get_by_role("link", name="Next stone").tap()
    expect(page.get_by_role("button", name="Skip")).to_be_visible()
    page.goto("read.html#v=1&lang=runic&text=Sö 179")  # a link back finds it as it was left
    expect(page.locator(".rendering")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("button", name="Skip")).to_be_visible()
    page.go_back()
    button(page, "Transliterate it again").click()
    expect(page.get_by_label("Word 4:")).to_have_value("stin")
    page.go_back()
    expect(page.get_by_label("Search the library")).to_have_value("so179")
    page.get_by_role("link", name="Gripsholm").tap()
    expect(page.get_by_label("Word 4:")).to_have_value("stin")
    page.goto("read.html#v=1&lang=ang&text=SO146")
    expect(page.get_by_text("no legible runes")).to_be_visible()


def test_the_dictionary_offers_a_stone_and_a_pasted_line(page, corpora):
    page.goto("dictionary.html#v=1&lang=runic&q=Sö 179")
    expect(page.get_by_role("link", name="Gripsholm")).to_have_attribute(
        "href", re.compile("runic")
    )
    expect(page.get_by_role("status")).to_contain_text("the Read page can show it")
    for line in ("tuki risti runaR", "tuki risti runaR " * 10 + "uel"):
        page.get_by_label("Search by any").fill(line)
        offer = page.get_by_role("link", name="Read this with every word explained")
        expect(offer).to_have_attribute("href", re.compile(f"paste={line.replace(' ', '.')}$"))


def test_without_the_corpora_the_front_says_how_to_get_the_library(page):
    files = library_files(Collection("ang", None))
    page.route(f"**/{FOLDER}/ang/*", lambda r: r.fulfill(body=files[r.request.url.split("/")[-1]]))
    page.goto("read.html")
    expect(page.get_by_text("make library")).to_be_visible()
    page.get_by_role("link", name="At the door").click()
    expect(page.locator(".token").first).to_be_visible()
    page.goto(f"learn.html#v=1&lang=ang&unit={built_in_course('ang').units[-1].id}&step=end")
    expect(page.get_by_text("it was built without the real texts")).to_be_visible()


def test_a_text_opened_on_a_first_visit_stays_and_no_other_is_downloaded(
    new_context, site, corpora
):
    online, asked = [True], set()

    class Host(SubPathHandler):
        def do_GET(self):
            asked.update(re.findall(f"/{FOLDER}/.*", self.path))
            if online:
                super().do_GET()
            self.close_connection |= not online

    page = new_context(service_workers="allow").new_page()
    with serving(site, Host) as url:
        page.goto(url + DOG)
        expect(word(page, "hund")).to_be_visible()
        assert page.evaluate("navigator.serviceWorker.controller") is None
        page.goto(url + "rules.html")
        expect(page.get_by_text("Works offline.")).to_be_visible(timeout=90_000)
        assert len(asked) == 2, "the catalogue and one file of texts"
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        online.clear()

        page.goto(url + DOG)
        word(page, "cyning").click()
        button(page, "Card").click()
        expect(page.get_by_role("dialog")).to_contain_text("cyningas")
        expect(page.get_by_role("dialog").locator("blockquote mark").first).to_be_visible()
        page.goto(url + BEOWULF)
        expect(page.get_by_role("alert")).to_contain_text("“Beowulf” is not saved on this device")
        expect(page.get_by_text("saved offline")).to_have_count(1)


def test_the_format_of_the_library_changes_only_with_its_version():
    catalogue, text = (copy["data"] for copy in SAVED["kept"].values())
    shelf, passage = catalogue["shelves"][0], text["passage"]
    samples = {
        Catalogue: catalogue,
        Shelf: shelf,
        CatalogueEntry: shelf["texts"][0],
        FiledText: text,
        PackedPassage: passage,
        PackedLine: passage["lines"][0],
        Meaning: passage["meanings"][0],
    }
    assert {copy["v"] for copy in SAVED["kept"].values()} == {VERSION}
    for kind, sample in samples.items():
        assert set(sample) == set(getattr(kind, "__required_keys__", kind.__annotations__)), kind


def test_what_an_earlier_release_saved_serves_until_it_can_be_fetched_anew(new_context):
    page = without_python(new_context())
    page.route(f"**/{FOLDER}/**", lambda route: None)  # a request that is never answered
    page.goto("read.html")
    expect(page.get_by_role("link", name="Paste a text")).to_be_visible()
    page.goto("rules.html")
    page.evaluate(KEEP, SAVED["kept"])
    page.evaluate("text => localStorage['wordtafl.reading'] = text", json.dumps(SAVED["reading"]))
    page.route(f"**/{FOLDER}/**", lambda route: route.abort())
    page.goto("read.html")
    page.locator("section", has_text="Opened before").get_by_role("link").click()
    word(page, "cyning").click()
    expect(panel(page)).to_contain_text("noun, nominative singular")
    expect(page.get_by_label("Tint unknown words")).not_to_be_checked()
    expect(page.locator(".line")).to_have_count(1)

    page.unroute(f"**/{FOLDER}/**")
    page.reload()
    expect(word(page, "hund")).to_be_visible()

    page.context.route("**/workers/python.js", lambda route: route.abort())
    word(page, "hund").click()
    button(page, "Add to deck").click()
    expect(button(page, "Waiting for Retry")).to_be_visible()
    menu = page.get_by_role("navigation", name="Pages")
    assert page.get_by_role("alert").bounding_box()["y"] > menu.bounding_box()["y"]
