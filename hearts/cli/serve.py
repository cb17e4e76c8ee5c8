"""Serving the built site on this computer, or copying it to a folder."""

import errno
import os
import sys
import threading
import webbrowser
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import BinaryIO
from urllib.parse import unquote

from hearts.cli.errors import CommandError
from hearts.cli.site_folder import site_files, write_site

DEFAULT_PORT = 8613
PACKAGE_FOLDER = Path(__file__).resolve().parent.parent


def built_site() -> Path:
    """Return the folder of the built site: the installed package's, or a checkout's dist/."""
    for folder in (PACKAGE_FOLDER / "site", PACKAGE_FOLDER.parent / "dist"):
        if "index.html" in site_files(folder):
            return folder
    raise CommandError("the site is not built yet: run `make site` or `make play` in the checkout")


def copy_site(target: Path) -> None:
    """Copy the built site to a folder, replacing any earlier copy there."""
    site = built_site()
    if target.resolve().is_relative_to(site):
        raise CommandError(f"{target} is the built site itself; choose another folder")
    write_site({name: (site / name).read_bytes() for name in site_files(site)}, target)
    print(f"Wrote the site to {target}")


class SiteHandler(SimpleHTTPRequestHandler):
    """An HTTP handler that serves only the site's own files, with their cache headers."""

    # Windows takes types from a registry that often has these wrong.
    extensions_map = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}  # noqa: RUF012

    immutable = False

    def send_head(self) -> BinaryIO | None:
        """Send the headers for one of the site's files, or a 404 for any other path."""
        name = unquote(self.path.partition("?")[0]).removeprefix("/") or "index.html"
        if name not in site_files(Path(self.directory)):
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        self.immutable = name.startswith("assets/")  # Their names change with their content.
        return super().send_head()

    def send_response(self, code: int, message: str | None = None) -> None:
        """Send the status line, and a Cache-Control header that suits the file."""
        super().send_response(code, message)
        caching = "max-age=31536000, immutable" if self.immutable else "no-cache"
        self.send_header("Cache-Control", caching if code < HTTPStatus.BAD_REQUEST else "no-store")

    def handle(self) -> None:
        """Handle a connection, ignoring a browser that hangs up."""
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Discard the request log, to keep the terminal quiet."""


class SiteServer(ThreadingHTTPServer):
    """The local HTTP server for the site."""

    allow_reuse_address = os.name != "nt"  # On Windows it would hide that the port is taken.
    request_queue_size = 128  # The page asks for many files at once, and macOS resets any excess.

    def server_bind(self) -> None:
        """Bind the socket without `HTTPServer`'s host name look-up, which can stall for 30 s."""
        TCPServer.server_bind(self)
        self.server_name, self.server_port = self.socket.getsockname()


def serve(port: int, open_browser: bool) -> None:
    """Serve the site on 127.0.0.1 until Ctrl-C, and open it in a browser if asked to."""
    handler = partial(SiteHandler, directory=str(built_site()))
    try:
        server = SiteServer(("127.0.0.1", port), handler)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise CommandError(f"cannot serve on port {port}: {error.strerror}") from None
        raise CommandError(
            f"port {port} is taken. If Hearts is already running, open http://127.0.0.1:{port}/\n"
            "Otherwise free the port, or choose another with --port. A browser keeps saves per "
            "port, so your match and statistics will not show there unless you export and "
            "import them from the game's menu."
        ) from None
    address = f"http://127.0.0.1:{server.server_port}/"
    print(f"Hearts is at {address} (Ctrl-C stops it)", flush=True)
    if open_browser and _has_display():
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


def _has_display() -> bool:
    """Return whether there is a display; without one, `webbrowser` starts a text browser."""
    variables = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform != "linux" or any(map(os.environ.get, variables))
