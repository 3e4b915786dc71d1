"""The board of the day, over several days: its streak and its result."""

import json
import re
from pathlib import Path
from urllib.parse import unquote

from playwright.sync_api import expect

from tests.support.browsing import PHONE, ask, faults
from tests.support.playing import button, enter, link_keys, without_python

SAMPLE = Path(__file__).with_name("saved") / "play-daily-v1.json"
SHEET = "navigator.share = async ({ text }) => { window.sheet = text }"


def open_daily(page, now):
    page.clock.set_fixed_time(now)
    button(page, "Board of the day").click()
    expect(page.locator("#day")).to_contain_text(f"{int(now[8:10])} March")
    solved = ask(
        page, "words.solve", lang="ang", board=link_keys(page)["board"], rules={"mode": "ws"}
    )
    return [w["word"] for w in solved["words"] if w["level"] == "core" and w["points"]]


def play(page, *words):
    enter(page, *words)
    button(page, "Show solutions").click()
    expect(page.locator("#missed")).to_be_visible()


def test_a_streak_grows_by_first_attempts_and_its_result_names_no_word(new_context):
    rights = ["clipboard-read", "clipboard-write"]
    page = new_context(**PHONE, timezone_id="Asia/Tokyo", permissions=rights).new_page()
    daily, shared = page.locator("#daily-result"), page.locator("#shared")
    page.goto("index.html")
    words = open_daily(page, "2030-03-01T23:59:30Z")
    first_day = page.url
    expect(page.locator("#streak")).to_have_text("Find a word to begin a streak.")
    button(page, "Start").click()
    page.clock.set_fixed_time("2030-03-02T00:00:10Z")
    play(page, words[0])
    expect(daily).to_contain_text("Streak: 1 day")
    expect(daily).to_contain_text("The day has turned")

    words = open_daily(page, "2030-03-02T10:00:00Z")
    expect(page.locator("#streak")).to_contain_text("your streak 2 days")
    button(page, "Start").click()
    button(page, "Hint").click()
    expect(page.locator("#hint")).to_contain_text("Hint 1")
    play(page, *words[:3])
    expect(daily).to_contain_text("comes at 09:00 tomorrow, your time. To keep your streak")
    expect(page.locator("#useful li")).to_have_count(10)
    expect(page.locator("#missed details [data-word]").first).to_be_hidden()
    button(page, "Share result").click()
    expect(daily.get_by_role("status")).to_contain_text("Copied")
    text = page.evaluate("navigator.clipboard.readText()")
    result, _, link = text.rpartition("\n")
    terms = ("Old English", "2 March 2030", "90 seconds · Common words · West Saxon")
    for fact in (*terms, "3 words", "Hints for 1 word", "Streak: 2 days"):
        assert fact in result
    assert result.count("🟩") == 3
    assert set(words).isdisjoint(result.split()) and unquote(link) == unquote(page.url)
    assert faults(page) == []

    button(page, "Replay").click()
    play(page, *words[:5])
    expect(daily).to_contain_text("Only your first attempt counts")
    expect(shared).to_have_text(text)
    for _ in range(8):
        button(page, "Shake").dispatch_event("click")
        button(page, "Pause").press("Enter")
    page.add_init_script(SHEET)
    page.goto("index.html")
    open_daily(page, "2030-03-02T23:00:00Z")
    expect(page.get_by_role("heading", name="Found: 3 words")).to_be_visible()
    button(page, "Share result").click()
    assert page.evaluate("sheet") == text

    words = open_daily(page, "2030-03-03T10:00:00Z")
    play(page)
    expect(daily).to_contain_text("A day counts")
    button(page, "Replay").click()
    play(page, words[0])
    expect(daily).to_contain_text("Streak: 2 days")
    expect(shared).to_have_count(0)

    page.clock.set_fixed_time("2030-03-04T10:00:00Z")
    page.goto(first_day)
    button(page, "Start").click()
    play(page)
    expect(daily).to_contain_text("No streak")
    expect(daily).to_contain_text("another day’s")
    page.goto("index.html#v=1&lang=ang&board=stanþætebeonlifs&day=2030-03-04")
    play(page, "stan")
    expect(daily).to_have_count(0)


def test_a_saved_first_attempt_and_a_dismissed_welcome_open(new_context):
    page = without_python(new_context())
    records = {k: json.dumps(r) for k, r in json.loads(SAMPLE.read_text(encoding="utf-8")).items()}
    page.goto("rules.html")
    page.evaluate("records => Object.assign(localStorage, records)", records)
    page.goto("index.html")
    expect(page.locator("#day")).to_contain_text("1 March 2030")
    button(page, "Resume").click()
    expect(page.locator("#log")).to_contain_text("stan")
    expect(page.locator("#welcome")).to_be_hidden()
    expect(page.get_by_role("alert")).to_be_empty()


def test_another_clock_makes_a_second_attempt_and_other_rules_none(new_context):
    page = new_context().new_page()
    page.goto("index.html")
    words = open_daily(page, "2030-03-01T10:00:00Z")
    other = page.context.new_page()
    other.goto(page.url.replace("mode=ws", "mode=any"))
    play(other, *words[:2])
    expect(other.locator("#daily-result")).to_have_text(
        re.compile("^These are not the day’s rules")
    )
    other.goto(page.url + "&time=untimed")
    enter(page, words[0])
    expect(page.locator("#score")).to_contain_text("1 of")
    play(other, *words[:3])
    expect(other.locator("#daily-result")).to_contain_text("it is not finished")
    play(page)
    other.reload()
    for tab in (page, other):
        expect(tab.locator("#shared")).to_contain_text("1 word ·")
        expect(tab.get_by_role("heading", name="Streak: 1 day")).to_be_visible()

    other.add_init_script("Date.prototype.getTimezoneOffset = () => NaN")  # no use to the deck
    other.reload()
    expect(other.locator("#results")).to_contain_text("Your streak could not be updated")
    expect(other.get_by_role("heading", name="Found: 3 words")).to_be_visible()
