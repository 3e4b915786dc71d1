"""Hosts and connections that let the solver down."""

import threading

import pytest
from playwright.sync_api import Error, expect

from tests.support.browsing import ask
from tools.browsing import SubPathHandler, serving

LINK = "solve.html#v=1&lang=runic&board=stai...n........"


def test_a_missing_file_gives_a_message_and_a_retry_finishes_the_work(page, site):
    missing = {"pyodide.asm.wasm"}

    class Host(SubPathHandler):
        extensions_map = SubPathHandler.extensions_map | {".wasm": "application/octet-stream"}

        def translate_path(self, path):
            return super().translate_path("/" if path.rpartition("/")[2] in missing else path)

    with serving(site, Host) as url:
        page.goto(url + LINK)
        expect(page.get_by_role("alert")).to_contain_text(
            "pyodide.asm.wasm could not be loaded (404)"
        )
        missing.clear()
        page.get_by_role("button", name="Retry").click()
        # This host also has the wrong type for WebAssembly, which would make Pyodide hang.
        expect(page.locator("[data-word=stain]")).to_be_visible()
        expect(page.get_by_role("alert")).to_be_empty()


def test_a_stalled_load_gives_a_message_and_recovers_by_itself(page, site):
    released = threading.Event()

    class Host(SubPathHandler):
        def do_GET(self):
            if self.path.endswith("pyodide.mjs"):
                released.wait(60)
            super().do_GET()

    page.clock.install()
    with serving(site, Host) as url:
        page.goto(url + LINK)
        expect(page.get_by_role("status")).to_contain_text("starting")
        page.clock.fast_forward(30_000)
        expect(page.get_by_role("alert")).to_contain_text("stalled")
        expect(page.get_by_role("button", name="Retry")).to_be_visible()
        released.set()
        expect(page.locator("[data-word=stain]")).to_be_visible()
        expect(page.get_by_role("alert")).to_be_empty()


def test_a_script_that_cannot_be_fetched_is_told_of_in_plain_words(page, site):
    missing = {"link.js"}

    class Host(SubPathHandler):
        def translate_path(self, path):
            return super().translate_path("/" if path.rpartition("/")[2] in missing else path)

    with serving(site, Host) as url:
        page.goto(url + LINK)
        expect(page.get_by_role("alert")).to_contain_text("This page could not be loaded whole")
        missing = {"pyodide.asm.mjs"}
        page.get_by_role("button", name="Reload").click()
        expect(page.get_by_role("alert")).to_contain_text("pyodide.asm.mjs could not be loaded")
        missing = {"card.js"}
        page.get_by_role("button", name="Retry").click()
        page.locator("[data-word=stain]").click()
        expect(page.get_by_role("dialog")).to_contain_text("Check the connection and reload")


def test_a_crash_of_python_fails_one_call_and_the_next_is_answered(page):
    page.goto(LINK)
    expect(page.locator("[data-word=stain]")).to_be_visible()
    # The engine refuses every such input that a user can give, so this one is slipped in.
    page.workers[0].evaluate("void (JSON.stringify = () => '['.repeat(100_000))")
    with pytest.raises(Error, match="The solver ran into a fault"):
        ask(page, "words.fold", lang="runic", texts=["A"])
    assert ask(page, "words.fold", lang="runic", texts=["A"]) == ["a"]


def test_anglian_forms_load_only_for_their_mode_and_other_modes_do_without(page):
    asked = []
    page.context.route("**/lexicon-anglian.bin", lambda route: asked.append(route.abort()))
    page.goto("solve.html#v=1&lang=ang&board=eald........werc&mode=ws")
    expect(page.locator("[data-word=eald]")).to_be_visible()
    assert asked == []

    page.get_by_label("Dialect").select_option("anglian")
    expect(page.get_by_role("alert")).to_contain_text("The Anglian forms could not be loaded")
    page.get_by_label("Dialect").select_option("lws")
    expect(page.locator("[data-word=eald]")).to_be_visible()
    page.get_by_role("button", name="Dismiss").click()

    page.get_by_label("Dialect").select_option("anglian")
    expect(page.get_by_role("button", name="Retry")).to_be_visible()
    page.context.unroute("**/lexicon-anglian.bin")
    page.get_by_role("button", name="Retry").click()
    expect(page.locator("[data-word=werc]")).to_be_visible()
    expect(page.locator("[data-word=eald]")).to_have_count(0)


def test_a_mode_that_loads_at_a_later_try_takes_its_failure_away(page):
    page.context.route("**/lexicon-anglian.bin", lambda route: route.fulfill(status=404))
    page.goto("solve.html#v=1&lang=ang&board=eald........werc&mode=anglian")
    expect(page.get_by_role("button", name="Retry")).to_be_visible()
    page.context.unroute("**/lexicon-anglian.bin")
    page.get_by_label("Dialect").select_option("lws")
    page.get_by_label("Dialect").select_option("anglian")
    expect(page.locator("[data-word=werc]")).to_be_visible()
    expect(page.get_by_role("button", name="Retry")).to_have_count(0)
