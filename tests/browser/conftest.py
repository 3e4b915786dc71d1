"""Real Chromium at the real site, served from a sub-path."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browsing import LAPTOP
from tests.support.returning import RememberingHost, visit_first
from tools.browsing import THRIFTY_FLAGS, launch_chromium, serving

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    """In it, `room.test` is this computer under a name that makes no secure context."""
    with sync_playwright() as playwright:
        room = "--host-resolver-rules=MAP room.test 127.0.0.1"
        yield launch_chromium(playwright, [*THRIFTY_FLAGS, room])


@pytest.fixture(scope="session")
def site_url(browser, site):
    with serving(site, RememberingHost) as url:
        visit_first(browser, url)
        yield url


@pytest.fixture
def new_context(browser, site_url, request):
    """Makes browser profiles. A script error or a request to another origin fails the test.

    Service workers are blocked unless asked for, since each would download the whole site.
    Python starts as on a return, unless the test is marked `first_visit`.
    """
    contexts, faults = [], []
    RememberingHost.lends = not request.node.get_closest_marker("first_visit")

    def watch(request):
        ours = ("http://127.0.0.1:", "http://room.test:")
        if request.url.startswith("http") and not request.url.startswith(ours):
            faults.append(f"request to {request.url}")

    def make(**options):
        defaults = {**LAPTOP, "base_url": site_url, "service_workers": "block"}
        contexts.append(browser.new_context(**defaults | options))
        contexts[-1].on("weberror", lambda event: faults.append(event.error.stack))
        contexts[-1].on("request", watch)
        return contexts[-1]

    yield make
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_context):
    return new_context().new_page()
