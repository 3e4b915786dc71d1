"""An invented language, with a vocative and the letter ǫ, from its corpus to a played round."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.playing import button, cells, enter
from tests.support.third_language import project_with_tolan, run_in
from tools.browsing import serving

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def site_url(tmp_path_factory):
    project = project_with_tolan(tmp_path_factory.mktemp("tolan"), "runic")
    for command in (["lexicons", "--lang", "qaa"], ["build"]):
        result = run_in(project, *command)
        assert result.returncode == 0, result.stderr
    with serving(project / "dist") as url:
        yield url


def test_a_round_with_hooked_o_and_a_vocative(page):
    page.goto("index.html#v=1&lang=qaa&board=tǫlǫ/oirk/sana/mǫni")
    button(page, "Start").click()
    expect(page.locator("#board .die").nth(1)).to_have_text("hooked o, row 1, column 2ǫ")
    field, verdict = page.get_by_label("Word"), page.locator("#verdict")
    field.press_sequentially("tǫloe")
    assert cells(page, "on") == [0, 1, 2, 3]
    field.press("Enter")
    expect(verdict).to_contain_text("+1 for tǫlǫ")
    enter(page, "tol")
    expect(verdict).to_contain_text("not on the board")
    enter(page, "mǭn")
    expect(verdict).to_contain_text("marsh")

    button(page, "Show solutions").click()
    expect(page.get_by_role("heading", name="Found: 2 words")).to_be_visible()
    page.locator("#found [data-word=tǫlǫ]").click()
    card = page.locator(".card")
    expect(card).to_contain_text("vocative singular")
    card.get_by_text("Inflection").click()
    expect(card.get_by_role("rowheader")).to_have_text(["nom", "voc", "acc", "gen"])
    vocative = card.get_by_role("row", name="voc")
    expect(vocative.get_by_role("cell")).to_have_text(["tǫlǫ", "tǫli"])
    expect(vocative.locator("mark")).to_have_text("tǫlǫ")


def test_it_is_dealt_boards_from_its_own_dice(page):
    page.goto("index.html#v=1&lang=qaa")
    button(page, "Start").click()
    dice = page.locator("#board .die")
    expect(dice).to_have_text([re.compile(r"\d[aiǫoklmnrst]$")] * 16)
    button(page, "Show solutions").click()
    expect(page.locator("#missed [data-word]").nth(9)).to_be_attached()
