"""Serves the built site locally and launches Chromium, for the tests and the benchmarks."""

import gzip
import mimetypes
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tools.prepare import installed_browser

SUB_PATH = "/some/owner/hearts/"
DISABLED_FEATURES = ("background-networking", "component-update", "sync", "quic")
# Chromium would load these pages of its own with every window.
ADDRESS_BAR_PAGES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI"
COMPRESSED_SUFFIXES = (".bin", ".png")
# Older versions of the game let Pyodide switch stacks, which can crash the tab. Today's hides the
# feature itself, and this script does the same for any page.
HIDE_STACK_SWITCHING = "delete WebAssembly.Suspending; delete WebAssembly.promising;"
Fault = Callable[["RequestHandler", bytes], None]


@cache
def compressed(data: bytes) -> bytes:
    """Return the data gzipped, as a web server would send it."""
    return gzip.compress(data, 6)


class Host(ThreadingHTTPServer):
    """A local web server that serves a folder under a sub-path, as GitHub Pages does.

    `faults` maps part of a path to a function that replies in the server's place. `sent` lists
    the name and size of each file that was sent.
    """

    request_queue_size = 64

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), RequestHandler)
        self.folder, self.address = folder, f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.faults: dict[str, Fault] = {}
        self.lifetime = 600  # Seconds for which a browser may keep a reply.
        self.sent: list[tuple[str, int]] = []
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def compress_ahead(self) -> None:
        """Gzip the site's files now, so that a benchmark does not time the server's own work."""
        for file in self.folder.rglob("*.*"):
            if not file.name.endswith((*COMPRESSED_SUFFIXES, ".map", "hearts.html")):
                compressed(file.read_bytes())

    def stop(self) -> None:
        """Stop the server, and release any fault that waits on `closing`."""
        self.closing.set()
        self.shutdown()
        self.server_close()


class RequestHandler(BaseHTTPRequestHandler):
    """Answers one HTTP request with a file of the site, or with the fault that is set for it."""

    server: Host

    def do_GET(self) -> None:
        """Serve the requested file, or reply 404."""
        self.name = self.path.partition("?")[0].removeprefix(SUB_PATH) or "index.html"
        file = self.server.folder / self.name
        if self.name.startswith("/") or not file.is_file():
            self.send_error(404)
            return
        faults = (fault for part, fault in self.server.faults.items() if part in self.name)
        with suppress(ConnectionError):
            next(faults, RequestHandler.reply)(self, file.read_bytes())

    def reply(self, body: bytes, kind: str = "", hurry: threading.Event | None = None) -> None:
        """Send a body with the status 200, and with the MIME type `kind` if that is given.

        Until the event `hurry` is set it sends a byte a second, which is slow but not stalled.
        """
        self.send_response(200)
        self.send_header("Content-Type", kind or mimetypes.guess_type(self.name)[0] or "text/plain")
        self.send_header("Cache-Control", f"max-age={self.server.lifetime}")
        if not self.name.endswith(COMPRESSED_SUFFIXES):
            body = compressed(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.server.sent.append((self.name, len(body)))
        while body and hurry and not hurry.wait(1):
            body = body[self.wfile.write(body[:1]) :]
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Keep requests out of the console."""


def launch_arguments() -> list[str]:
    """Return the options that stop Chromium from doing work of its own."""
    disabled = (f"--disable-{feature}" for feature in DISABLED_FEATURES)
    return ["--no-first-run", *disabled, f"--disable-features={ADDRESS_BAR_PAGES}"]


@contextmanager
def chromium(*options: str) -> Iterator[Browser]:
    """Launch a headless Chromium for the length of a `with` block."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=installed_browser(), args=[*launch_arguments(), *options]
        )
