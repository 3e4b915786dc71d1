"""Screen sizes, and questions to put to an open page."""

from typing import Any

from playwright.sync_api import Page

from site_builder.files.resources import CHECKOUT

PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PROJECTOR = {"viewport": {"width": 1920, "height": 1080}}
AXE = CHECKOUT / "node_modules" / "axe-core" / "axe.min.js"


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
