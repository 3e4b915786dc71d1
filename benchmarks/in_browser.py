"""Chromium at a freshly built site, and Python under that site's Pyodide."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from site_builder.cli.output import note
from site_builder.site.build import Inputs, build_site
from site_builder.site.runtime import find_runtime
from tools.browsing import launch_chromium

_BOOT = """async (sources) => {
    const tables = JSON.parse(document.getElementById("tables").textContent);
    const release = new URL("../..", document.querySelector("script[src$='/frame.js']").src);
    const indexURL = new URL(tables.pyodide, document.baseURI).href;
    const python = await (await import(indexURL + "pyodide.mjs")).loadPyodide({ indexURL });
    const copy = async (from, to) => {
        const response = await fetch(new URL(from, release));
        python.FS.writeFile(to, new Uint8Array(await response.arrayBuffer()));
    };
    await copy("engine.zip", "/engine.zip");
    for (const lang in tables.languages) await copy(`data/${lang}/lexicon.bin`, `/${lang}.bin`);
    python.FS.mkdir("/benchmarks");
    for (const name in sources) python.FS.writeFile(`/benchmarks/${name}`, sources[name]);
    python.runPython("import json, sys; sys.path[:0] = ['/engine.zip', '/']");
    globalThis.python = python;
}"""


@contextmanager
def built_site() -> Iterator[Path]:
    """The site in `WORDTAFL_TEST_SITE`, else a new one."""
    if given := os.environ.get("WORDTAFL_TEST_SITE"):
        yield Path(given)
        return
    with TemporaryDirectory() as folder:
        build_site(Path(folder), Inputs(find_runtime(None, note), {}), note)
        yield Path(folder)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


def run_python(page: Page, setup: str, expression: str) -> Any:
    """Run `setup` in a Pyodide of the page's own, and return the value of `expression` as JSON.

    It can import the engine and `benchmarks`, and finds the lexicons at `/ang.bin` and so on.
    """
    if not page.evaluate("'python' in globalThis"):
        sources = {p.name: p.read_text("utf-8") for p in Path(__file__).parent.glob("*.py")}
        page.evaluate(_BOOT, sources)
    code = f"{setup}\njson.dumps({expression})"
    return json.loads(page.evaluate("code => python.runPython(code)", code))
