import argparse
import json
import sys
from pathlib import Path

from hearts.cli.errors import CommandError
from hearts.cli.site_folder import write_site
from hearts.player.settings import LANGUAGES
from hearts.table.dialogs import GUIDES
from tools import prepare
from tools.site import art
from tools.site.files import ROOT, Asset, integrity, short_hash
from tools.site.guides import articles, guide_page
from tools.site.notices import notices
from tools.site.page import Parts, hosted_page, one_file_page
from tools.site.runtime import bundles, runtime_assets

UNSTAMPED = "hearts-build-id"


def manifest(icons: dict[int, Asset], build: str) -> dict[str, object]:
    entries = [
        {"src": image.path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size, image in icons.items()
        for purpose in ("any", "maskable")
    ]
    names = {"name": "Hearts / Corazones", "short_name": "Hearts", "version": build}
    looks = {"display": "standalone", "background_color": "#052b28", "theme_color": "#052b28"}
    return {**names, **looks, "start_url": "./", "scope": "./", "icons": entries}


def site_files() -> dict[str, bytes]:
    bundled = bundles()
    decks, fonts = art.decks(), art.fonts()
    icons = {size: art.app_icon(size) for size in (192, 512)}
    licences = notices(bundled["packages"])
    made = articles() | {"hearts/i18n/texts/licences.txt": licences.encode()}
    line = Asset.packed("line", bundled["line"].encode())
    assets = [*runtime_assets(bundled["pyscript"], made), *decks[1:], line]
    style = fonts.data.decode() + bundled["gameStyle"] + art.suit_styles() + art.table_styles()
    app = manifest(icons, UNSTAMPED)
    deck = decks[0].data.decode()
    parts = Parts(UNSTAMPED, style, deck, bundled["boot"], assets, icons[192], app)
    pages = {"index.html": hosted_page(parts), "manifest.webmanifest": json.dumps(app)}
    for language in LANGUAGES:
        for guide in GUIDES:
            pages[f"guides/{language}/{guide}.html"] = guide_page(
                language,
                guide,
                bundled["guideStyle"] + art.suit_styles(),
                [fonts.path, decks[0].path],
                icons[192].path,
                UNSTAMPED,
            )
    build = short_hash("".join([*pages.values(), bundled["worker"]]).encode())
    files = {asset.path: asset.data for asset in (*assets, fonts, decks[0], *icons.values())}
    offline = {
        "id": build,
        # The line to friends is of no use offline.
        "assets": {path: integrity(data) for path, data in files.items() if path != line.path},
        "pages": [path.replace("index.html", "./") for path in pages],
    }
    pages["hearts.html"] = one_file_page(parts)
    pages["sw.js"] = f"const BUILD = {json.dumps(offline)};\n{bundled['worker']}"
    pages["LICENSE.txt"] = licences
    return files | {path: text.replace(UNSTAMPED, build).encode() for path, text in pages.items()}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.site", description="Builds the site.")
    parser.add_argument("folder", type=Path, nargs="?", default=ROOT / "dist")
    target = parser.parse_args().folder
    prepare.install_node_packages()
    files = site_files()
    try:
        write_site(files, target)
    except (CommandError, OSError) as error:
        sys.exit(f"tools.site: {error}")
    print(
        f"Built {target}: {len(files)} files, hearts.html {len(files['hearts.html']) / 1e6:.1f} MB"
    )


if __name__ == "__main__":
    main()
