"""Copying and serving the site, with a small stand-in for it."""

import socket
import threading
from contextlib import ExitStack
from functools import partial
from http.client import HTTPConnection

import pytest

from hearts.cli import serve
from hearts.cli.main import main
from hearts.cli.site_folder import FILE_LIST, write_site

PAGE = b'<script id="hearts-build">'
SITE = {
    "index.html": PAGE,
    "sw.js": b"worker",
    "LICENSE.txt": b"licence",
    "assets/game.2.bin": b"game",
    "guides/en/moon.html": b"guide",
}
WHEEL = {"hearts_corazones-1.0.0-py3-none-any.whl": b"wheel"}
OTHER_FILES = WHEEL | {
    "CNAME": b"name",
    "assets/app.0123456789ab.css": b"",
    "guides/en/mine.html": b"",
}
EARLIER_SITE = {
    "index.html": PAGE + b"old",
    "hearts.html": PAGE,
    "sw.js": b"old worker",
    "assets/game.1.bin": b"old game",
    "guides/es/moon.html": b"old guide",
}


def write_files(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def copy_site_to(folder):
    return main(["site", str(folder)])


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def without_list(folder):
    return {name: data for name, data in contents(folder).items() if name != FILE_LIST}


@pytest.fixture(autouse=True)
def dist(tmp_path, monkeypatch):
    monkeypatch.setattr(serve, "PACKAGE_FOLDER", tmp_path / "hearts")
    write_files(tmp_path / "dist", WHEEL)
    write_site(SITE, tmp_path / "dist")
    return tmp_path / "dist"


@pytest.fixture
def target(tmp_path):
    return tmp_path / "www"


def test_a_wheel_beside_the_site_is_neither_copied_nor_deleted(dist, target):
    status = copy_site_to(target)
    assert status == 0
    assert without_list(target) == SITE
    write_site({"index.html": PAGE}, dist)
    assert without_list(dist) == WHEEL | {"index.html": PAGE}


@pytest.mark.parametrize(
    "name", ["index.html", "sw.js", "LICENSE.txt", FILE_LIST, "assets", "sw.js/x"]
)
def test_another_file_in_the_way_stops_everything(target, capsys, name):
    write_files(target, {name: b"mine"})
    status = copy_site_to(target)
    assert status == 1
    assert str(target / name.removesuffix("/x")) in capsys.readouterr().err
    assert contents(target) == {name: b"mine"}


def test_the_one_file_game_does_not_make_a_folder_the_sites(target):
    files = {"index.html": PAGE, "hearts.html": PAGE, "sw.js": b"mine"}
    write_files(target, files)
    status = copy_site_to(target)
    assert status == 1
    assert contents(target) == files


def test_a_page_that_has_replaced_the_sites_is_kept(target):
    write_site(SITE, target)
    write_files(target, {"index.html": b"mine"})
    status = copy_site_to(target)
    assert status == 1
    assert contents(target)["index.html"] == b"mine"


def test_a_link_in_the_way_is_not_followed(target, tmp_path):
    target.mkdir()
    (target / "sw.js").symlink_to(tmp_path / "elsewhere")
    status = copy_site_to(target)
    assert status == 1
    assert not (tmp_path / "elsewhere").exists()


def test_an_earlier_copy_is_replaced_whole_and_its_neighbours_stay(target):
    write_site(EARLIER_SITE, target)
    write_files(target, OTHER_FILES)
    status = copy_site_to(target)
    assert status == 0
    assert without_list(target) == SITE | OTHER_FILES
    assert not (target / "guides/es").exists()


def test_the_list_cannot_name_a_file_outside_its_folder(target, tmp_path):
    write_site(SITE, target)
    write_files(tmp_path, {"notes": b"mine"})
    with (target / FILE_LIST).open("a") as file:
        file.write(f"../notes\nassets/../../notes\n{tmp_path / 'notes'}\n")
    status = copy_site_to(target)
    assert status == 0
    assert (tmp_path / "notes").exists()


def test_a_copy_stopped_half_way_is_finished_by_the_next(target):
    class FullDisk(dict):
        def __getitem__(self, name):
            if name == "LICENSE.txt":
                raise OSError("no space")
            return super().__getitem__(name)

    write_site(EARLIER_SITE, target)
    with pytest.raises(OSError, match="no space"):
        write_site(FullDisk(SITE), target)
    status = copy_site_to(target)
    assert status == 0
    assert without_list(target) == SITE


@pytest.mark.parametrize(
    ("path", "status", "caching"),
    [
        ("/", 200, "no-cache"),
        ("/?from=/assets/", 200, "no-cache"),
        ("/guides/en/moon.html", 200, "no-cache"),
        ("/assets/game.2.bin", 200, "max-age=31536000, immutable"),
        ("/assets/game.1.bin", 404, "no-store"),
        ("/assets/", 404, "no-store"),
        (f"/{min(WHEEL)}", 404, "no-store"),
    ],
)
def test_only_the_site_is_served_and_only_its_assets_are_cached(dist, path, status, caching):
    with serve.SiteServer(("127.0.0.1", 0), partial(serve.SiteHandler, directory=dist)) as server:
        threading.Thread(target=server.handle_request).start()
        connection = HTTPConnection(*server.server_address)
        connection.request("GET", path)
        with connection.getresponse() as response:
            assert response.status == status
            assert response.getheader("Cache-Control") == caching


def test_the_server_looks_up_no_name_and_queues_a_burst_of_requests(monkeypatch):
    monkeypatch.delattr(socket, "getfqdn")
    with serve.SiteServer(("127.0.0.1", 0), serve.SiteHandler) as server, ExitStack() as opened:
        address = (server.server_name, server.server_port)
        waiting = [opened.enter_context(socket.create_connection(address, 5)) for _ in range(20)]
        assert {each.getpeername() for each in waiting} == {address}
