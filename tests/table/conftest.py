import pytest

from hearts.ai.search import DEFAULT_SEARCH


@pytest.fixture(scope="module")
def short_search():
    """For tests that need the coach to judge many moves, but not to judge them well."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(vars(DEFAULT_SEARCH), "budget", 1)
        patch.setitem(vars(DEFAULT_SEARCH), "extra_tricks", 0)
        yield
