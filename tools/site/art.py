"""The decks and the fonts, each as one style sheet, and the pictures that other styles use."""

import base64
import json
import re
from functools import cache
from pathlib import Path
from urllib.parse import quote

from hearts.web.screens.settings import SAMPLE_CARDS
from tools.site.cache import cached
from tools.site.files import MODULES, ROOT, STATIC, Asset, run_script

ART = STATIC / "art"
FONTS = {
    "Fraunces;font-weight:700": "@fontsource/fraunces/files/fraunces-latin-700-normal.woff2",
    "Figtree;font-weight:300 900": (
        "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2"
    ),
}


@cache
def _faces() -> dict[str, dict[str, str]]:
    inputs = [Path(__file__).with_name("deck.mjs"), ART / "marks.svg", ROOT / "package-lock.json"]
    drawn: dict[str, dict[str, str]] = json.loads(
        cached("decks.json", inputs, lambda: run_script("deck.mjs"))
    )
    return drawn


def _image(svg: str) -> str:
    address = quote(re.sub(r"\s+", " ", svg).replace('"', "'"), safe=" '>/=:,(){}@;")
    return f'url("data:image/svg+xml,{address}")'


def _data(kind: str, data: bytes) -> str:
    return f"url(data:{kind};base64,{base64.b64encode(data).decode()})"


def decks() -> list[Asset]:
    """The default comes first."""

    def sheet(faces: dict[str, str]) -> bytes:
        rules = (f".face-{card}{{background-image:{_image(svg)}}}" for card, svg in faces.items())
        return "\n".join(rules).encode()

    return [Asset(f"deck-{name}", "css", sheet(faces)) for name, faces in _faces().items()]


def fonts() -> Asset:
    rules = (
        f"@font-face{{font-family:{face};src:{_data('font/woff2', (MODULES / file).read_bytes())}}}"
        for face, file in FONTS.items()
    )
    return Asset("fonts", "css", "\n".join(rules).encode())


def app_icon(size: int) -> Asset:
    """Return the app's icon of that width in pixels. Its picture fits a maskable icon."""
    return Asset(f"icon-{size}", "png", (ART / f"icon-{size}.png").read_bytes())


def sprites() -> str:
    """The faces, suits and icons, for markup to `use`."""
    text = "".join((ART / f"{name}.svg").read_text("utf-8") for name in ("faces", "marks"))
    return re.sub(r"\s+", " ", re.sub(r"<!--.*?-->", "", text, flags=re.DOTALL))


def suit_styles() -> str:
    """Each suit's shape, as a mask for its sign in a sentence."""
    shapes = re.findall(r'<path id="([CDHS])"( d="[^"]*")', (ART / "marks.svg").read_text("utf-8"))
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-52 -52 104 104"><path{}/></svg>'
    return "".join(f".suit-{suit}{{--shape:{_image(svg.format(d))}}}" for suit, d in shapes)


def table_styles() -> str:
    """The felt's nap, the cards' back, and a sample of each deck for the settings."""
    samples = (
        f".sample-{name} .face-{card}{{background-image:{_image(faces[str(card)])}}}"
        for name, faces in _faces().items()
        for card in SAMPLE_CARDS
    )
    back = _image((ART / "back.svg").read_text("utf-8"))
    texture = (ART / "felt-texture.png").read_bytes()
    grain = f".felt{{--nap:{_data('image/png', texture)}}}"
    return "".join([grain, f".back{{background-image:{back}}}", *samples])
