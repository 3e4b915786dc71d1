"""Screen sizes, and questions to put to an open page."""

from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from site_builder.files.resources import CHECKOUT

PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
NARROW_PHONE = PHONE | {"viewport": {"width": 320, "height": 640}}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PROJECTOR = {"viewport": {"width": 1920, "height": 1080}}
AXE = CHECKOUT / "node_modules" / "axe-core" / "axe.min.js"
OVERFLOWING = Path(__file__).with_name("overflowing.js")


def ask(page: Page, call: str, **arguments: object) -> Any:
    """Send a message to the page's own engine."""
    script = """async ([call, args]) => {
        const frame = document.querySelector("script[src$='/frame.js']").src;
        return (await import(new URL("engine.js", frame))).ask(call, args);
    }"""
    return page.evaluate(script, [call, arguments])


def axe_violations(page):
    """What axe-core finds on the page as it stands, in the light theme and the dark."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = []
    for theme in ("dark", "light"):
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        violations = page.evaluate("axe.run({resultTypes: ['violations']}).then(r => r.violations)")
        found += [(theme, v["id"], [node["html"] for node in v["nodes"][:3]]) for v in violations]
    return found


def enlarge_text(page: Page, percent: int = 200) -> Page:
    """Set the browser's own text size for this tab, which media queries follow too.

    It outlasts a reload, but not a screenshot of the full page.
    """
    sizes = {"standard": 16 * percent // 100, "fixed": 13 * percent // 100}
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": sizes})
    return page


def overflowing(page: Page) -> list[str]:
    """What lies off the edge of the page as it stands, is clipped, or makes it scroll sideways.

    A box that scrolls sideways by itself, as round a wide table, may hold what it likes.
    """
    page.evaluate("document.fonts.ready")
    return page.evaluate(OVERFLOWING.read_text(encoding="utf-8"), page.viewport_size["width"])


def overflowing_when_cramped(page: Page) -> list[str]:
    """The same at 320 px with text at 200%, in the middle of a story, which can then go on."""
    size = page.viewport_size
    page.set_viewport_size(NARROW_PHONE["viewport"])
    faults = overflowing(enlarge_text(page))
    enlarge_text(page, 100).set_viewport_size(size)
    return faults


def faults(page: Page) -> list[object]:
    """All that keeps the page as it stands from being usable by everyone."""
    return [*axe_violations(page), *overflowing_when_cramped(page)]
