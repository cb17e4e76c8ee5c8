"""index.html with everything filled in: the hosted page, or the whole game as one file."""

import base64
import json
import re
import sys
import tomllib
from dataclasses import dataclass

from hearts.app.address import PARAMETER
from hearts.app.links import LINK_PARAMETERS
from hearts.i18n.texts import CATALOGUES
from hearts.player.settings import Settings
from hearts.table.late import ON_REQUEST, Pack
from hearts.web.markup import Html, h
from tools.site.art import sprites
from tools.site.files import ROOT, Asset, gzipped, integrity
from tools.site.first_visit import first_snapshots
from tools.site.runtime import pyodide_facts

# With one of these in the address, only Python can tell what the page will open on.
ELSEWHERE = (*LINK_PARAMETERS, "view", "daily", "position")
PYSCRIPT_SETTINGS = ("name", "description", "debug")  # The others could not take effect.
ENTRY = """
try:
    import gc
    gc.disable()
    from hearts.web.main import start
    await start()
except Exception as error:
    from js import console, heartsBoot
    console.error(repr(error))
    heartsBoot.fail("crash")
    raise
"""


@dataclass(frozen=True)
class Parts:
    build: str
    style: str
    deck: str  # The default one.
    boot: str
    assets: list[Asset]
    icon: Asset
    manifest: dict[str, object]


def hosted_page(parts: Parts) -> str:
    links: str = h("link", rel="icon", href=parts.icon.path)
    links += h("link", rel="apple-touch-icon", href=parts.icon.path)
    links += h("link", rel="manifest", href="manifest.webmanifest")
    return _page(parts, links, embedded=False)


def one_file_page(parts: Parts) -> str:
    icon = "data:image/png;base64," + base64.b64encode(parts.icon.data).decode()
    return _page(parts, h("link", rel="icon", href=icon), embedded=True)


def pyscript_config(text: str) -> dict[str, object]:
    config = tomllib.loads(text)
    if unusable := [name for name in config if name not in PYSCRIPT_SETTINGS]:
        sys.exit(
            f"pyscript.toml sets {', '.join(unusable)}, but the site brings its own interpreter "
            f"and files, and takes only {', '.join(PYSCRIPT_SETTINGS)}."
        )
    return config


def _policy(parts: Parts, embedded: bool) -> str:
    """Scripts and decks are Blobs made from checked downloads; card faces are data addresses."""
    own = "" if embedded else "'self' "
    directives = [
        "default-src 'none'",
        f"script-src '{integrity(parts.boot.encode())}' blob: 'wasm-unsafe-eval'",
        f"style-src '{integrity(parts.style.encode())}' '{integrity(parts.deck.encode())}' blob:",
        "style-src-attr 'unsafe-inline'",  # Each card's place, as custom properties.
        f"img-src {own}data:",
        "font-src data:",
        f"connect-src {own}blob: wss: ws://localhost:* ws://127.0.0.1:*",  # Friends' brokers.
        "base-uri 'none'",
        "form-action 'none'",
    ]
    return "; ".join(
        directives + ([] if embedded else ["worker-src 'self'", "manifest-src 'self' blob:"])
    )


def _early_texts(template: str) -> dict[str, dict[str, object]]:
    """The texts that are shown before Python arrives."""
    keys = set(re.findall(r'data-(?:text|label)="([\w.]+)"', template))
    return {
        language: {k: v for k, v in texts.items() if k in keys or k.startswith("boot.")}
        for language, texts in CATALOGUES.items()
    }


def _payload(asset: Asset) -> Html:
    packed = asset.data if asset.suffix == "bin" else gzipped(asset.data)
    return h("script", Html(base64.b64encode(packed).decode()), type="text/plain", id=asset.path)


def _page(parts: Parts, links: str, embedded: bool) -> str:
    template = (ROOT / "index.html").read_text("utf-8")
    assets = {
        asset.name: {"path": asset.path, "size": len(asset.data), "gzipped": asset.suffix == "bin"}
        for asset in parts.assets
    }
    build = {"id": parts.build, "embedded": embedded, "assets": assets, "late": list(Pack)}
    build |= {"deck": Settings().deck, "first": first_snapshots(), "elsewhere": ELSEWHERE}
    build |= {"onRequest": sorted(ON_REQUEST), "manifest": parts.manifest} | pyodide_facts()
    facts = json.dumps(
        build | {"texts": _early_texts(template), "parameter": PARAMETER}, ensure_ascii=False
    )
    config = json.dumps(pyscript_config((ROOT / "pyscript.toml").read_text("utf-8")))
    scripts = [
        h(
            "script",
            Html(facts.replace("<", "\\u003c")),
            type="application/json",
            id="hearts-build",
        ),
        h("script", Html(ENTRY), type="py", config=config, target="flight"),
        h("script", Html(parts.boot)),
        *(map(_payload, parts.assets) if embedded else ()),
    ]
    policy = h("meta", http_equiv="Content-Security-Policy", content=_policy(parts, embedded))
    styles = h("style", Html(parts.style)) + h("style", Html(parts.deck), id="deck")
    blocks = {
        "head": "".join([policy, links, styles]),
        "body": '<body data-phase="loading">'
        + h("div", Html(sprites()), id="sprites", aria_hidden="true"),
        "scripts": "\n".join(scripts),
    }
    marked = re.compile(r"<!-- build:(\w+) -->.*?<!-- /build -->", re.DOTALL)
    return marked.sub(lambda block: blocks[block[1]], template)
