"""The two bitmaps: the app's icon, and the nap of the felt."""

import struct
import zlib
from math import cos, hypot, sin
from pathlib import Path
from random import Random

from tools.site.cache import cached
from tools.site.files import Asset

Colour = tuple[float, ...]
FELT_LIT, FELT_EDGE, PAPER = (22, 122, 100), (5, 43, 40), (255, 250, 240)
CARMINE, GOLD = (189, 18, 48), (243, 200, 101)
NAP_SIZE = 72
TILT = 0.14  # Of the icon's card, in radians.


def icon(size: int) -> Asset:
    def draw() -> bytes:
        spots = [(at + 0.5) / size - 0.5 for at in range(size)]
        rows = [b"".join(_icon_pixel(x, y, size) for x in spots) for y in spots]
        return _png(rows, size, depth=8, kind=2)

    return Asset(f"icon-{size}", "png", cached(f"icon-{size}.png", [Path(__file__)], draw))


def _icon_pixel(x: float, y: float, size: int) -> bytes:
    """A heart on a card on felt, inside the safe zone of a maskable icon."""

    def over(under: Colour, colour: Colour, share: float) -> Colour:
        share = min(1.0, max(0.0, share))
        return tuple(old + (new - old) * share for old, new in zip(under, colour, strict=True))

    u, v = abs(x * cos(TILT) - y * sin(TILT)), x * sin(TILT) + y * cos(TILT)
    card = hypot(max(u - 0.195, 0), max(abs(v) - 0.285, 0)) - 0.04
    along, across, half = (u - v + 0.02) * 0.7071, (u + v - 0.02) * 0.7071, 0.094
    heart = min(hypot(along - half, across) - half, max(abs(along), abs(across)) - half)
    colour = over(FELT_LIT, FELT_EDGE, round(hypot(x, y) * 24) / 20)
    for ink, distance in ((GOLD, card - 0.012), (PAPER, card), (CARMINE, heart)):
        colour = over(colour, ink, 0.5 - distance * size)
    return bytes(map(round, colour))


def nap() -> bytes:
    """Faint noise in four shades of black, to tile. A filter would be drawn again at each paint."""
    rng = Random(0)
    rows = [rng.randbytes(NAP_SIZE // 4) for _ in range(NAP_SIZE)]
    palette = _chunk(b"PLTE", bytes(12)) + _chunk(b"tRNS", bytes([0, 6, 12, 20]))
    return _png(rows, NAP_SIZE, depth=2, kind=3, palette=palette)


def _png(rows: list[bytes], width: int, depth: int, kind: int, palette: bytes = b"") -> bytes:
    header = _chunk(b"IHDR", struct.pack(">IIBBBBB", width, len(rows), depth, kind, 0, 0, 0))
    image = _chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows), 9))
    return b"\x89PNG\r\n\x1a\n" + header + palette + image + _chunk(b"IEND", b"")


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
