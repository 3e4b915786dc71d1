"""What a player does at a board, for the browser tests."""

import re
from urllib.parse import parse_qsl, urlsplit


def button(page, name):
    return page.get_by_role("button", name=name)


def enter(page, *words):
    for word in words:
        page.get_by_label("Word").fill(word)
        page.get_by_label("Word").press("Enter")


def show_more(page):
    """Unfold the rules that do not lead."""
    if page.locator("details.more[open]").count() == 0:
        page.get_by_text("More", exact=True).click()


def cells(page, mark):
    """The dice that have this class."""
    script = "dice => dice.map(die => +die.dataset.cell)"
    return page.locator(f"#board .die.{mark}").evaluate_all(script)


def link_keys(page):
    return dict(parse_qsl(urlsplit(page.url).fragment))


def place(page, column, row):
    """The point at a position on the board, in cells, where 0, 0 is the first die's centre."""
    box = page.locator("#board .dice").bounding_box()
    cell = box["width"] / page.locator("#board .die").count() ** 0.5
    return {"x": box["x"] + (column + 0.5) * cell, "y": box["y"] + (row + 0.5) * cell}


def swipe(page, *positions):
    """Draw a finger through these positions, and lift it."""
    touch = page.context.new_cdp_session(page)
    points = [place(page, *position) for position in positions]
    kinds = ["touchStart", *["touchMove"] * (len(points) - 1)]
    for kind, point in zip(kinds, points, strict=True):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def without_python(context):
    """A page whose worker never starts, so that whatever works owes nothing to the engine."""
    context.route(
        "**/workers/python.js", lambda route: route.fulfill(content_type="text/javascript")
    )
    return context.new_page()


def stop_time(page, at="2030-01-01T12:00:00Z"):
    page.clock.install(time="2030-01-01T00:00:00Z")
    page.clock.pause_at(at)


def set_hidden(page, hidden):
    """Headless Chromium never hides a tab, so this tells the page what a browser would."""
    script = """hidden => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.evaluate(script, hidden)


def meet_new_words(page):
    """Step through the introductions, and give the id of each word shown."""
    met, leaf = [], page.locator(".stepper .raised")
    while True:
        label = leaf.locator(".label").filter(has_text=re.compile(f"^{len(met) + 1} of"))
        total = int(label.text_content().split()[-1])
        met.append(leaf.locator(".introduction").get_attribute("data-lemma"))
        page.keyboard.press("ArrowRight")
        if len(met) == total:
            return met
