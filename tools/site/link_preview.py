"""Makes the tags and the picture with which a chat app previews a link to the game."""

import re
from argparse import ArgumentTypeError

from hearts.ui.markup import h
from tools.site.art import ART
from tools.site.assets import Asset

# A chat app sees neither the fragment nor the reader's language, so one text serves every link.
TITLE = "Hearts / Corazones"
DESCRIPTION = "Come and play, with nothing to install. Ven a jugar, sin instalar nada."
WIDTH, HEIGHT = 1200, 630


def picture() -> Asset:
    """Return the preview's picture."""
    return Asset("link-preview", "jpg", (ART / "link-preview.jpg").read_bytes())


def site_address(text: str) -> str:
    """Return a site's address with a final slash, or "" for none. Refuse any other text."""
    if text and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", text):
        raise ArgumentTypeError(f"{text!r} is not an address such as https://example.org/hearts/")
    return text and text.rstrip("/") + "/"


def tags(address: str) -> str:
    """Return the Open Graph tags. Without the site's address, the picture's is relative."""
    # There is no og:url, since an app may then link to that, and lose an invitation's fragment.
    properties = {
        "og:type": "website",
        "og:title": TITLE,
        "og:description": DESCRIPTION,
        "og:image": address + picture().path,
        "og:image:width": WIDTH,
        "og:image:height": HEIGHT,
    }
    found = (h("meta", property=name, content=value) for name, value in properties.items())
    return "".join([*found, h("meta", name="twitter:card", content="summary_large_image")])
