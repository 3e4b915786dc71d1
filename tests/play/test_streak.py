"""Which boards of the day count, and how long a streak lasts."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.toy_lexicons import OLD_ENGLISH
from wordtafl.bridge import Desk
from wordtafl.drill.clocks import DAY
from wordtafl.drill.dailies import DailyAttempt, credit, streak

MINUTE = 60_000


@pytest.mark.parametrize(("today", "days"), [(12, 3), (13, 3), (14, 0), (11, 2), (8, 1)])
def test_a_streak_lives_until_the_day_after_it_is_over(today, days):
    assert streak({7, 10, 11, 12}, today) == days


@given(st.sets(st.integers(0, 20)), st.integers(0, 20))
def test_today_s_board_adds_exactly_one_day(played, today):
    assert streak(played | {today}, today) == streak(played - {today}, today) + 1


@pytest.mark.parametrize(
    ("begun", "finds", "played", "today", "expected"),
    [
        (10 * DAY, 1, [], 10, "counted"),
        (11 * DAY - MINUTE, 1, [], 11, "counted"),
        (10 * DAY, 0, [], 10, "no-word"),
        (11 * DAY, 1, [], 11, "other-day"),
        (10 * DAY - MINUTE, 1, [], 10, "other-day"),
        (10 * DAY, 1, [], 12, "other-day"),
        (10 * DAY, 1, [10], 12, "counted"),
    ],
)
def test_a_board_counts_if_it_is_begun_on_its_day_and_a_word_is_found(
    begun, finds, played, today, expected
):
    assert credit(DailyAttempt(10, begun, finds), played, today) == expected


def test_two_tabs_and_a_flight_round_the_world_count_a_day_once():
    desk = Desk()
    desk._lexicons["ang"] = OLD_ENGLISH

    def play(parts, day, minutes_east):
        now = {"time": day * DAY + MINUTE, "minutes_east": minutes_east}
        attempt = {"day": day, "begun": now["time"], "finds": 2}
        asked = {"lang": "ang", "parts": parts, "now": now, "attempt": attempt}
        return json.loads(desk.answer("dailies.play", json.dumps(asked)))["result"]

    parts = [play([], 20_000, east)["change"] for east in (13 * 60, -8 * 60)]
    again, next_day = play(parts, 20_000, 0), play(parts, 20_001, -11 * 60)
    assert (again["change"], again["streak"]["days"]) == (None, 1)
    assert next_day["streak"] == {"days": 2, "has_today": True}
