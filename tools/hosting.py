"""A static host on loopback and a Chromium to visit it, for the tests and the benchmarks."""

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

PREFIX = "/some/owner/hearts/"
QUIET = "background-networking component-update sync quic"
PACKED = (".bin", ".png")
Fault = Callable[["Visit", bytes], None]


@cache
def compressed(data: bytes) -> bytes:
    return gzip.compress(data, 6)


class Host(ThreadingHTTPServer):
    """Serves a folder under a sub-path, as GitHub Pages does. `faults` match parts of a path."""

    request_queue_size = 64

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), Visit)
        self.folder, self.address = folder, f"http://127.0.0.1:{self.server_port}{PREFIX}"
        self.faults: dict[str, Fault] = {}
        self.lifetime = 600  # Seconds for which a browser may keep a reply.
        self.sent: list[tuple[str, int]] = []
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def compress_ahead(self) -> None:
        """So that the host's own work is not timed."""
        for file in self.folder.rglob("*.*"):
            if not file.name.endswith((*PACKED, ".map", "hearts.html")):
                compressed(file.read_bytes())

    def stop(self) -> None:
        self.closing.set()
        self.shutdown()
        self.server_close()


class Visit(BaseHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        self.name = self.path.partition("?")[0].removeprefix(PREFIX) or "index.html"
        file = self.server.folder / self.name
        if self.name.startswith("/") or not file.is_file():
            self.send_error(404)
            return
        faults = (fault for part, fault in self.server.faults.items() if part in self.name)
        with suppress(ConnectionError):
            next(faults, Visit.reply)(self, file.read_bytes())

    def reply(self, body: bytes, kind: str = "", hurry: threading.Event | None = None) -> None:
        """Until `hurry` is set it sends a byte a second, which is slow but not stalled."""
        self.send_response(200)
        self.send_header("Content-Type", kind or mimetypes.guess_type(self.name)[0] or "text/plain")
        self.send_header("Cache-Control", f"max-age={self.server.lifetime}")
        if not self.name.endswith(PACKED):
            body = compressed(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.server.sent.append((self.name, len(body)))
        while body and hurry and not hurry.wait(1):
            body = body[self.wfile.write(body[:1]) :]
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        pass


def launch_arguments() -> list[str]:
    return ["--no-first-run", *(f"--disable-{feature}" for feature in QUIET.split())]


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=installed_browser(), args=launch_arguments()
        )
