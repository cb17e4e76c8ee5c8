"""Turns the card decks, the fonts and the images in static/art into style sheets and assets."""

import base64
import json
import re
from functools import cache
from urllib.parse import quote

from hearts.features.settings.view import SAMPLE_CARDS
from tools.site.assets import BUILDER, NODE_MODULES, NPM_LOCK, STATIC, Asset, run_script
from tools.site.cache import cached

ART = STATIC / "art"
SUITS_AND_ICONS = ART / "suits-and-icons.svg"
FONTS = {
    "Fraunces;font-weight:700": "@fontsource/fraunces/files/fraunces-latin-700-normal.woff2",
    "Figtree;font-weight:300 900": (
        "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2"
    ),
}


@cache
def _card_faces() -> dict[str, dict[str, str]]:
    """Return the SVG of every card's face, by deck and then by card."""
    inputs = [BUILDER / "draw-decks.mjs", SUITS_AND_ICONS, NPM_LOCK]
    drawn: dict[str, dict[str, str]] = json.loads(
        cached("decks.json", inputs, lambda: run_script("draw-decks.mjs"))
    )
    return drawn


def _svg_url(svg: str) -> str:
    """Return an SVG image as a CSS url()."""
    address = quote(re.sub(r"\s+", " ", svg).replace('"', "'"), safe=" '>/=:,(){}@;")
    return f'url("data:image/svg+xml,{address}")'


def _base64_url(mime_type: str, data: bytes) -> str:
    """Return a binary file of that MIME type as a CSS url()."""
    return f"url(data:{mime_type};base64,{base64.b64encode(data).decode()})"


def deck_sheets() -> list[Asset]:
    """Return a style sheet of card faces for each deck, with the default deck first."""

    def sheet(faces: dict[str, str]) -> bytes:
        rules = (f".face-{card}{{background-image:{_svg_url(svg)}}}" for card, svg in faces.items())
        return "\n".join(rules).encode()

    return [Asset(f"deck-{name}", "css", sheet(faces)) for name, faces in _card_faces().items()]


def font_sheet() -> Asset:
    """Return the style sheet that embeds the fonts."""
    rules = []
    for family, file in FONTS.items():
        source = _base64_url("font/woff2", (NODE_MODULES / file).read_bytes())
        rules.append(f"@font-face{{font-family:{family};src:{source}}}")
    return Asset("fonts", "css", "\n".join(rules).encode())


def app_icon(size: int) -> Asset:
    """Return the app's icon of that width in pixels. Its picture fits a maskable icon."""
    return Asset(f"icon-{size}", "png", (ART / f"icon-{size}.png").read_bytes())


def sprites() -> str:
    """Return the SVG definitions of the avatars, suits and icons, for markup to `use`."""
    text = "".join(file.read_text("utf-8") for file in (ART / "avatars.svg", SUITS_AND_ICONS))
    return re.sub(r"\s+", " ", re.sub(r"<!--.*?-->", "", text, flags=re.DOTALL))


def suit_styles() -> str:
    """Return the CSS that gives each suit's shape, as a mask for its sign in a sentence."""
    shapes = re.findall(r'<path id="([CDHS])"( d="[^"]*")', SUITS_AND_ICONS.read_text("utf-8"))
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-52 -52 104 104"><path{}/></svg>'
    return "".join(f".suit-{suit}{{--shape:{_svg_url(svg.format(d))}}}" for suit, d in shapes)


def table_styles() -> str:
    """Return the CSS for the felt's texture, the cards' back and each deck's sample in Settings."""
    samples = (
        f".sample-{name} .face-{card}{{background-image:{_svg_url(faces[str(card)])}}}"
        for name, faces in _card_faces().items()
        for card in SAMPLE_CARDS
    )
    back = _svg_url((ART / "card-back.svg").read_text("utf-8"))
    texture = (ART / "felt-texture.png").read_bytes()
    felt = f".felt{{--nap:{_base64_url('image/png', texture)}}}"
    return "".join([felt, f".back{{background-image:{back}}}", *samples])
