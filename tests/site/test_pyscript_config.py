"""Tests which settings of pyscript.toml the site builder accepts."""

import pytest

from tools.site.page import pyscript_config


def test_a_setting_that_takes_effect_is_accepted():
    assert pyscript_config('name = "Hearts"\ndebug = true') == {"name": "Hearts", "debug": True}


@pytest.mark.parametrize(
    "line", ['interpreter = "nonsense"', 'packages = ["numpy"]', 'plugins = ["!error"]']
)
def test_a_setting_that_would_do_nothing_is_refused_by_name(line):
    with pytest.raises(SystemExit, match=line.split()[0]):
        pyscript_config(line)
