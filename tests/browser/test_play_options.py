"""Options tell of the board in play, and only the player changes the player's own."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.playing import button, link_keys, show_more, without_python

OWN = "90 seconds · Common words · Late West Saxon · 5 × 5"
FRIEND = "index.html#v=1&lang=ang&board=stanþætebeonlifs&mode=WS&max-length=7&time=180"


def with_own_options(context):
    page = without_python(context)
    page.goto("index.html")
    page.get_by_text("Options").click()
    page.get_by_label("Dialect").select_option("lws")
    show_more(page)
    page.get_by_label("Size").select_option("5")
    expect(page.locator("#summary")).to_have_text(OWN)
    return page


def shakes(page, **keys):
    button(page, "Shake").click()
    expect(button(page, "Pause")).to_be_visible()
    expect(page.locator("#board .die")).to_have_count(25)
    assert link_keys(page) | {"board": ""} == {
        "v": "1",
        "lang": "ang",
        "board": "",
        "level": "common",
        **keys,
    }


def test_the_board_of_the_day_shows_its_own_rules_and_leaves_the_player_s(new_context):
    page = with_own_options(new_context())
    button(page, "Board of the day").click()
    expect(page.locator("#day")).to_be_visible()
    start, pause = button(page, "Start").click, button(page, "Pause").click
    # Once the round has begun, the controls are for the next shake.
    for mode, then in [("ws", page.reload), ("ws", start), ("lws", pause), ("lws", page.reload)]:
        expect(page.locator("#summary")).to_have_text(
            f"This board: 90 seconds · Common words · West Saxon Next shake: {OWN}"
        )
        expect(page.get_by_label("Dialect")).to_have_value(mode)
        then()
    shakes(page, mode="lws")


def test_of_a_friend_s_link_only_what_the_player_changes_stays(new_context):
    page = with_own_options(new_context())
    page.goto(FRIEND)
    expect(page.locator("#chosen")).to_have_text(
        "3 minutes · All words · West Saxon · 7 letters at most"
    )
    expect(page.get_by_label("Dialect")).to_have_value("ws")
    expect(page.get_by_label("Maximum length")).to_have_value("7")
    show_more(page)
    page.get_by_label("Scoring").select_option("linear")
    played = {"board": "stanþætebeonlifs", "mode": "ws", "scoring": "linear", "time": "180"}
    assert link_keys(page).items() >= played.items()
    shakes(page, mode="lws", scoring="linear")

    page.goto("index.html#v=1&lang=ang&mode=ews&level=core")
    expect(page.locator("#chosen")).to_contain_text("Core words · Early West Saxon")
    shakes(page, mode="lws", scoring="linear")


@pytest.mark.parametrize(("lang", "mode"), [("ang", "ws"), ("runic", "carved")])
def test_a_new_visitor_starts_in_the_textbook_s_words_without_waiting(new_context, lang, mode):
    page = without_python(new_context())
    page.goto(f"index.html#v=1&lang={lang}")
    button(page, "Start").click()
    assert link_keys(page).items() >= {"mode": mode, "level": "common"}.items()


def test_the_default_mode_stays_once_it_is_chosen_or_was_saved(new_context):
    page = without_python(new_context())
    page.goto("index.html")
    page.get_by_text("Options").click()
    page.get_by_label("Dialect").select_option("any")
    page.goto("index.html")
    expect(page.locator("#summary")).to_have_text("90 seconds · Common words")

    saved = {"v": 1, "data": {"side": 4, "time": 180, "level": "all", "rules": {}}}
    page.evaluate("saved => localStorage['wordtafl.options'] = saved", json.dumps(saved))
    page.goto("index.html")
    expect(page.locator("#summary")).to_have_text("3 minutes · All words")


@pytest.mark.parametrize(
    ("lang", "mode", "changed"),
    [("ang", "Dialect", "scoring=linear"), ("runic", "What counts", "yr=strict")],
)
def test_options_lead_with_three_and_unfold_a_changed_one(new_context, lang, mode, changed):
    page = without_python(new_context())
    labels = page.locator("#choices label:visible")
    page.goto(f"index.html#v=1&lang={lang}")
    page.get_by_text("Options").click()
    expect(labels).to_have_text(["Time", "Level", mode])
    page.goto(f"index.html#v=1&lang={lang}&board=stainstainstains&{changed}")
    expect(page.locator(f"select[name={changed.partition('=')[0]}]")).to_be_visible()

    page.goto("class.html")
    page.locator(f"input[value={lang}]").check()
    expect(page.get_by_label(mode)).to_be_visible()
    expect(page.get_by_label("Scoring")).to_be_hidden()
    page.goto(f"solve.html#v=1&lang={lang}&{changed}")
    expect(page.get_by_label("Scoring")).to_be_visible()
