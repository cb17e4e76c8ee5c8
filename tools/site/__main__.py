import json
import shutil
import sys
from pathlib import Path

from hearts.app.settings import LANGUAGES
from hearts.web.screens.guides import GUIDES
from tools.site.art import DECKS, deck, icon
from tools.site.files import ROOT, Asset, integrity, short_hash
from tools.site.guides import guide_page
from tools.site.page import Parts, hosted_page, one_file_page
from tools.site.runtime import bundles, runtime_assets

UNSTAMPED = "hearts-build-id"


def manifest(icons: dict[int, Asset], build: str) -> str:
    entries = [
        {"src": image.path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size, image in icons.items()
        for purpose in ("any", "maskable")
    ]
    names = {"name": "Hearts / Corazones", "short_name": "Hearts", "version": build}
    looks = {"display": "standalone", "background_color": "#f6efe1", "theme_color": "#14543f"}
    return json.dumps(names | looks | {"start_url": "./", "scope": "./", "icons": entries})


def site_files() -> dict[str, bytes]:
    bundled = bundles()
    decks = [deck(name) for name in DECKS]
    icons = {size: icon(size) for size in (192, 512)}
    assets = [*runtime_assets(bundled["pyscript"]), *decks]
    parts = Parts(UNSTAMPED, bundled["gameStyle"], bundled["boot"], assets, icons[192])
    pages = {"index.html": hosted_page(parts), "manifest.webmanifest": manifest(icons, UNSTAMPED)}
    for language in LANGUAGES:
        for guide in GUIDES:
            pages[f"guides/{language}/{guide}.html"] = guide_page(
                language, guide, bundled["guideStyle"], decks[0].path, icons[192].path, UNSTAMPED
            )
    build = short_hash("".join([*pages.values(), bundled["worker"]]).encode())
    files = {asset.path: asset.data for asset in (*assets, *icons.values())}
    offline = {
        "id": build,
        "assets": {path: integrity(data) for path, data in files.items()},
        "pages": [path.replace("index.html", "./") for path in pages],
    }
    pages["hearts.html"] = one_file_page(parts)
    pages["sw.js"] = f"const BUILD = {json.dumps(offline)};\n{bundled['worker']}"
    pages["LICENSE.txt"] = (ROOT / "LICENSE").read_text("utf-8")
    return files | {path: text.replace(UNSTAMPED, build).encode() for path, text in pages.items()}


def main() -> None:
    target = Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "dist"
    files = site_files()
    if (target / "hearts.html").exists():  # Only an earlier build is ever deleted.
        shutil.rmtree(target)
    for path, data in files.items():
        (target / path).parent.mkdir(parents=True, exist_ok=True)
        (target / path).write_bytes(data)
    print(
        f"Built {target}: {len(files)} files, hearts.html {len(files['hearts.html']) / 1e6:.1f} MB"
    )


if __name__ == "__main__":
    main()
