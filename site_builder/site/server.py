"""A static file server on loopback, with the media types that the site needs."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from wordtafl.errors import InputError

HOST = "127.0.0.1"


class SiteHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    # The system's own table may lack these, or on Windows have them wrong.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
        ".woff2": "font/woff2",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # the browser left the page
            super().handle()

    def end_headers(self) -> None:
        if self.command and self.path.partition("?")[0].endswith(("/", ".html")):
            self.send_header("Cache-Control", "no-cache")  # a page names the current release
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet: a page makes dozens of requests."""


def site_server(
    folder: Path, port: int, handler: type[SiteHandler] = SiteHandler
) -> ThreadingHTTPServer:
    """A server that is bound but not yet serving. Port 0 takes any free port."""
    try:
        return ThreadingHTTPServer((HOST, port), partial(handler, directory=str(folder)))
    except OSError as error:
        raise InputError(
            f"Port {port} cannot be used: {error.strerror}. Choose another with --port."
        ) from error
