"""The `hearts` command from a wheel, an sdist and a git address, outside the checkout."""

import re
import shutil
import subprocess
import sys
import urllib.request

import pytest

from tests.support import ROOT

PIP = [
    sys.executable,
    "-m",
    "pip",
    "install",
    "-q",
    "--no-build-isolation",
    "--no-deps",
    "--target",
]


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A repository of the working tree as it stands, with nothing built or installed."""
    folder = tmp_path_factory.mktemp("source")
    ignored = [line.strip("/") for line in (ROOT / ".gitignore").read_text().split()]
    shutil.copytree(
        ROOT, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".git", *ignored)
    )
    run("git", "init", "-q", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run(
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "commit",
        "-qmx",
        cwd=folder,
    )
    return folder


def check_command(installed, folder):
    """With no PATH there is no Node, and with -S no package but this one."""
    hearts = [sys.executable, "-S", str(installed / "bin" / "hearts")]
    bare = {"cwd": folder, "env": {"PYTHONPATH": str(installed)}}
    run(*hearts, "site", "copy", **bare)
    assert (folder / "copy/index.html").read_bytes() == (ROOT / "dist/index.html").read_bytes()
    assert "advantage" in run(*hearts, "arena", "strong", "random", "--deals", "1", **bare)
    serve = [*hearts, "--no-browser", "--port"]
    with subprocess.Popen([*serve, "0"], stdout=subprocess.PIPE, text=True, **bare) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert b'id="hand"' in opener.open(address[0]).read()
            second = subprocess.run([*serve, address[1]], capture_output=True, text=True, **bare)
            assert second.returncode == 1
            assert "is taken" in second.stderr
            assert "saves per port" in second.stderr
        finally:
            server.terminate()


def test_a_wheel_an_sdist_and_a_git_address_each_give_the_command(source, tmp_path):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, source)
    packages = [*tmp_path.glob("*.whl"), *tmp_path.glob("*.tar.gz"), f"git+{source.as_uri()}"]
    assert len(packages) == 3
    for number, package in enumerate(packages):
        folder = tmp_path / str(number)
        run(*PIP, folder / "installed", package)
        check_command(folder / "installed", folder)


def test_a_missing_prerequisite_is_named():
    command = [sys.executable, "-m", "tools.prepare", "node"]
    failed = subprocess.run(command, cwd=ROOT, env={"PATH": ""}, capture_output=True, text=True)
    assert "needs Node 20" in failed.stderr
    failed = subprocess.run(
        ["make", "site", "PYTHON=absent"], cwd=ROOT, capture_output=True, text=True
    )
    assert "needs Python 3.11" in failed.stderr
