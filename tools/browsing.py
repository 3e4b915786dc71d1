"""Serving a built site on loopback and driving Chromium at it, for tests and benchmarks."""

import os
import shutil
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Page, Playwright

from site_builder.site.server import HOST, SiteHandler, site_server

BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
FLAGS = ["--disable-gpu"]
_UNWANTED = (
    # Pages of the browser's own, and a spare process, that would start with every window.
    *("InitialWebUI", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"),
    *("WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "WebUIOmniboxPopup"),
    # Playwright's own list, which ours replaces.
    *("AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync"),
    *("DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades"),
    *("LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("PaintHolding", "PreconnectToSearch", "SuppressFullscreenFromUnfocusedView"),
    *("TcpPortRandomizationWin", "ThirdPartyStoragePartitioning"),
)
THRIFTY_FLAGS = [f"--disable-features={','.join(_UNWANTED)}", "--js-flags=--liftoff-only"]
"""For tests, not for timing. A test's page is gone before optimising its WebAssembly would pay."""
SUB_PATH = "/course/wordtafl/"


def chromium_path() -> str | None:
    """The Chromium in `WORDTAFL_CHROMIUM`, else the one on PATH, or none for Playwright's own."""
    found = (shutil.which(name) for name in BROWSER_NAMES)
    return os.environ.get("WORDTAFL_CHROMIUM") or next(filter(None, found), None)


def launch_chromium(playwright: Playwright, args: Iterable[str] = ()) -> Browser:
    return playwright.chromium.launch(executable_path=chromium_path(), args=[*FLAGS, *args])


def open_profile(playwright: Playwright, folder: Path) -> BrowserContext:
    """A Chromium that keeps its caches and storage in `folder`, as a user's does."""
    return playwright.chromium.launch_persistent_context(
        folder, executable_path=chromium_path(), args=FLAGS
    )


class SubPathHandler(SiteHandler):
    """A host that keeps the site under a sub-path, and nothing anywhere else."""

    def translate_path(self, path: str) -> str:
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path[len(SUB_PATH) - 1 :] if inside else "/nowhere")


@contextmanager
def serving(folder: Path, handler: type[SiteHandler] = SubPathHandler) -> Iterator[str]:
    """The address of the site in `folder`, ending in a slash."""
    with site_server(folder, 0, handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://{HOST}:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()


def wait_for_mark(page: Page, name: str, timeout: int = 60_000) -> None:
    """It looks by a timer. To look at every frame would have the browser draw them all."""
    is_set = "name => performance.getEntriesByName(name).length"
    page.wait_for_function(is_set, arg=name, timeout=timeout, polling=50)
