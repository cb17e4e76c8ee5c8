"""The decks, each as one style sheet, and the app's icons."""

import re
import struct
import zlib
from math import hypot
from pathlib import Path
from urllib.parse import quote

from hearts.engine.cards import DECK
from tools.site.cache import cached
from tools.site.files import MODULES, Asset

IMAGES = MODULES / "@heruka_urgyen" / "react-playing-cards" / "src" / "images"
DECKS = {
    "large": "2color-bf",
    "large-four": "4color-bf",
    "standard": "2color",
    "standard-four": "4color",
}
# The art's pure red has too little contrast on white.
RED = '"#c8102e"'
FELT, CREAM = (20, 84, 63), (253, 248, 236)


def deck(name: str) -> Asset:
    rules = []
    for card in DECK:
        svg = (IMAGES / DECKS[name] / f"{card}.svg").read_text("utf-8")
        svg = svg[svg.index("<svg") :].replace('"red"', RED)
        svg = svg.replace('fill="white" stroke="black"', 'fill="white"')  # CSS draws the edge.
        address = quote(re.sub(r"\s+", " ", svg).replace('"', "'"), safe=" '<>/=:,()")
        rules.append(f'.face-{card}.card{{background-image:url("data:image/svg+xml,{address}")}}')
    return Asset(f"deck-{name}", "css", "\n".join(rules).encode())


def icon(size: int) -> Asset:
    image = cached(f"icon-{size}.png", [Path(__file__)], lambda: _icon_image(size))
    return Asset(f"icon-{size}", "png", image)


def _icon_image(size: int) -> bytes:
    """A heart on felt, inside the safe zone of a maskable icon."""

    def pixel(column: int, row: int) -> bytes:
        x, y = abs(column + 0.5 - size / 2) / size, (row + 0.5 - size * 0.535) / size
        along, across, half = (x - y) * 0.7071, (x + y) * 0.7071, 0.16
        lobe = hypot(along - half, across) - half
        distance = min(lobe, max(abs(along), abs(across)) - half)
        cover = min(1.0, max(0.0, 0.5 - distance * size))
        return bytes(round(f + (c - f) * cover) for f, c in zip(FELT, CREAM, strict=True))

    def chunk(kind: bytes, body: bytes) -> bytes:
        checksum = zlib.crc32(kind + body)
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", checksum)

    rows = (b"\0" + b"".join(pixel(x, y) for x in range(size)) for y in range(size))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", size, size, 8, 2, 0, 0, 0))
    image = chunk(b"IDAT", zlib.compress(b"".join(rows), 9))
    return b"\x89PNG\r\n\x1a\n" + header + image + chunk(b"IEND", b"")
