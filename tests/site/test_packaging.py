"""The `hearts` command from a wheel, an sdist and a git address, outside the checkout."""

import re
import subprocess
import sys
import urllib.request

import pytest

from tests.site.checkout import copy_checkout, differences, warm_checkout
from tests.support import ROOT

pytestmark = pytest.mark.slow


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


def check_command(package, folder):
    """With no PATH there is no Node, and with -S no package but this one."""
    installed = folder / "installed"
    options = ["-q", "--no-build-isolation", "--no-deps", "--target", installed]
    run(sys.executable, "-m", "pip", "install", *options, package)
    hearts = [sys.executable, "-S", str(installed / "bin" / "hearts")]
    bare = {"cwd": folder, "env": {"PYTHONPATH": str(installed)}}
    run(*hearts, "site", "copy", **bare)
    assert differences(folder / "copy") == []
    [metadata] = installed.glob("*.dist-info/METADATA")
    assert "AND MPL-2.0" in metadata.read_text()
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


def test_a_wheel_and_an_sdist_each_give_the_command(tmp_path):
    beside_the_site = set((ROOT / "dist").iterdir())
    run("make", "package", f"PACKAGES={tmp_path}", cwd=ROOT)
    assert set((ROOT / "dist").iterdir()) == beside_the_site
    for kind in ("whl", "tar.gz"):
        [package] = tmp_path.glob(f"*.{kind}")
        check_command(package, tmp_path / kind)


def test_a_git_address_gives_the_command_and_builds_the_same_bytes_with_no_cache(tmp_path):
    source = copy_checkout(tmp_path / "source")
    author = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for step in (["init", "-q"], ["add", "."], [*author, "commit", "-qmx"]):
        run("git", *step, cwd=source)
    check_command(f"git+{source.as_uri()}", tmp_path)


def test_the_builder_overwrites_no_strangers_file(tmp_path):
    (tmp_path / "sw.js").write_text("mine")
    command = [sys.executable, "-m", "tools.site", tmp_path]
    failed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (failed.returncode, "Traceback" in failed.stderr) == (1, False)
    assert str(tmp_path / "sw.js") in failed.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_an_import_that_is_not_shipped_fails_the_build_even_in_a_function_of_the_page(tmp_path):
    source = warm_checkout(tmp_path / "source")
    with (source / "hearts" / "web" / "page.py").open("a") as page:
        page.write("def later():\n    import fractions\n")
    command = [sys.executable, "-m", "tools.site"]
    failed = subprocess.run(command, cwd=source, capture_output=True, text=True)
    assert (failed.returncode, "No module named 'fractions'" in failed.stderr) == (1, True)


def test_a_missing_prerequisite_is_named():
    command = [sys.executable, "-m", "tools.prepare", "site"]
    failed = subprocess.run(command, cwd=ROOT, env={"PATH": ""}, capture_output=True, text=True)
    assert "needs Node 20" in failed.stderr
    failed = subprocess.run(
        ["make", "site", "PYTHON=absent"], cwd=ROOT, capture_output=True, text=True
    )
    assert "needs Python 3.11" in failed.stderr
