"""A returning visitor's Python starts from a snapshot, or plainly if that will not do."""

import pytest
from playwright.sync_api import expect

from tools.browsing import wait_for_mark

SOLVE = {
    "ang": ("solve.html#v=1&lang=ang&board=stan............", "stan"),
    "runic": ("solve.html#v=1&lang=runic&board=stai...n........", "stain"),
}
MEMORY, RUNES = "memory", "data/runic/lexicon.bin"
KEPT = """async name => {
    const cache = await caches.open("wordtafl-python " + new URL(".", location));
    const key = (await cache.keys()).find(key => key.url.endsWith(name));
    return key && { cache, key, response: await cache.match(key) };
}"""
DAMAGE = """async change => {
    const { cache, key, response } = await (KEPT)(change.name);
    const layout = JSON.parse(response.headers.get("Layout"));
    const bytes = new Uint8Array(await response.arrayBuffer());
    bytes[change.byte] ^= 1;
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join();
    if (change.signed) layout.digest = digest;
    const headers = { Layout: JSON.stringify(layout), Damaged: "yes" };
    await cache.put(key, new Response(bytes, { headers }));
}""".replace("KEPT", KEPT)
BUILD_ID = 20
"""A place in Pyodide's header."""


def restores(page, lang):
    """Solve a board in a new page load, and tell whether Python came from a snapshot."""
    link, word = SOLVE[lang]
    page.goto("rules.html")
    page.goto(link)
    expect(page.locator(f"[data-word={word}]")).to_be_visible()
    wait_for_mark(page, "solver-ready")
    expect(page.get_by_role("alert")).to_be_empty()
    return page.evaluate("performance.getEntriesByName('python-restored').length > 0")


def wait_until_kept_whole(page):
    whole = f"name => ({KEPT})(name).then(kept => kept && !kept.response.headers.has('Damaged'))"
    for _ in range(300):
        if page.evaluate(whole, MEMORY) and page.evaluate(whole, RUNES):
            return
        page.wait_for_timeout(100)
    pytest.fail("nothing whole was kept")


@pytest.mark.first_visit
def test_a_snapshot_serves_every_language_and_what_is_damaged_is_replaced(page):
    assert not restores(page, "runic")
    wait_until_kept_whole(page)
    for change in ({"byte": 9_000_000}, {"byte": BUILD_ID, "signed": True}):
        page.evaluate(DAMAGE, {"name": MEMORY} | change)
        page.evaluate(DAMAGE, {"name": RUNES, "byte": 9000})
        assert not restores(page, "runic")
        wait_until_kept_whole(page)
    assert restores(page, "ang")
    page.context.route("**/lexicon.bin", lambda route: route.abort())
    assert restores(page, "runic")


@pytest.mark.first_visit
def test_python_starts_plainly_if_pyodide_drops_its_private_interface(page):
    stricter = """import { loadPyodide as load } from "./pyodide.mjs?whole";
    export const loadPyodide = async options => {
        if (Object.keys(options).some(key => key.startsWith("_"))) throw new Error("unknown");
        return load(options);
    };"""
    page.context.route(
        "**/pyodide.mjs", lambda route: route.fulfill(body=stricter, content_type="text/javascript")
    )
    assert not restores(page, "runic")


def test_a_test_that_is_no_first_visit_starts_from_what_one_kept(page):
    assert restores(page, "runic")
