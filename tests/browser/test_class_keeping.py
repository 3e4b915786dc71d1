"""What earlier releases stored and linked to, the camera, and paper."""

import json
import re
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import segno
from playwright.sync_api import expect

from tests.support.browsing import LAPTOP, PHONE, axe_violations, overflowing_when_cramped
from tests.support.classes import BOARD, button, downloaded, upload
from tools.browsing import launch_chromium
from wordtafl.classroom.codes import HandIn, write_code
from wordtafl.classroom.tournament_files import read_tournament
from wordtafl.formats.link_text import compress

TESTS = Path(__file__).parent.parent
SAVED = json.loads((TESTS / "browser" / "saved" / "class-v1.json").read_text("utf-8"))
TOURNAMENT = (TESTS / "classroom" / "saved" / "tournament-1.json").read_bytes()
STORE_TOURNAMENT = """text => new Promise(resolve => {
    const opening = indexedDB.open("wordtafl.class", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onsuccess = () => {
        const transaction = opening.result.transaction("files", "readwrite");
        transaction.objectStore("files").put(text, "tournament");
        transaction.oncomplete = () => resolve();
    };
})"""


def with_saved_storage(context, tournament=None, saved=SAVED):
    page = context.new_page()
    page.goto("rules.html")
    store = "all => Object.entries(all).forEach(([k, v]) => (localStorage[k] = JSON.stringify(v)))"
    page.evaluate(store, saved["localStorage"])
    if tournament:
        page.evaluate(STORE_TOURNAMENT, tournament.decode())
    return page


def test_the_instructors_storage_links_and_file_of_version_1(new_context):
    page = with_saved_storage(new_context(), TOURNAMENT)
    page.goto("class.html")
    expect(page.get_by_label("The rune ᛦ")).to_have_value("strict")
    expect(page.get_by_label("Beginners")).to_have_value("Cuþ")

    page.goto(SAVED["set-up link"])
    expect(button(page, "Week 3, 2 words")).to_be_visible()
    chosen = {"Dialect": "lws", "Time": "120", "Board": "5", "Team names": "Red, Blue"}
    assert {name: page.get_by_label(name, exact=True).input_value() for name in chosen} == chosen
    page.goto(f"class.html#v=1&lang=ang&list={compress(bytes(50_000_000))}")
    expect(page.get_by_role("alert")).to_contain_text("too large")
    expect(button(page, "Week 3, 2 words")).to_be_visible()

    page.goto(SAVED["hand-in link"])
    expect(page.get_by_text("Dunn handed in 1 word.")).to_be_visible()
    expect(page.get_by_label("Round", exact=True)).to_have_value("Round 1")

    button(page, "Tournament").click()
    upload(page, "Open tournament", "cut.json", TOURNAMENT[:500])
    expect(page.get_by_role("alert")).to_contain_text("cut.json is damaged or cut short")
    expect(page.get_by_role("rowheader", name="Dunn")).to_be_visible()
    upload(page, "Open tournament", "old.json", TOURNAMENT)
    button(page, "Open the file").click()
    players = page.get_by_role("table", name="Players").locator("tbody tr")
    expect(players).to_have_text(["1Ada628", "2Cuþ Blue1–1", "3Bede Red0–0"])
    expect(page.locator("#saving")).to_contain_text("You have saved none to a file here.")
    assert overflowing_when_cramped(page) == []
    saved = json.loads(downloaded(page, "Save a copy"))
    expect(page.locator("#saving")).to_contain_text("You last saved one to a file on")
    expect(button(page, "Save a copy")).to_be_hidden()
    assert saved | {"set_up": None} == read_tournament(TOURNAMENT.decode(), "") | {"set_up": None}
    button(page, "Undo").click()
    expect(page.get_by_role("rowheader", name="Dunn")).to_be_visible()

    # What another tab stores is taken up before this one changes anything.
    page.evaluate(STORE_TOURNAMENT, TOURNAMENT.decode())
    button(page, "Delete Round 2").click()
    expect(players).to_have_text(["1Ada Red66", "2Cuþ Blue11", "3Bede Red00"])
    newer = TOURNAMENT.replace(b'"version": 1', b'"version": 3')
    page.evaluate(STORE_TOURNAMENT, newer.decode())
    button(page, "Forget tao").click()
    expect(page.get_by_role("alert")).to_contain_text("newer version")
    assert downloaded(page, "Download and replace it") == newer


def test_a_students_list_of_version_1_is_locked_once_its_time_is_up(new_context):
    context = new_context(**PHONE)
    context.route("**/workers/python.js", lambda route: None)
    page = with_saved_storage(context)
    page.goto(SAVED["student link"])
    expect(page.locator("#words span")).to_have_text(["beon", "stanas"])
    expect(page.get_by_text("Time is up.")).to_be_visible()
    expect(page.get_by_label("Word", exact=True)).to_be_disabled()
    page.goto(SAVED["student link"].replace("time=90", "time=soon"))
    expect(page.get_by_role("alert")).to_contain_text("This link is damaged")


def test_a_students_list_of_version_2_gives_the_code_that_it_gave(new_context):
    saved = json.loads((TESTS / "browser" / "saved" / "student-v2.json").read_text("utf-8"))
    page = with_saved_storage(new_context(**PHONE), saved=saved)
    page.goto(SAVED["student link"])
    expect(page.locator("#code")).to_have_text(saved["code"])


def film(path, texts, width=640, height=480):
    """A Y4M video in which each text's QR code is held up in turn, grey and leaning."""
    frames = []
    for text in texts:
        modules = [bytes(row) for row in segno.make_qr(text, error="L").matrix_iter(scale=7)]
        shades = bytes.maketrans(b"\0\1", b"\xc8\x46")
        lines = [(b"\x64" * (90 + y // 8) + row.translate(shades)) for y, row in enumerate(modules)]
        picture = b"".join(line.ljust(width, b"\x64") for line in [b""] * 40 + lines)
        frame = picture.ljust(width * height, b"\x64") + b"\x80" * (width * height // 2)
        frames += [b"FRAME\n" + frame] * 3
    path.write_bytes(
        f"YUV4MPEG2 W{width} H{height} F5:1 Ip A1:1 C420jpeg\n".encode() + b"".join(frames)
    )


def test_the_camera_reads_codes_in_a_browser_without_a_reader_of_its_own(
    browser, site_url, tmp_path
):
    words = ["stan", "stanas", "beon", "noes"] * 5
    film(
        tmp_path / "phones.y4m",
        [write_code(HandIn(n, 1, d, words), "ang", BOARD) for d, n in enumerate(["Eda", "Finn"])],
    )
    camera = [
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-video-capture={tmp_path / 'phones.y4m'}",
    ]
    with closing(
        launch_chromium(SimpleNamespace(chromium=browser.browser_type), camera)
    ) as filming:
        context = filming.new_context(
            **LAPTOP, base_url=site_url, service_workers="block", permissions=["camera"]
        )
        context.add_init_script("delete window.BarcodeDetector")
        page = with_saved_storage(context, TOURNAMENT)
        fetched = []
        page.on("request", lambda request: fetched.append(request.url))
        page.goto("class.html")
        button(page, "Hand-in").click()
        page.get_by_label("Round", exact=True).select_option("Round 1")
        assert not [url for url in fetched if "/vendor/" in url]
        button(page, "Scan").click()
        expect(button(page, "Edit Eda")).to_be_visible()
        expect(button(page, "Edit Finn")).to_be_visible()
        expect(page.get_by_text("5 handed in")).to_be_visible()
        track = page.evaluate_handle("document.querySelector('video').srcObject.getTracks()[0]")
        button(page, "Stop scanning").click()
        assert track.evaluate("track => track.readyState") == "ended"

        page.route("**/vendor/**", lambda route: route.fulfill(status=404))
        page.reload()
        button(page, "Scan").click()
        expect(page.get_by_role("alert")).to_contain_text("Scanning is unavailable")


def test_worksheets_their_key_and_the_dice_fit_a4_and_letter(page):
    def pages():
        page.evaluate("document.fonts.ready")
        pdfs = (page.pdf(format=paper) for paper in ("A4", "Letter"))
        return [len(re.findall(rb"/Type /Page\b", pdf)) for pdf in pdfs]

    page.goto(SAVED["worksheet link"])
    expect(button(page, "Print")).to_be_enabled()
    sheet, key = page.locator(".worksheet").first, page.locator(".key").first
    expect(sheet.locator(".clues li").first).to_contain_text("a <b>stone</b>")
    expect(page.locator(".worksheet").last.locator(".clues li")).to_have_count(16)
    assert "stan" not in sheet.locator(".clues").inner_text().split()
    expect(key.locator("li").first).to_have_text("stan stān a <b>stone</b>")
    assert pages() == [4, 4]
    assert overflowing_when_cramped(page) == []
    assert axe_violations(page) == []

    page.get_by_role("combobox", name="Pages").select_option("sheets")
    page.get_by_label("Younger Futhark").check()
    expect(page.locator(".paper h2").first).to_contain_text("Younger Futhark")
    expect(sheet.get_by_role("link")).to_have_text("Samnordisk runtextdatabas")
    assert pages() == [2, 2]
    page.get_by_role("combobox", name="Pages").select_option("dice")
    expect(page.locator(".nets svg")).to_have_count(16)
    expect(page.locator(".nets text")).to_have_count(96)
    assert pages() == [3, 3]

    rich = "traþikauarlftuaosinsiimRf"
    page.goto(f"worksheet.html#v=1&lang=runic&boards={rich}&clues=16")
    page.get_by_role("combobox", name="Pages").select_option("key")
    expect(key).to_contain_text(rich)
    assert len(key.locator(".others").inner_text().split()) > 900
    assert pages() == [1, 1]


def test_a_class_in_runes_starts_in_the_words_of_the_stones_and_a_link_keeps_its_mode(page):
    mode = page.get_by_label("What counts")
    page.goto("class.html")
    page.get_by_label("Younger Futhark").check()
    expect(mode).to_have_value("carved")
    page.goto("rules.html")
    page.goto("class.html#v=1&lang=runic&time=120")
    expect(page.get_by_label("Time", exact=True)).to_have_value("120")
    expect(mode).to_have_value("any")
