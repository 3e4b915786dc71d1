"""Making a new browser profile start Python as that of a returning visitor does.

A real first visit hands the host what it has kept in Cache Storage. To copy that into each profile
would cost what it saves, so a worker that finds nothing in its cache is given the host's copy.
"""

from http import HTTPStatus
from pathlib import Path
from typing import ClassVar

from playwright.sync_api import Browser

from site_builder.files.resources import language_codes
from tests.support.browsing import ask
from tools.browsing import SubPathHandler

_WORKER = "/workers/python.js"
_KEPT = "/workers/kept/"
_FALL_BACK = b"""
if (self.caches) {
    const [match, fromHost] = [caches.match.bind(caches), fetch.bind(self)];
    const held = (url) => fromHost(url).then((r) => (r.status === 200 ? r : undefined));
    caches.match = async (url, options) => (await match(url, options)) ?? held(url);
}
"""
_HAND_OVER = """async (names) => {
    const cache = await caches.open("wordtafl-python " + new URL(".", location));
    const handOver = async (name) => {
        for (let tries = 0; tries < 600; tries++) {
            const key = (await cache.keys()).find(({ url }) => url.endsWith(name));
            const kept = key && (await cache.match(key));
            const body = await kept?.blob();
            if (body) return fetch(key.url, { method: "PUT", headers: kept.headers, body });
            await new Promise((done) => setTimeout(done, 100));
        }
        throw new Error(`A first visit did not keep its ${name}.`);
    };
    await Promise.all(names.map(handOver));
}"""


class RememberingHost(SubPathHandler):
    """A process runs one test at a time, so what it holds and whether it lends are the class's."""

    held: ClassVar[dict[str, tuple[bytes, str]]] = {}
    lends: ClassVar[bool] = False

    def do_PUT(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.held[self.path] = body, self.headers["Layout"]
        self._send(HTTPStatus.NO_CONTENT)

    def do_GET(self) -> None:
        if self.path in self.held:
            body, layout = self.held[self.path]
            self._send(HTTPStatus.OK, body, {"Layout": layout})
        elif _KEPT in self.path:
            self._send(HTTPStatus.NO_CONTENT)
        elif self.lends and self.path.endswith(_WORKER):
            script = Path(self.translate_path(self.path)).read_bytes()
            self._send(HTTPStatus.OK, _FALL_BACK + script, {"Content-Type": "text/javascript"})
        else:
            super().do_GET()

    def _send(
        self, status: HTTPStatus, body: bytes = b"", headers: dict[str, str] | None = None
    ) -> None:
        self.send_response(status)
        every = {"Content-Length": str(len(body)), "Cache-Control": "no-store", **(headers or {})}
        for name, value in every.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)


def visit_first(browser: Browser, url: str) -> None:
    """Leave Python's memory and every lexicon with the `RememberingHost` at this address."""
    with browser.new_page(service_workers="block") as page:
        page.goto(url + "solve.html")
        for lang in language_codes():
            ask(page, "words.fold", lang=lang, texts=[])
        lexicons = [f"data/{lang}/lexicon.bin" for lang in language_codes()]
        page.evaluate(_HAND_OVER, ["memory", *lexicons])
