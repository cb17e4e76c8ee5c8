"""What the build and the set-up refuse, and what they pass over."""

import sys

import pytest

from tools import prepare
from tools.site.page import pyscript_config


def test_a_setting_of_pyscripts_that_would_do_nothing_is_refused():
    assert pyscript_config('name = "Hearts"\ndebug = true') == {"name": "Hearts", "debug": True}
    for line in ('interpreter = "nonsense"', 'packages = ["numpy"]', 'plugins = ["!error"]'):
        with pytest.raises(SystemExit, match=line.split()[0]):
            pyscript_config(line)


def test_a_snap_and_a_stub_are_not_browsers(tmp_path, monkeypatch):
    scripts = {
        "chromium": "echo Chromium 131.0.6778.85 snap",
        "chromium-browser": "echo Command requires the chromium snap >&2; exit 1",
        "chrome": "echo Google Chrome 131.0.6778.85",
    }
    for name, script in scripts.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert prepare.installed_browser() == str(tmp_path / "chrome")
    (tmp_path / "chrome").unlink()
    assert prepare.installed_browser() is None


@pytest.mark.parametrize(
    ("version", "system", "machine", "cause"),
    [((3, 15), "linux", "x86_64", "3.11 to 3.14"), ((3, 12), "darwin", "x86_64", "Intel Mac")],
)
def test_a_machine_that_lacks_wheels_is_told_so(version, system, machine, cause):
    assert cause in prepare.missing_wheels(version, system, machine)
    assert prepare.missing_wheels((3, 14), "darwin", "arm64") is None


def test_an_environment_is_made_afresh_only_for_another_python(tmp_path, monkeypatch):
    commands = []
    monkeypatch.setattr(prepare, "ROOT", tmp_path)
    monkeypatch.setattr(prepare, "run", lambda *command: commands.append(command) or True)
    (tmp_path / "env").mkdir()
    config, ours = tmp_path / "env" / "pyvenv.cfg", "{}.{}.0".format(*sys.version_info)
    config.write_text(f"version = {ours}\n")
    prepare.environment("env", ["a"])
    prepare.environment("env", ["a"])
    config.write_text("version = 3.99.0\n")
    prepare.environment("env", ["a"])
    assert ["--clear" in command for command in commands if "venv" in command] == [False, True]
