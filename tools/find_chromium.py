"""Make sure that the tests have a Chromium: find one, else install Playwright's, else say so."""

import subprocess
import sys

from playwright.sync_api import Error, sync_playwright

from tools.browsing import BROWSER_NAMES, launch_chromium


def launch_fault() -> str | None:
    with sync_playwright() as playwright:
        try:
            launch_chromium(playwright).close()
        except Error as error:
            return error.message.splitlines()[0]
    return None


def main() -> None:
    if launch_fault() is None:
        return
    print("No Chromium starts, so Playwright will try to install its own.", file=sys.stderr)
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
    if fault := launch_fault():
        sys.exit(
            f"The browser tests need Chromium, and none starts ({fault}). Put one of "
            f"{', '.join(BROWSER_NAMES)} on PATH (on Debian: apt-get install chromium), "
            "or give its path in WORDTAFL_CHROMIUM."
        )


if __name__ == "__main__":
    main()
