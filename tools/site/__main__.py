"""Assembles the site's files and writes them to a folder."""

import argparse
import json
import sys
from pathlib import Path

from hearts.cli.errors import CommandError
from hearts.cli.site_folder import write_site
from hearts.features.learn.view import GUIDES
from hearts.player.settings import LANGUAGES
from tools import prepare
from tools.site import art, link_preview
from tools.site.assets import ROOT, Asset, integrity, short_hash
from tools.site.guides import articles, guide_page
from tools.site.licences import licence_text
from tools.site.page import PageParts, hosted_page, one_file_page
from tools.site.runtime import COURSE_STYLE, bundle_scripts_and_styles, runtime_assets

# Stands for the build's id in the pages until they are complete, since the id is their hash.
BUILD_ID_PLACEHOLDER = "hearts-build-id"


def manifest(icons: dict[int, Asset], build: str) -> dict[str, object]:
    """Return the web app manifest, by which a browser installs the game."""
    entries = [
        {"src": image.path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size, image in icons.items()
        for purpose in ("any", "maskable")
    ]
    return {
        "name": "Hearts / Corazones",
        "short_name": "Hearts",
        "version": build,
        "display": "standalone",
        "background_color": "#052b28",
        "theme_color": "#052b28",
        "start_url": "./",
        "scope": "./",
        "icons": entries,
    }


def site_files(address: str = "") -> dict[str, bytes]:
    """Return every file of the site, by path, given its public address if that is known."""
    bundled = bundle_scripts_and_styles()
    decks, fonts = art.deck_sheets(), art.font_sheet()
    icons = {size: art.app_icon(size) for size in (192, 512)}
    licences = licence_text(bundled["packages"])
    generated = articles() | {"hearts/i18n/texts/licences.txt": licences.encode()}
    generated[COURSE_STYLE] = bundled["courseStyle"].encode()
    friends_script = Asset.with_gzip("line", bundled["friends"].encode())
    image_worker = Asset.with_gzip("image-worker", bundled["imageWorker"].encode())
    sounds = Asset.with_gzip("sounds", bundled["sounds"].encode())
    runtime = runtime_assets(bundled["pyscript"], generated)
    assets = [*runtime, *decks[1:], friends_script, image_worker, sounds]
    style = fonts.data.decode() + bundled["gameStyle"] + art.suit_styles() + art.table_styles()
    app_manifest = manifest(icons, BUILD_ID_PLACEHOLDER)
    deck = decks[0].data.decode()
    parts = PageParts(
        BUILD_ID_PLACEHOLDER, style, deck, bundled["boot"], assets, icons[192], app_manifest
    )
    index = hosted_page(parts, link_preview.tags(address))
    pages = {"index.html": index, "manifest.webmanifest": json.dumps(app_manifest)}
    for language in LANGUAGES:
        for guide in GUIDES:
            pages[f"guides/{language}/{guide}.html"] = guide_page(
                language,
                guide,
                bundled["guideStyle"] + art.suit_styles(),
                [fonts.path, decks[0].path],
                icons[192].path,
                BUILD_ID_PLACEHOLDER,
            )
    build = short_hash("".join([*pages.values(), bundled["worker"]]).encode())
    files = {asset.path: asset.data for asset in (*assets, fonts, decks[0], *icons.values())}
    offline = {
        "id": build,
        # The connection to friends is of no use offline.
        "assets": {
            path: integrity(data) for path, data in files.items() if path != friends_script.path
        },
        "pages": [path.replace("index.html", "./") for path in pages],
    }
    preview = link_preview.picture()
    files[preview.path] = preview.data  # Only chat apps fetch it, so it is not kept offline.
    pages["hearts.html"] = one_file_page(parts)
    pages["sw.js"] = f"const BUILD = {json.dumps(offline)};\n{bundled['worker']}"
    pages["LICENSE.txt"] = licences
    return files | {
        path: text.replace(BUILD_ID_PLACEHOLDER, build).encode() for path, text in pages.items()
    }


def main() -> None:
    """Build the site into the folder named on the command line, or into dist/."""
    parser = argparse.ArgumentParser(prog="python -m tools.site", description="Builds the site.")
    parser.add_argument("folder", type=Path, nargs="?", default=ROOT / "dist")
    parser.add_argument(
        "--address",
        type=link_preview.site_address,
        default="",
        help="the site's public address, which chat apps need to show a link's picture",
    )
    options = parser.parse_args()
    target = options.folder
    prepare.install_node_packages()
    files = site_files(options.address)
    try:
        write_site(files, target)
    except (CommandError, OSError) as error:
        sys.exit(f"tools.site: {error}")
    print(
        f"Built {target}: {len(files)} files, hearts.html {len(files['hearts.html']) / 1e6:.1f} MB"
    )


if __name__ == "__main__":
    main()
