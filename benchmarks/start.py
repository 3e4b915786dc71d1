"""The Play page's start against stock Pyodide's, each in a new Chromium with an empty cache.

Targets: `solver-ready` in 0.6 of the stock time, `board-ready` in 0.1 and after 200 kB.
"""

import gzip
import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from benchmarks.in_browser import built_site, chromium
from site_builder.cli.output import note
from site_builder.site.runtime import find_runtime
from tools.browsing import SUB_PATH, serving

RUNS = 7
SETTLING_MS = 1500
_STOCK_PAGE = """<!doctype html><title>Stock Pyodide</title><script>
new Worker("worker.mjs", { type: "module" }).onmessage = () => performance.mark("solver-ready");
</script>"""
_STOCK_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(0);'
_TIMELINE = """() => {
    const marks = performance.getEntriesByType("mark").toReversed();
    const at = Object.fromEntries(marks.map(mark => [mark.name, mark.startTime]));
    const requests = performance.getEntriesByType("resource");
    const early = requests.filter(request => request.startTime < at["board-ready"]);
    return [at, [location.href, ...early.map(r => r.name)]];
}"""


def visit(url: str) -> tuple[dict[str, float], list[str]]:
    """The time of each mark, and what the page had asked for by `board-ready`."""
    with chromium() as browser:
        page = browser.new_page()
        page.wait_for_timeout(SETTLING_MS)  # the browser's own start is no part of either
        page.goto(url, wait_until="commit")
        page.evaluate(
            """() => new Promise(done => new PerformanceObserver(
                marks => marks.getEntriesByName("solver-ready").length && done()
            ).observe({ type: "mark", buffered: true }))"""
        )
        marks, requests = page.evaluate(_TIMELINE)
        browser.close()
    return marks, requests


def compressed_size(site: Path, urls: list[str]) -> int:
    files = {site / urlsplit(url).path.removeprefix(SUB_PATH) for url in urls}
    return sum(min(len(data), len(gzip.compress(data))) for data in map(Path.read_bytes, files))


def main() -> None:
    stock_pyodide = find_runtime(None, note).folder
    assert stock_pyodide, "this benchmark needs npm"
    with built_site() as site, TemporaryDirectory() as scratch:
        stock = Path(shutil.copytree(stock_pyodide, Path(scratch, "stock")))
        (stock / "index.html").write_text(_STOCK_PAGE)
        (stock / "worker.mjs").write_text(_STOCK_WORKER)
        with serving(stock) as stock_url, serving(site) as url:
            runs = [(visit(stock_url), visit(f"{url}index.html")) for _ in range(RUNS)]
        baseline = median(marks["solver-ready"] for (marks, _), _ in runs)
        print(f"stock Pyodide  {baseline:5.0f} ms")
        for mark in ("solver-ready", "board-ready"):
            ms = median(marks[mark] for _, (marks, _) in runs)
            print(f"{mark:14} {ms:5.0f} ms  {ms / baseline:.3f} of stock")
        size = max(compressed_size(site, requests) for _, (_, requests) in runs)
        print(f"requested before board-ready: {size / 1000:.0f} kB compressed")


if __name__ == "__main__":
    main()
