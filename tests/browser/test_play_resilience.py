"""Play without Python, across reloads, from damaged links and with storage that fails."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browsing import axe_violations
from tests.support.playing import (
    button,
    cells,
    enter,
    link_keys,
    place,
    set_hidden,
    show_more,
    stop_time,
    without_python,
)

BOARD = "index.html#v=1&lang=ang&board=stanþætebeon.i.."
ZONES = ("Pacific/Auckland", "America/Los_Angeles")
SAMPLE = Path(__file__).with_name("saved") / "play-v1.json"


def store(page, records):
    page.goto("runes.html")
    page.evaluate("records => Object.assign(localStorage, records)", records)


def test_the_clock_and_the_words_survive_a_pause_a_hidden_tab_and_a_reload(new_context):
    page = without_python(new_context())
    stop_time(page)
    page.goto(BOARD)
    clock = page.get_by_role("timer")
    page.clock.run_for(5_000)
    button(page, "Start").click()
    enter(page, "stan")
    page.clock.run_for(10_500)
    expect(clock).to_have_text("1:20")

    set_hidden(page, True)
    page.clock.fast_forward(600_000)
    set_hidden(page, False)
    page.clock.run_for(4_500)
    expect(clock).to_have_text("1:15")

    page.reload()
    expect(clock).to_have_text("1:15")
    expect(page.locator("#log")).to_contain_text("stan")
    button(page, "Pause").click()
    expect(page.locator("#board .die").first).to_be_hidden()
    page.get_by_text("Options").click()
    page.get_by_label("Time").select_option("180")
    page.get_by_label("Younger Futhark").check()
    page.clock.run_for(20_000)

    page.goto("index.html")
    expect(clock).to_have_text("1:15")
    assert link_keys(page) == {"v": "1", "lang": "ang", "board": "stanþætebeon.i.."}
    button(page, "Resume").click()
    page.clock.fast_forward(74_000)
    expect(clock).to_have_text("0:01")
    page.clock.run_for(1_000)
    expect(page.locator("#verdict")).to_have_text("Time is up.")
    expect(page.get_by_label("Word")).to_be_hidden()
    expect(page.locator("#log")).to_contain_text("stan")


def test_options_are_remembered_but_never_leak_into_a_link(new_context):
    page = without_python(new_context())
    page.goto("index.html")
    expect(button(page, "Start")).to_be_enabled()
    page.get_by_label("Insular letters").check()
    expect(page.locator("#board .face").first).to_have_css("font-feature-settings", '"ss02"')
    page.get_by_label("Younger Futhark").check()
    page.get_by_text("Options").click()
    show_more(page)
    for label, choice in {
        "Size": "5",
        "Level": "core",
        "What counts": "attested",
        "Time": "other",
    }.items():
        page.get_by_label(label).select_option(choice)
    page.get_by_label("seconds").fill("0")
    expect(page.locator("#options")).to_contain_text("from 1 to 7200")
    page.get_by_label("seconds").fill("45")
    page.get_by_label("Bonus tiles").check()
    expect(page.locator("#board .tile")).to_have_count(5)
    for name in ("Start", "Show solutions"):
        expect(page.get_by_role("button", name=name, include_hidden=True)).to_have_count(1)
    expect(page.get_by_label("Word")).to_have_count(1)
    assert axe_violations(page) == []

    page.goto("index.html")
    expect(page.locator("#board .tile")).to_have_count(5)
    expect(page.locator("#board .die")).to_have_count(25)
    chosen = {"lang": "runic", "time": "45", "level": "core", "mode": "attested"}
    assert link_keys(page).items() >= chosen.items()

    page.get_by_text("Options").click()
    page.get_by_label("Minimum length").select_option("6")
    expect(page.locator("#verdict")).to_contain_text("The clock waits for a board")
    expect(button(page, "Start")).to_be_disabled()

    six = "[st]ain.." + "futhor" * 5
    page.goto(f"index.html#v=1&lang=runic&board={six}")
    expect(page.locator("#board .die")).to_have_count(36)
    expect(page.get_by_role("timer")).to_have_text("1:30")
    assert link_keys(page) == {"v": "1", "lang": "runic", "board": six}
    page.mouse.move(**place(page, 0, 0))
    page.mouse.down()
    page.mouse.move(**place(page, 5, 0))
    assert cells(page, "on") == [0, 1, 2, 3]
    expect(page.get_by_label("Word")).to_have_value("ᛋᛏᛅᛁᚾ")
    page.mouse.up()
    expect(button(page, "Pause")).to_be_visible()


def test_the_board_of_the_day_is_the_same_around_the_world(new_context):
    def daily(page, now):
        page.clock.set_fixed_time(now)
        page.goto("index.html")
        button(page, "Board of the day").click()
        expect(page.locator("#day")).to_contain_text("March 2030")
        return link_keys(page)["board"]

    east, west = (without_python(new_context(timezone_id=zone)) for zone in ZONES)
    today = daily(east, "2030-03-01T20:00:00Z")
    assert daily(west, "2030-03-01T02:00:00Z") == today
    assert daily(east, "2030-03-02T02:00:00Z") != today


@pytest.mark.first_visit
def test_words_outlast_a_failed_load_and_a_link_with_bad_rules(page):
    page.context.route("**/lexicon.bin", lambda route: route.abort())
    page.goto(BOARD + "&mode=mercian&time=untimed")
    alert = page.get_by_role("alert")
    expect(alert).to_contain_text("could not start")
    enter(page, "stan", "beon")
    page.context.unroute("**/lexicon.bin")
    button(page, "Retry").click()
    expect(alert).to_contain_text("There is no mode “mercian”")
    button(page, "Use the usual rules").click()
    expect(page.locator("#score")).to_contain_text("2 points")
    playing = page.url

    for link, cause in [
        ("v=2&lang=ang", "newer version"),
        ("v=1&lang=got&board=stan", "language should be"),
        ("v=1&lang=ang&board=stanstanstanstan&time=soon", "its time should be"),
        ("v=1&lang=ang&board=stanstanstanstan&level=hard", "its level should be"),
        ("v=1&lang=ang&board=stanstans", "this one has 9"),
        ("v=1&lang=ang&board=stanstanstanstaq", "“q” is on no Old English die"),
    ]:
        page.goto(f"index.html#{link}")
        expect(alert).to_contain_text(cause)
        expect(button(page, "Show solutions")).to_be_enabled()
        assert page.url.endswith(link)

    page.goto("index.html#v=1&lang=ang&board=STĀN/ðǣte/bēon/.i..")
    expect(button(page, "thorn, row 2, column 1")).to_be_visible()
    page.goto(playing)
    expect(page.locator("#score")).to_contain_text("2 points")


def test_play_goes_on_where_storage_is_blocked(new_context):
    page = without_python(new_context())
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException() } })"
    )
    page.goto("index.html")
    button(page, "Start").click()
    expect(page.get_by_role("alert")).to_contain_text("full or blocked")
    enter(page, "stan")
    expect(page.locator("#log")).to_contain_text("stan")


def test_records_of_the_first_version_open_whole(new_context):
    page = without_python(new_context())
    records = json.loads(SAMPLE.read_text(encoding="utf-8"))
    store(page, {key: json.dumps(record) for key, record in records.items()})
    page.goto("index.html")
    expect(page.get_by_role("timer")).to_have_text("2:18")
    expect(page.locator("#chosen")).to_have_text("3 minutes · Common words · West Saxon · 5 × 5")
    expect(page.locator("#summary")).to_contain_text("This board: 3 minutes")
    expect(page.get_by_label("Insular letters")).to_be_checked()
    button(page, "Resume").click()
    expect(page.locator("#score")).to_have_text("1 point 1 of 12 words")
    expect(page.locator("#log li")).to_contain_text(["beon", "not on the board", "stān stone"])
    expect(page.locator("#hint")).to_contain_text("“that”")
    assert cells(page, "hinted") == [4]


@pytest.mark.parametrize(
    ("record", "fault"),
    [('{"v": 99, "data": []}', "newer version"), ('{"v": 1, "data": [{"id": 3}]}', "damaged")],
)
def test_a_record_that_cannot_be_read_is_left_alone(new_context, record, fault):
    page = without_python(new_context())
    store(page, {"wordtafl.rounds": record, "wordtafl.options": "{"})
    page.goto("index.html")
    enter(page, "stan")
    expect(page.get_by_role("alert")).to_contain_text(fault)
    assert page.evaluate("localStorage['wordtafl.rounds']") == record
    button(page, "Replace it").click()
    page.reload()
    expect(page.locator("#log")).to_contain_text("stan")
