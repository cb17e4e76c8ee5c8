"""Fills in index.html, to make the hosted page or the whole game as one file."""

import base64
import json
import re
import sys
import tomllib
from dataclasses import dataclass

from hearts.i18n.texts import CATALOGUES
from hearts.links.reader import LINK_PARAMETERS, PARAMETER
from hearts.player.settings import Settings
from hearts.ui.downloads import ON_REQUEST, Pack
from hearts.ui.markup import Html, h
from tools.site.art import sprites
from tools.site.assets import ROOT, Asset, gzipped, integrity
from tools.site.first_visit import first_snapshots
from tools.site.runtime import pyodide_metadata

# With one of these in the address, only Python can tell what the page will open on.
ELSEWHERE = LINK_PARAMETERS
PYSCRIPT_SETTINGS = ("name", "description", "debug")  # The others could not take effect.
PYTHON_ENTRY = """
try:
    import gc
    gc.disable()
    from hearts.web.dataclass_methods import use_compiled_methods
    use_compiled_methods()
    from hearts.web.main import start
    await start()
except Exception as error:
    from js import console, heartsBoot
    console.error(repr(error))
    heartsBoot.fail("crash")
    raise
"""


@dataclass(frozen=True)
class PageParts:
    """Everything that the builder puts into the game's page."""

    build_id: str
    style: str
    default_deck: str
    boot_script: str
    assets: list[Asset]
    icon: Asset
    manifest: dict[str, object]


def hosted_page(parts: PageParts, preview_tags: str = "") -> str:
    """Return index.html, the page that downloads its assets from a web server."""
    links = preview_tags  # Before the styles, since a chat app reads only the start of a page.
    links += h("link", rel="icon", href=parts.icon.path)
    links += h("link", rel="apple-touch-icon", href=parts.icon.path)
    links += h("link", rel="manifest", href="manifest.webmanifest")
    return _fill_template(parts, links, embedded=False)


def one_file_page(parts: PageParts) -> str:
    """Return hearts.html, the page that has every asset embedded and so opens from disk."""
    icon = "data:image/png;base64," + base64.b64encode(parts.icon.data).decode()
    return _fill_template(parts, h("link", rel="icon", href=icon), embedded=True)


def pyscript_config(text: str) -> dict[str, object]:
    """Return the settings in pyscript.toml's text, or exit if one of them could have no effect."""
    config = tomllib.loads(text)
    if unusable := [name for name in config if name not in PYSCRIPT_SETTINGS]:
        sys.exit(
            f"pyscript.toml sets {', '.join(unusable)}, but the site brings its own interpreter "
            f"and files, and takes only {', '.join(PYSCRIPT_SETTINGS)}."
        )
    return config


def _security_policy(parts: PageParts, embedded: bool) -> str:
    """Return the page's Content-Security-Policy.

    Scripts and decks are Blobs made from checked downloads, and card faces are data URLs.
    """
    own = "" if embedded else "'self' "
    style_hashes = [integrity(sheet.encode()) for sheet in (parts.style, parts.default_deck)]
    directives = [
        "default-src 'none'",
        f"script-src '{integrity(parts.boot_script.encode())}' blob: 'wasm-unsafe-eval'",
        f"style-src '{style_hashes[0]}' '{style_hashes[1]}' blob:",
        "style-src-attr 'unsafe-inline'",  # Each card's place, as custom properties.
        f"img-src {own}data:",
        "font-src data:",
        f"connect-src {own}blob: wss: ws://localhost:* ws://127.0.0.1:*",  # Friends' brokers.
        "base-uri 'none'",
        "form-action 'none'",
    ]
    if not embedded:
        directives += ["worker-src 'self' blob:", "manifest-src 'self' blob:"]
    return "; ".join(directives)


def _boot_texts(template: str) -> dict[str, dict[str, object]]:
    """Return the texts that are shown before Python runs, by language."""
    keys = set(re.findall(r'data-(?:text|label)="([\w.]+)"', template))
    return {
        language: {k: v for k, v in texts.items() if k in keys or k.startswith("boot.")}
        for language, texts in CATALOGUES.items()
    }


def _embedded_asset(asset: Asset) -> Html:
    """Return an asset as an inert script element, gzipped and in base64."""
    packed = asset.data if asset.suffix == "bin" else gzipped(asset.data)
    return h("script", Html(base64.b64encode(packed).decode()), type="text/plain", id=asset.path)


def _fill_template(parts: PageParts, links: str, embedded: bool) -> str:
    template = (ROOT / "index.html").read_text("utf-8")
    assets = {
        asset.name: {"path": asset.path, "size": len(asset.data), "gzipped": asset.suffix == "bin"}
        for asset in parts.assets
    }
    build = {
        "id": parts.build_id,
        "embedded": embedded,
        "assets": assets,
        "late": list(Pack),
        "deck": Settings().deck,
        "first": first_snapshots(),
        "elsewhere": ELSEWHERE,
        "onRequest": sorted(ON_REQUEST),
        "manifest": parts.manifest,
        **pyodide_metadata(),
        "texts": _boot_texts(template),
        "parameter": PARAMETER,
    }
    build_json = json.dumps(build, ensure_ascii=False)
    config = json.dumps(pyscript_config((ROOT / "pyscript.toml").read_text("utf-8")))
    scripts = [
        h(
            "script",
            Html(build_json.replace("<", "\\u003c")),
            type="application/json",
            id="hearts-build",
        ),
        h("script", Html(PYTHON_ENTRY), type="py", config=config, target="flight"),
        h("script", Html(parts.boot_script)),
        *(map(_embedded_asset, parts.assets) if embedded else ()),
    ]
    policy = h(
        "meta", http_equiv="Content-Security-Policy", content=_security_policy(parts, embedded)
    )
    styles = h("style", Html(parts.style)) + h("style", Html(parts.default_deck), id="default-deck")
    blocks = {
        "head": "".join([policy, links, styles]),
        "body": '<body data-phase="loading">'
        + h("div", Html(sprites()), id="sprites", aria_hidden="true"),
        "scripts": "\n".join(scripts),
    }
    marked = re.compile(r"<!-- build:(\w+) -->.*?<!-- /build -->", re.DOTALL)
    return marked.sub(lambda block: blocks[block[1]], template)
