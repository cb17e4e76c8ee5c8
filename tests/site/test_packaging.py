"""Tests installing from a wheel, an sdist and a git address, and how a build fails."""

import re
import subprocess
import sys
import urllib.request

import pytest

from hearts.ai.compiled.module import module_bytes
from tests.site.checkout import copy_checkout, differences, warm_checkout
from tests.support import ROOT

pytestmark = pytest.mark.slow


def run(*command, **options):
    """Run a command that must succeed, and return what it printed."""
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


def install_and_check(package, folder):
    """Install a package, and check that its `hearts` command copies, plays and serves the game.

    With no PATH there is no Node, and with -S there is no other package.
    """
    installed = folder / "installed"
    options = ["-q", "--no-build-isolation", "--no-deps", "--target", installed]
    run(sys.executable, "-m", "pip", "install", *options, package)
    hearts = [sys.executable, "-S", str(installed / "bin" / "hearts")]
    isolated = {"cwd": folder, "env": {"PYTHONPATH": str(installed)}}
    run(*hearts, "site", "copy", **isolated)
    assert differences(folder / "copy") == []
    assert (installed / "hearts/ai/compiled/search.wasm").read_bytes() == module_bytes()
    [metadata] = installed.glob("*.dist-info/METADATA")
    assert "AND MPL-2.0" in metadata.read_text()
    assert "advantage" in run(*hearts, "arena", "strong", "random", "--deals", "1", **isolated)
    serve = [*hearts, "--no-browser", "--port"]
    with subprocess.Popen([*serve, "0"], stdout=subprocess.PIPE, text=True, **isolated) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert b'id="hand"' in opener.open(address[0]).read()
            second = subprocess.run(
                [*serve, address[1]], capture_output=True, text=True, **isolated
            )
            assert second.returncode == 1
            assert "is taken" in second.stderr
            assert "saves per port" in second.stderr
        finally:
            server.terminate()


def test_a_wheel_and_an_sdist_each_install_a_working_command(tmp_path):
    beside_the_site = set((ROOT / "dist").iterdir())
    run("make", "package", f"PACKAGES={tmp_path}", cwd=ROOT)
    assert set((ROOT / "dist").iterdir()) == beside_the_site
    for kind in ("whl", "tar.gz"):
        [package] = tmp_path.glob(f"*.{kind}")
        install_and_check(package, tmp_path / kind)


@pytest.mark.released
def test_installing_from_git_builds_the_same_site_with_no_cache(tmp_path):
    source = copy_checkout(tmp_path / "source")
    author = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for step in (["init", "-q"], ["add", "."], [*author, "commit", "-qmx"]):
        run("git", *step, cwd=source)
    install_and_check(f"git+{source.as_uri()}", tmp_path)


def test_the_builder_refuses_to_overwrite_a_file_that_is_not_the_sites(tmp_path):
    (tmp_path / "sw.js").write_text("mine")
    command = [sys.executable, "-m", "tools.site", tmp_path]
    failed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert failed.returncode == 1
    assert "Traceback" not in failed.stderr
    assert str(tmp_path / "sw.js") in failed.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_importing_a_module_that_is_not_shipped_fails_the_build_even_in_a_function(tmp_path):
    source = warm_checkout(tmp_path / "source")
    with (source / "hearts" / "web" / "page.py").open("a") as page:
        page.write("def later():\n    import fractions\n")
    command = [sys.executable, "-m", "tools.site"]
    failed = subprocess.run(command, cwd=source, capture_output=True, text=True)
    assert failed.returncode == 1
    assert "No module named 'fractions'" in failed.stderr


def test_missing_node_is_named():
    command = [sys.executable, "-m", "tools.prepare", "site"]
    failed = subprocess.run(command, cwd=ROOT, env={"PATH": ""}, capture_output=True, text=True)
    assert "needs Node 20" in failed.stderr


def test_missing_python_is_named():
    failed = subprocess.run(
        ["make", "site", "PYTHON=absent"], cwd=ROOT, capture_output=True, text=True
    )
    assert "needs Python 3.11" in failed.stderr
